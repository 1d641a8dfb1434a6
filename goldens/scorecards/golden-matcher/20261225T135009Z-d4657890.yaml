format: 1
kind: golden-matcher
suite: matcher
when: '2026-12-25T13:50:09.855853Z'
fingerprint: d4657890524997af
inputs:
  cases: 6535ad866c355d31
  models: {}
  system_prefix: ''
  prompts: {}
  built_in_prompts: {}
  local_models: 6f5cf0a2b59cabb1-751bff37182d3f12
passed: 32
total: 32
pass_rate: 1.0
categories:
  paraphrase:
    passed: 10
    total: 10
    pass_rate: 1.0
  negation:
    passed: 8
    total: 8
    pass_rate: 1.0
  specification:
    passed: 7
    total: 7
    pass_rate: 1.0
  similar_but_different:
    passed: 7
    total: 7
    pass_rate: 1.0
usage:
  calls: 0
  cached: 0
  prompt_tokens: 0
  completion_tokens: 0
  cost: '0'
warnings: []
cases:
  - id: paraphrase-1
    category: paraphrase
    verdict: pass
    expected: affirms existing[1]
    got: affirms existing[1]
    similarity: 0.915
    note: 'Matched on: Stored backups are encrypted.'
    proposals:
      - text: Backups are encrypted at rest.
        similarity: 0.915
        stance: affirms
      - text: Support answers within one working day.
        similarity: 0.042
  - id: paraphrase-2
    category: paraphrase
    verdict: pass
    expected: affirms existing[0]
    got: affirms existing[0]
    similarity: 0.833
    note: 'Matched on: Urban trees make cities cooler in summer.'
    proposals:
      - text: Street trees lower summer temperatures in cities.
        similarity: 0.833
        stance: affirms
  - id: paraphrase-3
    category: paraphrase
    verdict: pass
    expected: affirms existing[0]
    got: affirms existing[0]
    similarity: 0.527
    note: 'Matched on: Charging drivers to enter downtown cuts the number of cars there.'
    proposals:
      - text: Congestion charges reduce traffic in city centres.
        similarity: 0.527
        stance: affirms
      - text: Congestion charges raise money for buses.
        similarity: 0.478
  - id: paraphrase-4
    category: paraphrase
    verdict: pass
    expected: affirms existing[0]
    got: affirms existing[0]
    similarity: 0.808
    note: 'Matched on: The company does not sell customer data to other companies.'
    proposals:
      - text: Customer data is never sold to third parties.
        similarity: 0.808
        stance: affirms
  - id: paraphrase-5
    category: paraphrase
    verdict: pass
    expected: affirms existing[1]
    got: affirms existing[1]
    similarity: 0.784
    note: 'Matched on: Too little sleep harms a person''s ability to remember.'
    proposals:
      - text: Sleep loss impairs memory.
        similarity: 0.784
        stance: affirms
      - text: Sleep loss weakens the immune system.
        similarity: 0.558
  - id: paraphrase-6
    category: paraphrase
    verdict: pass
    expected: affirms existing[0]
    got: affirms existing[0]
    similarity: 0.799
    note: 'Matched on: The collapse of the cod population is mostly due to excessive fishing.'
    proposals:
      - text: Overfishing is the main cause of the cod stock's collapse.
        similarity: 0.799
        stance: affirms
  - id: paraphrase-7
    category: paraphrase
    verdict: pass
    expected: affirms existing[0]
    got: affirms existing[0]
    similarity: 0.839
    note: 'Matched on: Type mistakes are detected by the compiler ahead of execution.'
    proposals:
      - text: Compilers catch type errors before a program runs.
        similarity: 0.839
        stance: affirms
  - id: paraphrase-8
    category: paraphrase
    verdict: pass
    expected: affirms existing[0]
    got: affirms existing[0]
    similarity: 0.822
    note: 'Matched on: Printing helped Reformation ideas spread faster.'
    proposals:
      - text: The printing press sped up the spread of the Reformation.
        similarity: 0.822
        stance: affirms
      - text: Literacy rose in the sixteenth century.
        similarity: 0.396
  - id: paraphrase-9
    category: paraphrase
    verdict: pass
    expected: affirms existing[0]
    got: affirms existing[0]
    similarity: 0.69
    note: 'Matched on: Rent caps lead to fewer homes being available to rent.'
    proposals:
      - text: Rent control shrinks the supply of rental housing.
        similarity: 0.69
        stance: affirms
  - id: paraphrase-10
    category: paraphrase
    verdict: pass
    expected: affirms existing[0]
    got: affirms existing[0]
    similarity: 0.667
    note: 'Matched on: After costs, most active funds do worse than index funds.'
    proposals:
      - text: Index funds outperform most actively managed funds after fees.
        similarity: 0.667
        stance: affirms
  - id: negation-1
    category: negation
    verdict: pass
    expected: denies existing[1]
    got: denies existing[1]
    similarity: 0.865
    note: 'Matched on: Administrators cannot read private messages.'
    proposals:
      - text: Administrators can read private messages.
        similarity: 0.865
        stance: denies
      - text: The audit log can be exported.
        similarity: 0.152
  - id: negation-2
    category: negation
    verdict: pass
    expected: denies existing[0]
    got: denies existing[0]
    similarity: 0.632
    note: 'Matched on: Homework has no measurable effect on primary pupils'' test scores.'
    proposals:
      - text: Homework improves test scores in primary school.
        similarity: 0.632
        stance: denies
  - id: negation-3
    category: negation
    verdict: pass
    expected: denies existing[0]
    got: denies existing[0]
    similarity: 0.71
    note: 'Matched on: The belief that wind turbines reduce local property values is mistaken.'
    proposals:
      - text: Wind turbines lower nearby house prices.
        similarity: 0.71
        stance: denies
  - id: negation-4
    category: negation
    verdict: pass
    expected: denies existing[0]
    got: denies existing[0]
    similarity: 0.978
    note: 'Matched on: The old bridge is unsafe for lorries.'
    proposals:
      - text: The old bridge is safe for lorries.
        similarity: 0.978
        stance: denies
  - id: negation-5
    category: negation
    verdict: pass
    expected: denies existing[0]
    got: denies existing[0]
    similarity: 0.926
    note: 'Matched on: Deleted files are kept for 90 days.'
    proposals:
      - text: Deleted files are kept for 30 days.
        similarity: 0.926
        stance: denies
      - text: Invoices are kept for seven years.
        similarity: 0.355
  - id: negation-6
    category: negation
    verdict: pass
    expected: affirms existing[0]
    got: affirms existing[0]
    similarity: 0.924
    note: 'Matched on: Streams beside roads are harmed by road salt.'
    proposals:
      - text: Road salt damages roadside streams.
        similarity: 0.924
        stance: affirms
  - id: negation-7
    category: negation
    verdict: pass
    expected: denies existing[0]
    got: denies existing[0]
    similarity: 0.856
    note: 'Matched on: Voting should not be made mandatory.'
    proposals:
      - text: Voting should be compulsory.
        similarity: 0.856
        stance: denies
      - text: Compulsory voting raises turnout.
        similarity: 0.549
  - id: negation-8
    category: negation
    verdict: pass
    expected: denies existing[0]
    got: denies existing[0]
    similarity: 0.767
    note: 'Matched on: Knuckle cracking leads to arthritis.'
    proposals:
      - text: Cracking your knuckles does not cause arthritis.
        similarity: 0.767
        stance: denies
  - id: specification-1
    category: specification
    verdict: pass
    expected: no match
    got: no match
    similarity: 0.621
    note: 'Matched on: Swimming lowers blood pressure in women over seventy.'
    proposals:
      - text: Exercise lowers blood pressure.
        similarity: 0.621
  - id: specification-2
    category: specification
    verdict: pass
    expected: no match
    got: no match
    similarity: 0.957
    note: 'Matched on: Text reminders reduce missed appointments by a third.'
    proposals:
      - text: Text reminders reduce missed appointments.
        similarity: 0.957
  - id: specification-3
    category: specification
    verdict: pass
    expected: no match
    got: no match
    similarity: 0.887
    note: 'Matched on: No-till farming lowers crop yields.'
    proposals:
      - text: No-till farming lowers wheat yields on heavy clay soils.
        similarity: 0.887
  - id: specification-4
    category: specification
    verdict: pass
    expected: no match
    got: no match
    similarity: 0.833
    note: 'Matched on: The glacier will disappear by 2040.'
    proposals:
      - text: The glacier will disappear.
        similarity: 0.833
  - id: specification-5
    category: specification
    verdict: pass
    expected: no match
    got: no match
    similarity: 0.938
    note: 'Matched on: Artificial light harms moth populations by disrupting their mating.'
    proposals:
      - text: Artificial light harms moth populations.
        similarity: 0.938
  - id: specification-6
    category: specification
    verdict: pass
    expected: no match
    got: no match
    similarity: 0.938
    note: 'Matched on: All plugins can read local files.'
    proposals:
      - text: Some plugins can read local files.
        similarity: 0.938
  - id: specification-7
    category: specification
    verdict: pass
    expected: no match
    got: no match
    similarity: 0.542
    note: 'Matched on: Working from home raises the productivity of experienced call-centre staff.'
    proposals:
      - text: Remote work raises productivity.
        similarity: 0.542
  - id: different-1
    category: similar_but_different
    verdict: pass
    expected: no match
    got: no match
    similarity: 0.648
    note: 'Matched on: Backups are made every night.'
    proposals:
      - text: Backups are encrypted at rest.
        similarity: 0.648
  - id: different-2
    category: similar_but_different
    verdict: pass
    expected: no match
    got: no match
    similarity: 0.659
    note: 'Matched on: The team plan includes 50 GB of storage.'
    proposals:
      - text: The free plan includes 5 GB of storage.
        similarity: 0.659
  - id: different-3
    category: similar_but_different
    verdict: pass
    expected: no match
    got: no match
    similarity: 0.991
    note: 'Matched on: Poor health causes poverty.'
    proposals:
      - text: Poverty causes poor health.
        similarity: 0.991
  - id: different-4
    category: similar_but_different
    verdict: pass
    expected: no match
    got: no match
    similarity: 0.721
    note: 'Matched on: Cycle helmets should be required by law.'
    proposals:
      - text: Cycle helmets reduce head injuries.
        similarity: 0.721
      - text: Cycle lanes reduce collisions.
        similarity: 0.342
  - id: different-5
    category: similar_but_different
    verdict: pass
    expected: no match
    got: no match
    similarity: 0.654
    note: 'Matched on: Bilingualism does not delay children''s speech.'
    proposals:
      - text: Bilingual children switch tasks faster.
        similarity: 0.654
  - id: different-6
    category: similar_but_different
    verdict: pass
    expected: no match
    got: no match
    similarity: 0.452
    note: 'Matched on: Nuclear power stations are expensive to build.'
    proposals:
      - text: Nuclear power emits little carbon.
        similarity: 0.452
  - id: different-7
    category: similar_but_different
    verdict: pass
    expected: no match
    got: no match
    similarity: 0.676
    note: 'Matched on: Owners can delete projects.'
    proposals:
      - text: Guests cannot delete projects.
        similarity: 0.676
