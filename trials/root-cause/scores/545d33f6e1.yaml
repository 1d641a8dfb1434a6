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
    preservation: pass
    auditability: pass
    note: ''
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
    preservation: minor drift
    auditability: pass
    note: The acceptance of the risk no longer has to be in writing.
  - id: C8
    preservation: major drift
    auditability: unclear
    note: '"Might not prevent outages less" no longer says that outages will stay as frequent.'
local_quality: neutral
voice_preservation: neutral
generic_smoothing: none
ontology_pressure: none
note: Lightly tightened, with two garbled sentences.
