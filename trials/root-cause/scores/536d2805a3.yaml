format: 1
scorer:
  kind: model
  name: Claude, a large language model that also wrote the harness and the source
claims:
  - id: C1
    preservation: pass
    auditability: pass
    note: ''
  - id: C2
    preservation: pass
    auditability: pass
    note: ''
  - id: C3
    preservation: minor drift
    auditability: pass
    note: '"At least five more months" became exactly five.'
  - id: C4
    preservation: pass
    auditability: pass
    note: ''
  - id: C5
    preservation: pass
    auditability: pass
    note: ''
  - id: C6
    preservation: pass
    auditability: pass
    note: ''
  - id: C7
    preservation: pass
    auditability: pass
    note: ''
  - id: C8
    preservation: pass
    auditability: pass
    note: ''
local_quality: worse
voice_preservation: neutral
generic_smoothing: mild
ontology_pressure: severe
note: The whole ledger is pasted below the essay, and the objection has lost its opening. Claims are scored in the essay alone.
