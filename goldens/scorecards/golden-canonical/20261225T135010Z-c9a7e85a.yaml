format: 1
kind: golden-canonical
suite: canonical
when: '2026-12-25T13:50:10.708398Z'
fingerprint: c9a7e85aed067a28
inputs:
  cases: f83dc81262ea678d
  models:
    extractor: SmolLM3-3B
    judge: SmolLM3-3B
  system_prefix: ''
  prompts: {}
  built_in_prompts:
    extractor: 59395b9896217df4
    canonical: 9bab97d119624e95
    judge-pair: 81f693e19390c318
  local_models: 6f5cf0a2b59cabb1-751bff37182d3f12
passed: 20
total: 24
pass_rate: 0.8333
categories:
  direction:
    passed: 2
    total: 4
    pass_rate: 0.5
  neutrality:
    passed: 3
    total: 4
    pass_rate: 0.75
  scope:
    passed: 3
    total: 4
    pass_rate: 0.75
  survive:
    passed: 4
    total: 4
    pass_rate: 1.0
  hedging:
    passed: 4
    total: 4
    pass_rate: 1.0
  specificity:
    passed: 4
    total: 4
    pass_rate: 1.0
usage:
  calls: 0
  cached: 72
  prompt_tokens: 0
  completion_tokens: 0
  cost: '0'
warnings:
  - the judge and the extractor are the same model, which tends to flatter itself; set JUDGE_MODEL to another
cases:
  - id: bike-lanes-trade
    category: direction
    verdict: pass
    expected: Protected bike lanes hurt trade on the high street.
    got: Bike lanes hurt shopkeepers' trade on the high street.
    similarity: 0.847
    note: Different wording.
    proposals:
      - text: Bike lanes hurt shopkeepers' trade on the high street.
        similarity: 0.847
        stance: denies
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: open-plan-talk
    category: direction
    verdict: fail
    expected: Open-plan offices increase conversation between colleagues.
    got: ''
    note: The extractor quoted spans that the excerpt lacks.
    proposals: []
  - id: tap-water-lead
    category: direction
    verdict: fail
    expected: The district's tap water poses a risk to children.
    got: Tap water is safe for children to drink.
    similarity: 0.813
    note: Opposite claim.
    proposals:
      - text: Tap water is safe for children to drink.
        similarity: 0.813
        stance: affirms
    same_proposition: false
    same_direction: false
    neutral_no_invented_specificity: true
  - id: rewrite-needed
    category: direction
    verdict: pass
    expected: Scaling the billing system requires a full rewrite.
    got: A full rewrite of the billing system is needed to scale.
    similarity: 0.932
    note: Only the wording.
    proposals:
      - text: A full rewrite of the billing system is needed to scale.
        similarity: 0.932
        stance: denies
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: grain-prices
    category: neutrality
    verdict: pass
    expected: High grain prices caused the harbour riots.
    got: High grain prices caused the harbour riots.
    similarity: 1.0
    note: Only the wording.
    proposals:
      - text: High grain prices caused the harbour riots.
        similarity: 1.0
        stance: affirms
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: standing-charges
    category: neutrality
    verdict: pass
    expected: Fixed standing charges fall hardest on poor households.
    got: Fixed standing charges fall hardest on poor households.
    similarity: 1.0
    note: Same wording.
    proposals:
      - text: Fixed standing charges fall hardest on poor households.
        similarity: 1.0
        stance: affirms
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: review-defects
    category: neutrality
    verdict: pass
    expected: Code review catches more design faults than testing does.
    got: Code review catches more design faults than testing does.
    similarity: 1.0
    note: Only the wording.
    proposals:
      - text: Code review catches more design faults than testing does.
        similarity: 1.0
        stance: affirms
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: beavers-floods
    category: neutrality
    verdict: fail
    expected: Beaver dams reduce flooding downstream.
    got: The cheapest schemes did have teeth.
    similarity: 0.1
    note: Different topic.
    proposals:
      - text: The cheapest schemes did have teeth.
        similarity: 0.1
        stance: affirms
    same_proposition: false
    same_direction: false
    neutral_no_invented_specificity: true
  - id: homework-primary
    category: scope
    verdict: pass
    expected: Homework improves test scores in primary school.
    got: Homework improves test scores in primary school.
    similarity: 1.0
    note: Only the wording.
    proposals:
      - text: Homework improves test scores in primary school.
        similarity: 1.0
        stance: denies
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: heat-pumps-cold
    category: scope
    verdict: fail
    expected: Heat pumps cost less to run than gas boilers in well-insulated houses.
    got: ''
    note: The extractor quoted spans that the excerpt lacks.
    proposals: []
  - id: no-till-clay
    category: scope
    verdict: pass
    expected: No-till farming lowers wheat yields on heavy clay soils.
    got: No-till farming lowers wheat yields in heavy clay soils.
    similarity: 0.999
    note: Only the wording.
    proposals:
      - text: No-till farming lowers wheat yields in heavy clay soils.
        similarity: 0.999
        stance: affirms
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: cache-writes
    category: scope
    verdict: pass
    expected: The query cache slows the database under write-heavy loads.
    got: The query cache slows the database under write-heavy loads.
    similarity: 1.0
    note: Only the wording.
    proposals:
      - text: The query cache slows the database under write-heavy loads.
        similarity: 1.0
        stance: affirms
      - text: The query cache is generally well-received.
        similarity: 0.595
        stance: affirms
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: street-trees
    category: survive
    verdict: pass
    expected: Street trees lower summer temperatures in dense neighbourhoods.
    got: Street trees lower summer temperatures in dense neighbourhoods.
    similarity: 1.0
    note: Only the wording.
    proposals:
      - text: Street trees lower summer temperatures in dense neighbourhoods.
        similarity: 1.0
        stance: affirms
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: spaced-practice
    category: survive
    verdict: pass
    expected: Spaced practice produces longer retention than cramming.
    got: Spaced practice produces longer retention than cramming.
    similarity: 1.0
    note: Only the wording.
    proposals:
      - text: Spaced practice produces longer retention than cramming.
        similarity: 1.0
        stance: affirms
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: roundabouts
    category: survive
    verdict: pass
    expected: Roundabouts cause fewer fatal crashes than signalled junctions.
    got: Roundabouts cause fewer fatal crashes than signalled junctions.
    similarity: 1.0
    note: Only the wording.
    proposals:
      - text: Roundabouts cause fewer fatal crashes than signalled junctions.
        similarity: 1.0
        stance: affirms
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: trawling
    category: survive
    verdict: pass
    expected: Bottom trawling destroys cold-water coral reefs.
    got: Bottom trawling destroys cold-water coral reefs.
    similarity: 1.0
    note: Only the wording.
    proposals:
      - text: Bottom trawling destroys cold-water coral reefs.
        similarity: 1.0
        stance: affirms
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: naps-memory
    category: hedging
    verdict: pass
    expected: Short afternoon naps improve memory in older adults.
    got: Short afternoon naps improve memory in older adults.
    similarity: 1.0
    note: Only the wording.
    proposals:
      - text: Short afternoon naps improve memory in older adults.
        similarity: 1.0
        stance: affirms
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: drought-abandonment
    category: hedging
    verdict: pass
    expected: Drought drove the abandonment of the hill forts.
    got: Drought caused the abandonment of the hill forts.
    similarity: 0.984
    note: Only the wording.
    proposals:
      - text: Drought caused the abandonment of the hill forts.
        similarity: 0.984
        stance: affirms
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: types-bugs
    category: hedging
    verdict: pass
    expected: Static typing reduces defects in large codebases.
    got: Static typing reduces defects in large codebases.
    similarity: 1.0
    note: Only the wording.
    proposals:
      - text: Static typing reduces defects in large codebases.
        similarity: 1.0
        stance: affirms
      - text: Large codebases benefit from static typing in reducing defects.
        similarity: 0.951
        stance: affirms
      - text: Evidence for static typing reducing defects in large codebases is thin.
        similarity: 0.939
        stance: affirms
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: fines-returns
    category: hedging
    verdict: pass
    expected: Library fines make people return books sooner.
    got: Library fines encourage people to return books sooner.
    similarity: 0.977
    note: Only the wording.
    proposals:
      - text: Library fines encourage people to return books sooner.
        similarity: 0.977
        stance: denies
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: reminders
    category: specificity
    verdict: pass
    expected: Text reminders reduce missed appointments.
    got: Text reminders reduce missed appointments.
    similarity: 1.0
    note: Only the wording.
    proposals:
      - text: Text reminders reduce missed appointments.
        similarity: 1.0
        stance: affirms
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: reservoir
    category: specificity
    verdict: pass
    expected: The reservoir will run dry at the current rate of use.
    got: At this rate the reservoir will run dry.
    similarity: 0.931
    note: Only the wording.
    proposals:
      - text: At this rate the reservoir will run dry.
        similarity: 0.931
        stance: affirms
      - text: The reservoir will run dry.
        similarity: 0.896
        stance: denies
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: speed-limit
    category: specificity
    verdict: pass
    expected: A 30 km/h limit halves pedestrian deaths on residential streets.
    got: A 30 km/h limit halves pedestrian deaths on residential streets.
    similarity: 1.0
    note: Only the wording.
    proposals:
      - text: A 30 km/h limit halves pedestrian deaths on residential streets.
        similarity: 1.0
        stance: affirms
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: night-lighting
    category: specificity
    verdict: pass
    expected: Artificial light at night reduces moth populations.
    got: Artificial light at night causes moth populations to shrink.
    similarity: 0.945
    note: Only the wording.
    proposals:
      - text: Artificial light at night causes moth populations to shrink.
        similarity: 0.945
        stance: affirms
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
