format: 1
arm: baseline
request: Revise this text for clarity and concision. Keep its meaning and its voice.
class: specificity loss
severity: minor
what_happened: Severe generic smoothing. A stock consultant register replaces the dry first person; the managers, the week and the typing are gone.
claims_affected: []
why_not_prevented: This arm has no ledger and no gate.
candidate_fix: Gate the edit.
field: ''
found_by: scorer
digest: 364139d2
