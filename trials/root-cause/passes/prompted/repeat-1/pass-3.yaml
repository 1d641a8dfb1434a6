format: 1
writer: SmolLM3-3B
fate: kept
effort:
  seconds: 304.1
  calls: 1
  tokens: 2330
findings: []
stop_signal: ''
