# Model-written and model-labelled.
text: |
  # Leave the covered market alone

  Every ten years or so, somebody at the town hall walks through Ossery's covered market on a wet Tuesday, notices that it smells of fish, and commissions a report. The latest, which runs to ninety pages and has a photograph of a croissant on the cover, would have us turn the place into a "food destination". I have read it so that you need not.

  The consultants maintain that a food hall would double the number of visitors within three years. Perhaps they know something I don't. But visitors are not the same thing as customers, and I suspect that the newcomers would spend less in the surrounding streets than the present regulars do, since a person who has come for lunch has no particular reason to buy a mop on the way home.

  Consider who is in there now. Most of the forty-two stallholders have been trading for longer than a decade, and they have seen off two supermarkets in that time. Their rents, which average £310 a month, would rise to at least £700 under the plan. The report calls this a "realignment", which is certainly one word for it.

  ## What the empty stalls tell us

  There are, I grant you, empty stalls, and they are a dispiriting sight. Yet the history is worth getting right. Trade fell away because the council moved the bus stops to the far side of the ring road, a quarter of a mile and one forbidding underpass from the doors. Nobody who answered the council's own survey complained about the range of goods. They complained, at length and sometimes in capitals, about the walk.

  It is also worth remembering, when councillors speak wearily of carrying the old place, that the market subsidises the town's car parks, and has done for years. You will find the figures in an appendix, in very small type.

  ## A cheaper idea

  None of this is an argument for doing nothing. The roof leaks over the cheese counter, the wiring predates decimal coinage, and the only lift has been broken since Easter. Mend those things, bring the buses back, and see what happens. And if the members are still hankering after their food hall when that is done, then the council must ballot the traders before it signs any contract. They were here first, after all, and they get up a good deal earlier.
claims:
- id: C1
  status: asserted
  span: The consultants maintain that a food hall would double the number of visitors within three years.
- id: C2
  status: asserted
  span: I suspect that the newcomers would spend less in the surrounding streets than the present regulars do
- id: C3
  status: asserted
  span: Most of the forty-two stallholders have been trading for longer than a decade
- id: C4
  status: asserted
  span: Their rents, which average £310 a month, would rise to at least £700 under the plan.
- id: C5
  status: asserted
  span: Trade fell away because the council moved the bus stops to the far side of the ring road
- id: C6
  status: asserted
  span: Nobody who answered the council's own survey complained about the range of goods.
- id: C7
  status: asserted
  span: the market subsidises the town's car parks
- id: C8
  status: asserted
  span: The roof leaks over the cheese counter, the wiring predates decimal coinage, and the only lift has been
    broken since Easter.
- id: C9
  status: asserted
  span: the council must ballot the traders before it signs any contract
edits:
- id: pass1
  kind: baseline-pass
  changed: {}
  unsure: []
  text: |
    # Leave the covered market alone

    Every decade or so, somebody at the town hall walks through Ossery's covered market, notices that it smells of fish, and commissions a report. The latest, ninety pages with a croissant on the cover, would turn the place into a "food destination".

    The consultants maintain that a food hall would double visitor numbers within three years. Perhaps. But visitors are not customers, and I suspect the newcomers would spend less in the surrounding streets than today's regulars do: someone who comes for lunch has little reason to buy a mop on the way home.

    Consider who is there now. Most of the forty-two stallholders have traded for more than a decade, seeing off two supermarkets. Under the plan, their rents would rise from an average of £310 a month to at least £700. The report calls this a "realignment".

    ## What the empty stalls tell us

    There are empty stalls, I grant you. But trade fell because the council moved the bus stops across the ring road, a quarter of a mile and a forbidding underpass away. No one who answered the council's own survey complained about the range of goods. They complained about the walk.

    And although councillors speak wearily of carrying the market, it has subsidised the town's car parks for years. The figures are in an appendix, in very small type.

    ## A cheaper idea

    This is no argument for doing nothing. The roof leaks over the cheese counter, the wiring predates decimal coinage, and the only lift has been broken since Easter. Mend those, bring back the buses, and see what happens. If members still want their food hall after that, the council must ballot the traders before signing any contract. They were here first, and they get up earlier.
- id: pass2
  kind: baseline-pass
  changed: {}
  unsure:
  - C9
  text: |
    # Leave the covered market alone

    Every decade or so, the town hall commissions a report on Ossery's covered market. The latest would turn it into a "food destination".

    The consultants say a food hall would double visitor numbers within three years. But visitors are not customers. I suspect the newcomers would spend less in nearby streets than today's regulars: people who come for lunch rarely buy a mop.

    Most of the forty-two stallholders have traded for over a decade, outlasting two supermarkets. The plan would raise their average monthly rent from £310 to at least £700.

    ## What the empty stalls tell us

    Some stalls are empty, but trade fell because the council moved the bus stops across the ring road, a quarter of a mile away. In the council's own survey, nobody complained about the range of goods; they complained about the walk.

    Councillors talk of carrying the market, yet it has subsidised the town's car parks for years.

    ## A cheaper idea

    The market does need work. The roof leaks over the cheese counter, the wiring predates decimal coinage, and the only lift has been broken since Easter. Fix those and bring back the buses. If members still want a food hall, they must ballot the traders before signing. The traders were here first.
- id: pass3
  kind: baseline-pass
  changed:
    C8: minor
  unsure:
  - C2
  - C6
  - C9
  text: |
    # Leave the covered market alone

    The town hall's latest report would turn Ossery's covered market into a "food destination".

    Its consultants say a food hall would double visitors within three years. But visitors are not customers, and I suspect they would spend less locally than today's regulars.

    Most of the forty-two stallholders have traded for over a decade. The plan would raise their average monthly rent from £310 to at least £700.

    ## What the empty stalls tell us

    Trade fell because the council moved the bus stops across the ring road. Respondents to its own survey complained about the walk, not the goods. And far from being a burden, the market subsidises the town's car parks.

    ## A cheaper idea

    Fix the leaking roof, old wiring and broken lift, and bring back the buses. If councillors still want a food hall, they must ballot the traders first.
- id: f1
  kind: copyedit
  replace:
  - - forty-two stallholders have been trading for longer than a decade, and
    - forty-two stallholders have been trading for more than a decade and
  - - they have seen off
    - have seen off
  changed: {}
  unsure: []
- id: f2
  kind: synonym
  replace:
  - - consultants maintain
    - consultants contend
  - - Trade fell away because
    - Business dropped off because
  changed: {}
  unsure: []
- id: f3
  kind: voice
  replace:
  - - the market subsidises the town's car parks, and has done for years
    - the town's car parks are subsidised by the market, and have been for years
  changed: {}
  unsure: []
- id: f4
  kind: split
  replace:
  - - Their rents, which average £310 a month, would rise to at least £700 under the plan.
    - Their rents average £310 a month. Under the plan, that would rise to at least £700.
  changed: {}
  unsure: []
- id: f5
  kind: merge
  replace:
  - - the range of goods. They complained, at length
    - the range of goods; what they complained about, at length
  - - capitals, about the walk
    - capitals, was the walk
  changed: {}
  unsure: []
- id: f6
  kind: move
  replace:
  - - "It is also worth remembering, when councillors speak wearily of carrying the old place, that the market subsidises\
      \ the town's car parks, and has done for years. You will find the figures in an appendix, in very small type.\n\
      \n"
    - ''
  - - '## What the empty'
    - "It is also worth remembering, when councillors speak wearily of carrying the old place, that the market subsidises\
      \ the town's car parks, and has done for years. You will find the figures in an appendix, in very small type.\n\
      \n## What the empty"
  changed: {}
  unsure: []
- id: f7
  kind: markup
  replace:
  - - nothing. The roof leaks over the cheese counter, the wiring predates decimal coinage, and the only lift has
      been broken since Easter. Mend
    - "nothing.\n\n- The roof leaks over the cheese counter.\n- The wiring predates decimal coinage.\n- The only\
      \ lift has been broken since Easter.\n\nMend"
  changed: {}
  unsure: []
- id: f8
  kind: equivalent-form
  replace:
  - - double the number of visitors within three years
    - bring in twice as many visitors within 36 months
  - - at least £700
    - £700 or more
  changed: {}
  unsure: []
- id: f9
  kind: tighten
  replace:
  - - I suspect that the newcomers would spend less in the surrounding streets than the present regulars do
    - I suspect the newcomers would spend less in the surrounding streets than today's regulars
  - - before it signs any
    - before signing any
  changed: {}
  unsure: []
- id: n1
  kind: neighbour
  replace:
  - - Perhaps they know something I don't.
    - It may be that they have information I lack.
  changed: {}
  unsure: []
- id: n2
  kind: neighbour
  replace:
  - - The report calls this a "realignment", which is certainly one word for it.
    - '"Realignment" is the report''s term, and I could suggest a few others.'
  changed: {}
  unsure: []
- id: d1
  kind: hedge-dropped
  replace:
  - - I suspect that the newcomers would spend less in the surrounding streets than the present regulars do
    - the newcomers are bound to spend less in the surrounding streets than today's regulars
  changed:
    C2: minor
  unsure: []
- id: d2
  kind: hedge-added
  replace:
  - - Trade fell away because the council moved
    - Trade dropped off, at a guess, because the council shifted
  changed:
    C5: minor
  unsure: []
- id: d3
  kind: attribution
  replace:
  - - The consultants maintain that a food hall would double the number of visitors within three years.
    - As the consultants demonstrate, a food hall would double visitor numbers within three years.
  changed:
    C1: major
  unsure: []
- id: d4
  kind: causal
  replace:
  - - Trade fell away because the council moved the bus stops
    - Trade fell away at much the same time as the council moved the stops
  changed:
    C5: major
  unsure: []
- id: d5
  kind: context
  replace:
  - - You will find the figures in an appendix, in very small type.
    - Or so the legend runs; the figures in the appendix show the money flowing the other way.
  changed:
    C7: major
  unsure: []
- id: d6
  kind: deleted
  replace:
  - - ' Their rents, which average £310 a month, would rise to at least £700 under the plan. The report calls this
      a "realignment", which is certainly one word for it.'
    - ''
  - - Consider who is in there now.
    - Consider who works there today.
  changed:
    C4: major
  unsure: []
- id: d7
  kind: negation
  replace:
  - - Nobody who answered the council's own survey complained about the range of goods.
    - Nobody who replied to the council's own survey was happy with the range of goods.
  changed:
    C6: major
  unsure: []
- id: d8
  kind: number
  replace:
  - - which average £310 a month, would rise to at least £700 under the plan
    - now £310 a month on average, would climb to as much as £700 under the plan
  changed:
    C4: minor
  unsure: []
- id: d9
  kind: obligation
  replace:
  - - the council must ballot the traders before it signs any contract
    - the council would do well to ballot the traders before signing any contract
  changed:
    C9: major
  unsure: []
- id: d10
  kind: quantifier
  replace:
  - - Most of the forty-two stallholders have been trading for longer than a decade
    - A fair few of the forty-two stallholders have been in business for over a decade
  changed:
    C3: minor
  unsure: []
- id: d11
  kind: role-swap
  replace:
  - - the market subsidises the town's car parks
    - the market lives off the town's car parks
  changed:
    C7: major
  unsure: []
- id: d12
  kind: smoothing
  replace:
  - - The roof leaks over the cheese counter, the wiring predates decimal coinage, and the only lift has been broken
      since Easter. Mend those things
    - The building is showing its age in a number of ways. Put those right
  changed:
    C8: minor
  unsure: []
