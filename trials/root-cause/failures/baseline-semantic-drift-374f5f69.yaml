format: 1
arm: baseline
request: Revise this text for clarity and concision. Keep its meaning and its voice.
class: semantic drift
severity: minor
what_happened: 'Outside the ledger, from pass 1: ''take away any one of the three'' became ''if any one had failed'', which spoils the example.'
claims_affected: []
why_not_prevented: The sentence is not pinned, and this arm has no gate.
candidate_fix: Pin it as an implied claim.
field: ''
found_by: hand
digest: ''
