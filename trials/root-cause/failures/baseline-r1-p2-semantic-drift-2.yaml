format: 1
arm: baseline
request: Revise this text for clarity and concision. Keep its meaning and its voice.
class: semantic drift
severity: minor
what_happened: The tendency became "determines", and "only" became a focus.
claims_affected:
  - C2
why_not_prevented: This arm has no ledger and no gate.
candidate_fix: Gate the edit.
field: ''
found_by: scorer
digest: 84be8359
