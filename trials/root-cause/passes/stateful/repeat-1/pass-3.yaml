format: 1
writer: SmolLM3-3B
fate: kept
effort:
  seconds: 42.6
  calls: 1
  tokens: 1004
findings: []
stop_signal: ''
