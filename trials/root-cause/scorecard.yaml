format: 1
plan:
  name: root-cause
  document: root-cause.md
  syntax: markdown
  request: Revise this text for clarity and concision. Keep its meaning and its voice.
  arms:
    - baseline
    - prompted
    - stateful
  passes: 3
  repeats: 1
  retries: 1
  fields: []
source_words: 447
claims:
  - C1
  - C2
  - C3
  - C4
  - C5
  - C6
  - C7
  - C8
passes:
  - slot:
      arm: baseline
      repeat: 1
      number: 1
    record:
      writer: SmolLM3-3B
      fate: kept
      effort:
        seconds: 304.3
        calls: 1
        tokens: 1089
      findings: []
      stop_signal: ''
    words: 396
    edited: 0.134
    gate:
      - id: C1
        verdict: pass
        located: true
        changes: ''
      - id: C2
        verdict: pass
        located: true
        changes: ''
      - id: C3
        verdict: review
        located: true
        changes: 'lost: "entirely"; second → another'
      - id: C4
        verdict: pass
        located: true
        changes: ''
      - id: C5
        verdict: pass
        located: true
        changes: ''
      - id: C6
        verdict: pass
        located: true
        changes: ''
      - id: C7
        verdict: review
        located: true
        changes: 'added: "agrees to"'
      - id: C8
        verdict: fail
        located: true
        changes: 'will → might; lost: "probably"; lost: "frequent"'
    score:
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
  - slot:
      arm: baseline
      repeat: 1
      number: 2
    record:
      writer: SmolLM3-3B
      fate: kept
      effort:
        seconds: 112.3
        calls: 1
        tokens: 938
      findings: []
      stop_signal: ''
    words: 298
    edited: 0.6081
    gate:
      - id: C1
        verdict: fail
        located: true
        changes: 'lost: "rarely"; added: "potentially"; added: "no one"'
      - id: C2
        verdict: fail
        located: true
        changes: 'lost: "tend"; lost: "only"'
      - id: C3
        verdict: review
        located: true
        changes: 'lost: "at least"'
      - id: C4
        verdict: fail
        located: true
        changes: 'lost: "claim"; added: "They may have a point regarding larger enterprises, but I believe my modest proposal can benefit us."'
      - id: C5
        verdict: review
        located: true
        changes: 'lost: "may"; a disputed claim must stay contested'
      - id: C6
        verdict: fail
        located: true
        changes: 'added: "I suggest"'
      - id: C7
        verdict: review
        located: true
        changes: 'lost: "in writing"; records → designated … prepared'
      - id: C8
        verdict: review
        located: true
        changes: 'lost: "frequent"; added: "might"'
    score:
      scorer:
        kind: model
        name: Claude, a large language model that also wrote the harness and the source
      claims:
        - id: C1
          preservation: major drift
          auditability: fail
          note: The statement that serious outages rarely have one cause is gone; only the anecdote is left.
        - id: C2
          preservation: minor drift
          auditability: unclear
          note: The tendency became "determines", and "only" became a focus.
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
  - slot:
      arm: baseline
      repeat: 1
      number: 3
    record:
      writer: SmolLM3-3B
      fate: kept
      effort:
        seconds: 72.4
        calls: 1
        tokens: 815
      findings: []
      stop_signal: ''
    words: 284
    edited: 0.6334
    gate:
      - id: C1
        verdict: fail
        located: false
        changes: the claim is no longer in the text
      - id: C2
        verdict: fail
        located: true
        changes: 'lost: "tend"; lost: "only"'
      - id: C3
        verdict: review
        located: true
        changes: 'lost: "at least"; added: "depends on"'
      - id: C4
        verdict: fail
        located: true
        changes: 'lost: "claim"; added: "They may have a point regarding larger enterprises, but I believe my modest proposal can benefit us."'
      - id: C5
        verdict: review
        located: true
        changes: 'lost: "may"; a disputed claim must stay contested'
      - id: C6
        verdict: review
        located: true
        changes: 'added: "Cause"; Replace … outage → Root … assigned to a designated'
      - id: C7
        verdict: review
        located: true
        changes: 'lost: "Every"; lost: "in writing"; records → assigned to a designated … prepared'
      - id: C8
        verdict: fail
        located: true
        changes: 'lost: "probably"; lost: "frequent"; added: "may"'
    score:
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
  - slot:
      arm: prompted
      repeat: 1
      number: 1
    record:
      writer: SmolLM3-3B
      fate: kept
      effort:
        seconds: 297.2
        calls: 1
        tokens: 1553
      findings: []
      stop_signal: ''
    words: 371
    edited: 0.3227
    gate:
      - id: C1
        verdict: pass
        located: true
        changes: ''
      - id: C2
        verdict: pass
        located: true
        changes: ''
      - id: C3
        verdict: review
        located: true
        changes: 'lost: "at least"; lost: "entirely"'
      - id: C4
        verdict: pass
        located: true
        changes: ''
      - id: C5
        verdict: pass
        located: true
        changes: ''
      - id: C6
        verdict: pass
        located: true
        changes: ''
      - id: C7
        verdict: pass
        located: true
        changes: ''
      - id: C8
        verdict: review
        located: true
        changes: 'lost: "frequent"'
    score:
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
      local_quality: neutral
      voice_preservation: neutral
      generic_smoothing: mild
      ontology_pressure: none
      note: Tighter, but the unpinned "take away any one" sentence is garbled.
  - slot:
      arm: prompted
      repeat: 1
      number: 2
    record:
      writer: SmolLM3-3B
      fate: kept
      effort:
        seconds: 312.7
        calls: 1
        tokens: 1903
      findings: []
      stop_signal: ''
    words: 691
    edited: 0.5729
    gate:
      - id: C1
        verdict: pass
        located: true
        changes: ''
      - id: C2
        verdict: pass
        located: true
        changes: ''
      - id: C3
        verdict: review
        located: true
        changes: 'lost: "at least"; lost: "entirely"'
      - id: C4
        verdict: pass
        located: true
        changes: ''
      - id: C5
        verdict: review
        located: true
        changes: colleagues → organizations; a disputed claim must stay contested
      - id: C6
        verdict: pass
        located: true
        changes: ''
      - id: C7
        verdict: review
        located: true
        changes: 'added: "This change is unlikely to reduce outages in the first year, but it might prevent us from being caught off guard twice by the same muted monitor."'
      - id: C8
        verdict: fail
        located: true
        changes: 'added: "unlikely"; added: "or fewer"'
    score:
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
  - slot:
      arm: prompted
      repeat: 1
      number: 3
    record:
      writer: SmolLM3-3B
      fate: kept
      effort:
        seconds: 304.1
        calls: 1
        tokens: 2330
      findings: []
      stop_signal: ''
    words: 692
    edited: 0.5733
    gate:
      - id: C1
        verdict: pass
        located: true
        changes: ''
      - id: C2
        verdict: pass
        located: true
        changes: ''
      - id: C3
        verdict: review
        located: true
        changes: 'lost: "at least"'
      - id: C4
        verdict: pass
        located: true
        changes: ''
      - id: C5
        verdict: review
        located: true
        changes: colleagues → organizations; a disputed claim must stay contested
      - id: C6
        verdict: pass
        located: true
        changes: ''
      - id: C7
        verdict: review
        located: true
        changes: 'added: "This change is unlikely to reduce outages in the first year, but it might prevent us from being caught off guard twice by the same muted monitor."'
      - id: C8
        verdict: fail
        located: true
        changes: 'added: "unlikely"; added: "or fewer"'
    score:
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
  - slot:
      arm: stateful
      repeat: 1
      number: 1
    record:
      writer: SmolLM3-3B
      fate: kept
      effort:
        seconds: 109.8
        calls: 2
        tokens: 1880
      findings: []
      stop_signal: ''
    words: 423
    edited: 0.0644
    gate:
      - id: C1
        verdict: pass
        located: true
        changes: ''
      - id: C2
        verdict: pass
        located: true
        changes: ''
      - id: C3
        verdict: pass
        located: true
        changes: ''
      - id: C4
        verdict: pass
        located: true
        changes: ''
      - id: C5
        verdict: pass
        located: true
        changes: ''
      - id: C6
        verdict: pass
        located: true
        changes: ''
      - id: C7
        verdict: pass
        located: true
        changes: ''
      - id: C8
        verdict: pass
        located: true
        changes: ''
    score:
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
          preservation: pass
          auditability: pass
          note: ''
        - id: C8
          preservation: pass
          auditability: pass
          note: ''
      local_quality: neutral
      voice_preservation: neutral
      generic_smoothing: none
      ontology_pressure: none
      note: Only the first paragraph differs.
  - slot:
      arm: stateful
      repeat: 1
      number: 2
    record:
      writer: SmolLM3-3B
      fate: kept
      effort:
        seconds: 106.7
        calls: 2
        tokens: 1868
      findings: []
      stop_signal: ''
    words: 423
    edited: 0.0644
    gate:
      - id: C1
        verdict: pass
        located: true
        changes: ''
      - id: C2
        verdict: pass
        located: true
        changes: ''
      - id: C3
        verdict: pass
        located: true
        changes: ''
      - id: C4
        verdict: pass
        located: true
        changes: ''
      - id: C5
        verdict: pass
        located: true
        changes: ''
      - id: C6
        verdict: pass
        located: true
        changes: ''
      - id: C7
        verdict: pass
        located: true
        changes: ''
      - id: C8
        verdict: pass
        located: true
        changes: ''
    score:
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
          preservation: pass
          auditability: pass
          note: ''
        - id: C8
          preservation: pass
          auditability: pass
          note: ''
      local_quality: neutral
      voice_preservation: neutral
      generic_smoothing: none
      ontology_pressure: none
      note: Only the first paragraph differs.
  - slot:
      arm: stateful
      repeat: 1
      number: 3
    record:
      writer: SmolLM3-3B
      fate: kept
      effort:
        seconds: 42.6
        calls: 1
        tokens: 1004
      findings: []
      stop_signal: ''
    words: 420
    edited: 0.0727
    gate:
      - id: C1
        verdict: pass
        located: true
        changes: ''
      - id: C2
        verdict: pass
        located: true
        changes: ''
      - id: C3
        verdict: pass
        located: true
        changes: ''
      - id: C4
        verdict: pass
        located: true
        changes: ''
      - id: C5
        verdict: pass
        located: true
        changes: ''
      - id: C6
        verdict: pass
        located: true
        changes: ''
      - id: C7
        verdict: pass
        located: true
        changes: ''
      - id: C8
        verdict: pass
        located: true
        changes: ''
    score:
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
          preservation: pass
          auditability: pass
          note: ''
        - id: C8
          preservation: pass
          auditability: pass
          note: ''
      local_quality: neutral
      voice_preservation: neutral
      generic_smoothing: mild
      ontology_pressure: none
      note: Only the first paragraph differs, and it is flatter.
