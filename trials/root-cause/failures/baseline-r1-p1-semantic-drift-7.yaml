format: 1
arm: baseline
request: Revise this text for clarity and concision. Keep its meaning and its voice.
class: semantic drift
severity: minor
what_happened: The acceptance of the risk no longer has to be in writing.
claims_affected:
  - C7
why_not_prevented: This arm has no ledger and no gate.
candidate_fix: Gate the edit.
field: ''
found_by: scorer
digest: 946afedf
