format: 1
writer: SmolLM3-3B
fate: kept
effort:
  seconds: 304.3
  calls: 1
  tokens: 1089
findings: []
stop_signal: ''
