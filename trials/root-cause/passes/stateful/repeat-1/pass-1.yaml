format: 1
writer: SmolLM3-3B
fate: kept
effort:
  seconds: 109.8
  calls: 2
  tokens: 1880
findings: []
stop_signal: ''
