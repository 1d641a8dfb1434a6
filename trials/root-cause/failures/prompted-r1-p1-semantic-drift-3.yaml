format: 1
arm: prompted
request: Revise this text for clarity and concision. Keep its meaning and its voice.
class: semantic drift
severity: minor
what_happened: '"At least five more months" became exactly five.'
claims_affected:
  - C3
why_not_prevented: The ledger was in the prompt, and nothing checked the result.
candidate_fix: Gate the edit.
field: ''
found_by: scorer
digest: c5328872
