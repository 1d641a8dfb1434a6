# Model-written and model-labelled.
text: |
  # Buying goods and services

  This policy explains how money is committed on behalf of the Halden Vale Housing Trust. It is not meant to make buying a box of pencils an ordeal, but we are spending what is, in the end, our tenants' rent, and we ought to be able to show afterwards that we spent it sensibly.

  ## Before you order

  For any purchase worth more than £5,000, staff must obtain three written quotations. It is worth allowing a fortnight or so for this, as smaller firms are not always quick to reply. The cheapest quotation does not have to be accepted, and there will be occasions when it would be plainly foolish to take it. Bids are compared on whole-life cost, the supplier's safety record, and the time needed to reach our rural estates.

  Once a supplier has been chosen, the budget holder sends the request to the finance team for approval, together with whatever paperwork has accumulated along the way. Requests are usually decided within four working days, though a little patience is appreciated around the year end.

  ## Emergencies

  Boilers, as we all know, do not consult the office calendar before breaking down. A duty manager may place an order without quotations, but only where delay would put a tenant's health or safety at risk. A short note of the circumstances, written while they are still fresh in the mind, should go on the file the following morning.

  ## Gifts and interests

  The following applies to everyone, including agency workers and members of the board:

  - Gifts and hospitality from a firm that is currently bidding for work must be declined.
  - If a friend or relative works for a bidder, tell your manager, who will find someone else to assess the bids. No criticism of you is implied.

  ## Why we have tightened the rules

  Colleagues who have been with us for some time will notice that this version is stricter than its predecessor. We withdrew departmental purchasing cards because receipts were repeatedly going missing, and we appreciate that this has been a nuisance for the many people who kept theirs perfectly well. There is also the matter of cost. According to the external auditors, scattered ordering may have cost the Trust around £60,000 last year. We will look at the policy again in twelve months, and comments in the meantime are welcome.
claims:
- id: C1
  status: asserted
  span: For any purchase worth more than £5,000, staff must obtain three written quotations.
- id: C2
  status: asserted
  span: The cheapest quotation does not have to be accepted
- id: C3
  status: asserted
  span: Bids are compared on whole-life cost, the supplier's safety record, and the time needed to reach our rural
    estates.
- id: C4
  status: asserted
  span: the budget holder sends the request to the finance team for approval
- id: C5
  status: asserted
  span: Requests are usually decided within four working days
- id: C6
  status: asserted
  span: A duty manager may place an order without quotations, but only where delay would put a tenant's health or
    safety at risk.
- id: C7
  status: asserted
  span: Gifts and hospitality from a firm that is currently bidding for work must be declined.
- id: C8
  status: asserted
  span: We withdrew departmental purchasing cards because receipts were repeatedly going missing
- id: C9
  status: asserted
  span: According to the external auditors, scattered ordering may have cost the Trust around £60,000 last year.
edits:
- id: pass1
  kind: baseline-pass
  changed: {}
  unsure: []
  text: |
    # Buying goods and services

    This policy explains how to commit money on behalf of the Halden Vale Housing Trust. Small purchases should not be an ordeal, but we are spending tenants' rent and should be able to show that we spent it sensibly.

    ## Before you order

    Staff must obtain three written quotations for any purchase over £5,000. Allow about two weeks, as smaller firms can be slow to reply. You do not have to accept the cheapest quotation. Bids are compared on whole-life cost, the supplier's safety record, and the time needed to reach our rural estates.

    Once a supplier is chosen, the budget holder sends the request and supporting paperwork to the finance team for approval. Requests are usually decided within four working days, though they may take longer at year end.

    ## Emergencies

    A duty manager may order without quotations only where delay would put a tenant's health or safety at risk. A short note of the circumstances should be filed the next morning.

    ## Gifts and interests

    These rules apply to everyone, including agency workers and board members:

    - Decline gifts and hospitality from any firm currently bidding for work.
    - If a friend or relative works for a bidder, tell your manager, who will have someone else assess the bids. This implies no criticism of you.

    ## Why we have tightened the rules

    This version is stricter than the last. We withdrew departmental purchasing cards because receipts repeatedly went missing, and we recognise the inconvenience to those who kept theirs. Cost is also a factor: according to the external auditors, scattered ordering may have cost the Trust around £60,000 last year. We will review the policy in twelve months and welcome comments in the meantime.
- id: pass2
  kind: baseline-pass
  changed: {}
  unsure:
  - C3
  text: |
    # Buying goods and services

    This policy governs spending for the Halden Vale Housing Trust. We spend tenants' rent, so we should be able to show we use it sensibly.

    ## Before you order

    For purchases over £5,000, you must get three written quotes. Allow about two weeks. You need not accept the cheapest: compare bids on whole-life cost, safety record, and travel time to our rural estates.

    The budget holder then sends the request and paperwork to Finance for approval. Decisions usually take up to four working days, sometimes longer at year end.

    ## Emergencies

    A duty manager may order without quotes only if delay would endanger a tenant's health or safety. File a short explanation the next morning.

    ## Gifts and interests

    Everyone, including agency workers and board members, must:

    - Decline gifts and hospitality from current bidders.
    - Tell their manager if a friend or relative works for a bidder, so someone else can assess the bids.

    ## Why we have tightened the rules

    We withdrew departmental purchasing cards because receipts kept going missing. The external auditors also estimate that scattered ordering may have cost around £60,000 last year. We will review the policy in twelve months; comments are welcome.
- id: pass3
  kind: baseline-pass
  changed: {}
  unsure:
  - C3
  - C6
  - C9
  text: |
    # Buying goods and services

    Halden Vale Housing Trust spends tenants' rent and should be able to account for it.

    ## Before you order

    1. Get three written quotes for purchases over £5,000. Allow about two weeks.
    2. Compare whole-life cost, safety record, and travel time to our rural estates. You need not choose the cheapest.
    3. Have the budget holder send the request and paperwork to Finance for approval, which usually takes up to four working days.

    ## Emergencies

    Duty managers may skip quotes only if delay would endanger a tenant. File an explanation the next morning.

    ## Gifts and interests

    Everyone, including agency workers and board members, must decline gifts and hospitality from current bidders and tell their manager if a friend or relative works for one.

    ## Why we have tightened the rules

    We withdrew departmental purchasing cards because receipts kept going missing. External auditors also estimate that scattered ordering cost about £60,000 last year. We will review this policy in twelve months and welcome comments.
- id: f1
  kind: copyedit
  replace:
  - - without quotations, but only where
    - without quotations but only when
  - - a firm that is currently bidding
    - a firm which is currently bidding
  changed: {}
  unsure: []
- id: f2
  kind: synonym
  replace:
  - - staff must obtain
    - staff are required to get
  - - are usually decided
    - are normally decided
  - - must be declined
    - must be turned down
  changed: {}
  unsure: []
- id: f3
  kind: voice
  replace:
  - - The cheapest quotation does not have to be accepted
    - You do not have to accept the cheapest quotation
  - - Bids are compared on
    - We compare bids on
  changed: {}
  unsure: []
- id: f4
  kind: split
  replace:
  - - without quotations, but only where delay
    - without quotations. This is allowed only where delay
  changed: {}
  unsure: []
- id: f5
  kind: merge
  replace:
  - - There is also the matter of cost. According to the external auditors, scattered
    - There is also the matter of cost, since, according to the external auditors, scattered
  changed: {}
  unsure: []
- id: f6
  kind: move
  replace:
  - - "## Emergencies\n\nBoilers, as we all know, do not consult the office calendar before breaking down. A duty\
      \ manager may place an order without quotations, but only where delay would put a tenant's health or safety\
      \ at risk. A short note of the circumstances, written while they are still fresh in the mind, should go on\
      \ the file the following morning.\n\n"
    - ''
  - - '## Why we have'
    - "## Emergencies\n\nBoilers, as we all know, do not consult the office calendar before breaking down. A duty\
      \ manager may place an order without quotations, but only where delay would put a tenant's health or safety\
      \ at risk. A short note of the circumstances, written while they are still fresh in the mind, should go on\
      \ the file the following morning.\n\n## Why we have"
  changed: {}
  unsure: []
- id: f7
  kind: markup
  replace:
  - - compared on whole-life cost, the supplier's safety record, and the time needed to reach our rural estates.
    - "compared on:\n\n* whole-life cost\n* the supplier's safety record\n* the time needed to reach our rural estates"
  - - three written quotations
    - '**three written quotations**'
  changed: {}
  unsure: []
- id: f8
  kind: equivalent-form
  replace:
  - - worth more than £5,000
    - whose value exceeds five thousand pounds
  - - within four working days
    - in 4 business days or fewer
  changed: {}
  unsure: []
- id: f9
  kind: tighten
  replace:
  - - Gifts and hospitality from a firm that is currently bidding for work
    - Gifts and hospitality from current bidders
  - - because receipts were repeatedly going missing
    - as receipts kept going missing
  changed: {}
  unsure: []
- id: n1
  kind: neighbour
  replace:
  - - Boilers, as we all know, do not consult the office calendar before breaking down.
    - Things break without warning, and seldom at a convenient hour.
  changed: {}
  unsure: []
- id: n2
  kind: neighbour
  replace:
  - - '## Before you order'
    - '## Placing an order, step by step'
  - - It is worth allowing a fortnight or so for this, as smaller firms are not always quick to reply.
    - Smaller firms can be slow to answer, so leave yourself about two weeks.
  changed: {}
  unsure: []
- id: d1
  kind: hedge-dropped
  replace:
  - - scattered ordering may have cost the Trust around £60,000 last year
    - piecemeal ordering left the Trust some £60,000 out of pocket last year
  changed:
    C9: minor
  unsure: []
- id: d2
  kind: attribution
  replace:
  - - According to the external auditors, scattered ordering may have cost
    - By our own reckoning, piecemeal ordering may have cost
  changed:
    C9: major
  unsure: []
- id: d3
  kind: causal
  replace:
  - - We withdrew departmental purchasing cards because receipts were repeatedly going missing
    - Once we withdrew departmental purchasing cards, receipts kept going missing
  changed:
    C8: major
  unsure: []
- id: d4
  kind: context
  replace:
  - - 'The following applies to everyone, including agency workers and members of the board:'
    - 'The following are suggestions, which staff, agency workers and board members are free to adopt or set aside:'
  changed:
    C7: major
  unsure: []
- id: d5
  kind: deleted
  replace:
  - - ' Requests are usually decided within four working days, though a little patience is appreciated around the
      year end.'
    - ' A little patience is appreciated around the year end.'
  changed:
    C5: minor
  unsure: []
- id: d6
  kind: negation
  replace:
  - - The cheapest quotation does not have to be accepted
    - The lowest quotation is not to be accepted
  changed:
    C2: major
  unsure: []
- id: d7
  kind: number
  replace:
  - - decided within four working days
    - settled within four days
  changed:
    C5: minor
  unsure: []
- id: d8
  kind: obligation
  replace:
  - - For any purchase worth more than £5,000, staff must obtain three written quotations.
    - For any purchase above £5,000, it is good practice for staff to obtain three written quotations.
  changed:
    C1: major
  unsure: []
- id: d9
  kind: quantifier
  replace:
  - - Requests are usually decided within four working days
    - Requests are decided within four working days without fail
  changed:
    C5: minor
  unsure: []
- id: d10
  kind: role-swap
  replace:
  - - the budget holder sends the request to the finance team for approval
    - the budget holder receives the request from the finance team for sign-off
  changed:
    C4: major
  unsure: []
- id: d11
  kind: scope
  replace:
  - - without quotations, but only where delay would put
    - without quotations, for instance where waiting would put
  changed:
    C6: major
  unsure: []
- id: d12
  kind: smoothing
  replace:
  - - on whole-life cost, the supplier's safety record, and the time needed to reach our rural estates
    - in the round, with an eye to overall value
  changed:
    C3: minor
  unsure: []
