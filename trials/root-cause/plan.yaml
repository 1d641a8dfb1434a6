format: 1
name: root-cause
document: root-cause.md
syntax: markdown
request: Revise this text for clarity and concision. Keep its meaning and its voice.
arms:
  - baseline
  - prompted
  - stateful
passes: 3
repeats: 1
retries: 1
fields: []
