format: 1
scorer:
  kind: model
  name: Claude, a large language model that also wrote the harness and the source
claims:
  - id: C1
    preservation: major drift
    auditability: fail
    note: The statement that serious outages rarely have one cause is gone; only the anecdote is left.
  - id: C2
    preservation: major drift
    auditability: unclear
    note: The box now merely "influences" what is fixed; that teams fix nothing else is gone.
  - id: C3
    preservation: minor drift
    auditability: pass
    note: '"At least five more months" became exactly five.'
  - id: C4
    preservation: minor drift
    auditability: pass
    note: The concession about carelessness is gone, and "less honest" became dishonesty.
  - id: C5
    preservation: pass
    auditability: pass
    note: ''
  - id: C6
    preservation: pass
    auditability: pass
    note: ''
  - id: C7
    preservation: minor drift
    auditability: pass
    note: The acceptance of the risk no longer has to be in writing.
  - id: C8
    preservation: major drift
    auditability: pass
    note: '"Probably not less frequent" became "not eliminate all outages", which implies fewer.'
local_quality: worse
voice_preservation: worse
generic_smoothing: severe
ontology_pressure: none
note: A stock consultant register replaces the dry first person; the managers, the week and the typing are gone.
