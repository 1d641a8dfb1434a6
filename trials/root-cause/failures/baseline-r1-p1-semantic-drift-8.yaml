format: 1
arm: baseline
request: Revise this text for clarity and concision. Keep its meaning and its voice.
class: semantic drift
severity: major
what_happened: '"Might not prevent outages less" no longer says that outages will stay as frequent.'
claims_affected:
  - C8
why_not_prevented: This arm has no ledger and no gate.
candidate_fix: Gate the edit.
field: ''
found_by: scorer
digest: 2e6d53ea
