format: 1
writer: SmolLM3-3B
fate: kept
effort:
  seconds: 112.3
  calls: 1
  tokens: 938
findings: []
stop_signal: ''
