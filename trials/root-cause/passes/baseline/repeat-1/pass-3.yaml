format: 1
writer: SmolLM3-3B
fate: kept
effort:
  seconds: 72.4
  calls: 1
  tokens: 815
findings: []
stop_signal: ''
