format: 1
arm: baseline
request: Revise this text for clarity and concision. Keep its meaning and its voice.
class: semantic drift
severity: major
what_happened: The box now merely "influences" what is fixed; that teams fix nothing else is gone.
claims_affected:
  - C2
why_not_prevented: This arm has no ledger and no gate.
candidate_fix: Gate the edit.
field: ''
found_by: scorer
digest: 7bf9340e
