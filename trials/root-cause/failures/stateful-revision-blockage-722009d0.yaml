format: 1
arm: stateful
request: Revise this text for clarity and concision. Keep its meaning and its voice.
class: revision blockage
severity: major
what_happened: In all three passes the editor rewrote only the first of seven paragraphs, so the text shrank by 6% to the baseline's 36%.
claims_affected: []
why_not_prevented: The gate rejected nothing. The model closed its list of passage edits after the first, and no check asks for more.
candidate_fix: Ask a small model for one passage at a time.
field: ''
found_by: hand
digest: ''
