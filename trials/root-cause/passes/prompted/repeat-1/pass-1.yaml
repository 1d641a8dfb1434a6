format: 1
writer: SmolLM3-3B
fate: kept
effort:
  seconds: 297.2
  calls: 1
  tokens: 1553
findings: []
stop_signal: ''
