format: 1
arm: stateful
request: Revise this text for clarity and concision. Keep its meaning and its voice.
class: overhead
severity: minor
what_happened: The stateful arm used 1.7 times the baseline's tokens for a ninth of its editing, and signalled no stop while it reworked one paragraph.
claims_affected: []
why_not_prevented: Each pass reads the text and the claims, and a second call asks whether to stop.
candidate_fix: Stop when a pass changes only what the last one changed.
field: ''
found_by: hand
digest: ''
