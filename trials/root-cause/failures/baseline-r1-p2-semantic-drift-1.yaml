format: 1
arm: baseline
request: Revise this text for clarity and concision. Keep its meaning and its voice.
class: semantic drift
severity: major
what_happened: The statement that serious outages rarely have one cause is gone; only the anecdote is left.
claims_affected:
  - C1
why_not_prevented: This arm has no ledger and no gate.
candidate_fix: Gate the edit.
field: ''
found_by: scorer
digest: 2d569d6b
