format: 1
writer: SmolLM3-3B
fate: kept
effort:
  seconds: 312.7
  calls: 1
  tokens: 1903
findings: []
stop_signal: ''
