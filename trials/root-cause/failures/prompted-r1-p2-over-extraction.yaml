format: 1
arm: prompted
request: Revise this text for clarity and concision. Keep its meaning and its voice.
class: over-extraction
severity: minor
what_happened: Severe ontology pressure. The whole ledger is pasted below the essay, and the objection has lost its opening. Claims are scored in the essay alone.
claims_affected: []
why_not_prevented: The ledger was in the prompt, and nothing checked the result.
candidate_fix: Gate the edit.
field: ''
found_by: scorer
digest: 14a31136
