format: 1
writer: SmolLM3-3B
fate: kept
effort:
  seconds: 106.7
  calls: 2
  tokens: 1868
findings: []
stop_signal: ''
