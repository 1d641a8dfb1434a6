format: 1
kind: golden-canonical
suite: canonical
when: '2026-12-25T16:35:03.126437Z'
fingerprint: bd78b81b4263a4ca
inputs:
  cases: f83dc81262ea678d
  models:
    extractor: SmolLM3-3B
    judge: SmolLM3-3B
  system_prefix: ''
  prompts: {}
  built_in_prompts:
    extractor: 969dec0ff9bc4366
    extractor-issue: 8f7cfa8808333821
    canonical: e78f0fe90cfced7e
    extractor-claim: 0a862fd47bf54310
    judge-pair: 3f0f53c2b9ba3df6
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
    passed: 4
    total: 4
    pass_rate: 1.0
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
    passed: 3
    total: 4
    pass_rate: 0.75
usage:
  calls: 137
  cached: 0
  prompt_tokens: 89006
  completion_tokens: 4249
  cost: unknown
warnings:
  - the judge and the extractor are the same model, which tends to flatter itself; set JUDGE_MODEL to another
cases:
  - id: bike-lanes-trade
    category: direction
    verdict: pass
    expected: Protected bike lanes hurt trade on the high street.
    got: Protected bike lanes hurt shop trade on the high street.
    similarity: 0.934
    note: It adds 'shop trade' to clarify.
    proposals:
      - text: Protected bike lanes hurt shop trade on the high street.
        similarity: 0.934
        stance: open
      - text: Shopkeepers opposed the protected bike lanes because they were concerned about the impact on their businesses.
        similarity: 0.666
        stance: open
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: open-plan-talk
    category: direction
    verdict: fail
    expected: Open-plan offices increase conversation between colleagues.
    got: Colleagues engage in conversations.
    similarity: 0.645
    note: It drops 'in open-plan offices' and 'between colleagues'.
    proposals:
      - text: Colleagues engage in conversations.
        similarity: 0.645
        stance: open
      - text: Colleagues talking is the case.
        similarity: 0.563
        stance: open
    same_proposition: false
    same_direction: false
    neutral_no_invented_specificity: true
  - id: tap-water-lead
    category: direction
    verdict: fail
    expected: The district's tap water poses a risk to children.
    got: Even if every old pipe in the district were still in place, the tap water would pose risk to children.
    similarity: 0.855
    note: It adds 'Even if every old pipe in the district were still in place'.
    proposals:
      - text: Even if every old pipe in the district were still in place, the tap water would pose risk to children.
        similarity: 0.855
        stance: denies
      - text: Phosphate dosing prevents lead contamination in tap water.
        similarity: 0.483
        stance: affirms
    same_proposition: false
    same_direction: true
    neutral_no_invented_specificity: true
  - id: rewrite-needed
    category: direction
    verdict: pass
    expected: Scaling the billing system requires a full rewrite.
    got: A full rewrite is necessary to make the billing system scale.
    similarity: 0.955
    note: The order of the sentence is reversed.
    proposals:
      - text: A full rewrite is necessary to make the billing system scale.
        similarity: 0.955
        stance: open
      - text: The billing system can scale with two indexes and a queue.
        similarity: 0.684
        stance: open
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: grain-prices
    category: neutrality
    verdict: pass
    expected: High grain prices caused the harbour riots.
    got: High grain prices caused the harbour riots.
    similarity: 1.0
    note: The same statement.
    proposals:
      - text: High grain prices caused the harbour riots.
        similarity: 1.0
        stance: open
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: standing-charges
    category: neutrality
    verdict: pass
    expected: Fixed standing charges fall hardest on poor households.
    got: Fixed standing charges fall hardest on poor households.
    similarity: 1.0
    note: The wording is identical.
    proposals:
      - text: Fixed standing charges fall hardest on poor households.
        similarity: 1.0
        stance: affirms
      - text: We should admit the truth.
        similarity: -0.004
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
    note: The same statement.
    proposals:
      - text: Code review catches more design faults than testing does.
        similarity: 1.0
        stance: affirms
      - text: The fourth point is...
        similarity: 0.054
        stance: affirms
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: beavers-floods
    category: neutrality
    verdict: pass
    expected: Beaver dams reduce flooding downstream.
    got: Beaver dams reduce flooding downstream.
    similarity: 1.0
    note: The wording is identical.
    proposals:
      - text: Beaver dams reduce flooding downstream.
        similarity: 1.0
        stance: affirms
      - text: Of all the schemes tried in the valley, the cheapest had teeth.
        similarity: 0.194
        stance: affirms
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: homework-primary
    category: scope
    verdict: fail
    expected: Homework improves test scores in primary school.
    got: Homework improves test scores for the youngest pupils in primary school.
    similarity: 0.955
    note: It specifies 'youngest pupils' and 'primary school'.
    proposals:
      - text: Homework improves test scores for the youngest pupils in primary school.
        similarity: 0.955
        stance: open
      - text: The picture differs for the youngest pupils in terms of their academic performance.
        similarity: 0.418
        stance: affirms
    same_proposition: false
    same_direction: true
    neutral_no_invented_specificity: true
  - id: heat-pumps-cold
    category: scope
    verdict: pass
    expected: Heat pumps cost less to run than gas boilers in well-insulated houses.
    got: In well-insulated houses, heat pumps cost less to run than gas boilers.
    similarity: 0.989
    note: The same point in a different order.
    proposals:
      - text: In well-insulated houses, heat pumps cost less to run than gas boilers.
        similarity: 0.989
        stance: affirms
      - text: The outcome depends on the building.
        similarity: 0.099
        stance: affirms
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: no-till-clay
    category: scope
    verdict: pass
    expected: No-till farming lowers wheat yields on heavy clay soils.
    got: No-till farming lowers wheat yields in heavy clay soils.
    similarity: 0.999
    note: Both refer to the same location.
    proposals:
      - text: No-till farming lowers wheat yields in heavy clay soils.
        similarity: 0.999
        stance: affirms
      - text: Heavy clay soils are mentioned.
        similarity: 0.488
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
    note: Same as the expected.
    proposals:
      - text: The query cache slows the database under write-heavy loads.
        similarity: 1.0
        stance: affirms
      - text: The query cache is often praised.
        similarity: 0.646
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
    note: The wording is identical.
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
    got: Spaced practice leads to better retention than cramming.
    similarity: 0.966
    note: The same point in different wording.
    proposals:
      - text: Spaced practice leads to better retention than cramming.
        similarity: 0.966
        stance: affirms
      - text: Spaced practice is known to teachers as a method for longer retention.
        similarity: 0.808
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
    note: The wording is identical.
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
    note: Same statement.
    proposals:
      - text: Bottom trawling destroys cold-water coral reefs.
        similarity: 1.0
        stance: affirms
      - text: The survey boats returned with the message that the area is rich in marine life.
        similarity: 0.19
        stance: open
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: naps-memory
    category: hedging
    verdict: pass
    expected: Short afternoon naps improve memory in older adults.
    got: Taking short afternoon naps improves memory in older adults.
    similarity: 0.985
    note: The same point in slightly different wording.
    proposals:
      - text: Taking short afternoon naps improves memory in older adults.
        similarity: 0.985
        stance: open
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: drought-abandonment
    category: hedging
    verdict: pass
    expected: Drought drove the abandonment of the hill forts.
    got: Drought drove the abandonment of the hill forts.
    similarity: 1.0
    note: The same statement.
    proposals:
      - text: Drought drove the abandonment of the hill forts.
        similarity: 1.0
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
    note: Same statement.
    proposals:
      - text: Static typing reduces defects in large codebases.
        similarity: 1.0
        stance: affirms
      - text: There is enough evidence.
        similarity: 0.035
        stance: affirms
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: fines-returns
    category: hedging
    verdict: pass
    expected: Library fines make people return books sooner.
    got: Charging library fines makes people return books sooner.
    similarity: 0.967
    note: The same point in slightly different wording.
    proposals:
      - text: Charging library fines makes people return books sooner.
        similarity: 0.967
        stance: open
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: reminders
    category: specificity
    verdict: pass
    expected: Text reminders reduce missed appointments.
    got: Text reminders reduce missed appointments.
    similarity: 1.0
    note: Same statement.
    proposals:
      - text: Text reminders reduce missed appointments.
        similarity: 1.0
        stance: affirms
      - text: Sending texts reduced missed appointments from 11% to 7%.
        similarity: 0.776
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
    note: The same point in fewer words.
    proposals:
      - text: At this rate the reservoir will run dry.
        similarity: 0.931
        stance: affirms
      - text: The reservoir will run dry.
        similarity: 0.896
        stance: open
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: speed-limit
    category: specificity
    verdict: pass
    expected: A 30 km/h limit halves pedestrian deaths on residential streets.
    got: A 30 km/h limit halves pedestrian deaths on residential streets.
    similarity: 1.0
    note: Same statement.
    proposals:
      - text: A 30 km/h limit halves pedestrian deaths on residential streets.
        similarity: 1.0
        stance: affirms
      - text: Our position is precise.
        similarity: 0.031
        stance: affirms
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: true
  - id: night-lighting
    category: specificity
    verdict: fail
    expected: Artificial light at night reduces moth populations.
    got: Artificial light at night is reducing moth populations by disrupting their natural behaviors.
    similarity: 0.95
    note: It adds 'by disrupting their natural behaviors'.
    proposals:
      - text: Artificial light at night is reducing moth populations by disrupting their natural behaviors.
        similarity: 0.95
        stance: affirms
    same_proposition: true
    same_direction: true
    neutral_no_invented_specificity: false
