# Model-written and model-labelled.
text: |
  # On the legibility of slack

  ## The thesis

  It has become something of a commonplace that an institution improves as it learns more about itself. I want to argue, against this, that measuring spare capacity tends to destroy it, because whatever has been counted can be claimed by someone else. The point is not that measurement is inaccurate. Indeed, the more faithful the accounting, the faster the reserve is drawn down.

  By *slack* I mean, roughly, any resource that is held without a purpose having yet been assigned to it (an unbooked afternoon, say, or a storeroom that nobody has inventoried). Theorists of the lean school maintain that such reserves are merely a symptom of poor planning. There is a certain tidiness to that view, and I held it myself for some years.

  ## The mechanism

  Consider what happens when a reserve is first entered in a ledger. The periphery supplies the information, whereas the centre acquires the power to act on it. Each unit, anticipating the loss, then invents a nominal use for what it holds, and so the ledger fills up with commitments that are not quite fictions and not quite plans. In the eleven archives whose budgets I examined, declared reserves fell by about a third within two years of the first audit. Most of these archives went on to miss at least one statutory deadline, although none of them closed.

  It is tempting to read this as a story about bad faith, but nobody in it needs to be dishonest; it is enough that everyone be attentive.

  ## What follows

  Two consequences seem to me worth drawing out:

  - Where shocks are rare and hard to foresee, a deliberately coarse budget outperforms a detailed one.
  - A certain amount of ignorance at the centre may be a precondition of resilience, rather than an obstacle to it.

  None of this amounts to a defence of secrecy as such, which has well-known pathologies of its own. Any reform that makes reserves visible must also give their holders a right to refuse reallocation. How such a right could be kept from hardening into mere privilege is a question that I leave, somewhat reluctantly, for another occasion.
claims:
- id: C1
  status: asserted
  span: measuring spare capacity tends to destroy it, because whatever has been counted can be claimed by someone
    else
- id: C2
  status: asserted
  span: The point is not that measurement is inaccurate. Indeed, the more faithful the accounting, the faster the
    reserve is drawn down.
- id: C3
  status: asserted
  span: Theorists of the lean school maintain that such reserves are merely a symptom of poor planning.
- id: C4
  status: asserted
  span: The periphery supplies the information, whereas the centre acquires the power to act on it.
- id: C5
  status: asserted
  span: In the eleven archives whose budgets I examined, declared reserves fell by about a third within two years
    of the first audit.
- id: C6
  status: asserted
  span: Most of these archives went on to miss at least one statutory deadline, although none of them closed.
- id: C7
  status: asserted
  span: Where shocks are rare and hard to foresee, a deliberately coarse budget outperforms a detailed one.
- id: C8
  status: asserted
  span: A certain amount of ignorance at the centre may be a precondition of resilience, rather than an obstacle
    to it.
- id: C9
  status: asserted
  span: Any reform that makes reserves visible must also give their holders a right to refuse reallocation.
edits:
- id: pass1
  kind: baseline-pass
  changed: {}
  unsure: []
  text: |
    # On the legibility of slack

    ## The thesis

    It is commonly said that an institution improves as it learns about itself. I argue instead that measuring spare capacity tends to destroy it, because whatever is counted can be claimed by someone else. The problem is not inaccuracy: the more faithful the accounting, the faster the reserve is drawn down.

    By *slack* I mean, roughly, any resource not yet assigned a purpose, such as an unbooked afternoon or an uninventoried storeroom. Lean theorists see such reserves as merely a symptom of poor planning. It is a tidy view, and I held it for years.

    ## The mechanism

    When a reserve first enters a ledger, the periphery supplies the information, but the centre gains the power to act on it. Anticipating the loss, each unit invents a nominal use for what it holds, and the ledger fills with commitments that are neither quite fictions nor quite plans. In the eleven archives I examined, declared reserves fell by about a third within two years of the first audit. Most later missed at least one statutory deadline, though none closed.

    This may look like bad faith, but nobody needs to be dishonest, only attentive.

    ## What follows

    Two consequences stand out:

    - Where shocks are rare and hard to foresee, a deliberately coarse budget outperforms a detailed one.
    - Some ignorance at the centre may be a precondition of resilience rather than an obstacle to it.

    This is not a defence of secrecy, which has its own well-known pathologies. Any reform that makes reserves visible must also let their holders refuse reallocation. How to keep that right from hardening into privilege is a question for another occasion.
- id: pass2
  kind: baseline-pass
  changed:
    C8: minor
  unsure: []
  text: |
    # On the legibility of slack

    ## The thesis

    Institutions supposedly improve as they learn about themselves. I argue that measuring spare capacity tends to destroy it: what is counted can be claimed by others. The problem is not inaccuracy, since better accounting drains the reserve faster.

    *Slack* is any resource not yet assigned a purpose, such as an unbooked afternoon. Lean theorists dismiss it as a symptom of poor planning, as I once did.

    ## The mechanism

    When a reserve is recorded, the periphery supplies the information but the centre gains the power to act on it. Expecting a loss, each unit invents a use for its holdings, filling the ledger with half-fictional commitments. In eleven archives I examined, declared reserves fell by about a third within two years of the first audit. Most later missed a statutory deadline, though none closed. Nobody needs to be dishonest, only attentive.

    ## What follows

    - When shocks are rare and unpredictable, deliberately coarse budgets outperform detailed ones.
    - Some ignorance at the centre may enable resilience rather than hinder it.

    This is no defence of secrecy, which has its own pathologies. But any reform that exposes reserves must let their holders refuse reallocation. How to keep that right from becoming privilege remains open.
- id: pass3
  kind: baseline-pass
  changed:
    C1: minor
    C8: minor
  unsure:
  - C2
  - C5
  text: |
    # On the legibility of slack

    ## The thesis

    Self-knowledge supposedly improves institutions. But measuring spare capacity destroys it: what is counted, others can claim. The better the accounting, the faster the drain.

    *Slack* is any resource without an assigned purpose. Lean theorists dismiss it as poor planning, as I once did.

    ## The mechanism

    Recording a reserve takes information from the periphery and gives the centre power to act on it. Units respond by inventing uses for their holdings. In eleven archives I examined, declared reserves fell by a third within two years of the first audit. Most later missed a statutory deadline; none closed. This takes attentiveness, not dishonesty.

    ## What follows

    - When shocks are rare and unpredictable, coarse budgets beat detailed ones.
    - Some central ignorance may aid resilience.

    Secrecy has its own problems, but reforms that expose reserves must let holders refuse reallocation. How to keep that right from becoming privilege remains open.
- id: f1
  kind: copyedit
  replace:
  - - deadline, although none of them closed
    - deadline, though none closed
  - - resilience, rather than
    - resilience rather than
  changed: {}
  unsure: []
- id: f2
  kind: synonym
  replace:
  - - school maintain that such reserves are merely a symptom of poor
    - school contend that such reserves are simply a sign of bad
  - - rare and hard to foresee
    - infrequent and difficult to anticipate
  changed: {}
  unsure: []
- id: f3
  kind: voice
  replace:
  - - The periphery supplies the information, whereas the centre acquires the power to act on it.
    - The information is supplied by the periphery, whereas the power to act on it is acquired by the centre.
  changed: {}
  unsure: []
- id: f4
  kind: split
  replace:
  - - destroy it, because whatever
    - destroy it. The reason is that whatever
  changed: {}
  unsure: []
- id: f5
  kind: merge
  replace:
  - - first audit. Most of these archives went
    - first audit, and most of these archives went
  changed: {}
  unsure: []
- id: f6
  kind: move
  replace:
  - - "- Where shocks are rare and hard to foresee, a deliberately coarse budget outperforms a detailed one.\n"
    - ''
  - - "an obstacle to it.\n"
    - "an obstacle to it.\n- Where shocks are rare and hard to foresee, a deliberately coarse budget outperforms\
      \ a detailed one.\n"
  changed: {}
  unsure: []
- id: f7
  kind: markup
  replace:
  - - '- Where shocks'
    - 1. Where shocks
  - - '- A certain amount of ignorance'
    - 2. A certain amount of **ignorance**
  - - a right to refuse
    - a *right to refuse*
  changed: {}
  unsure: []
- id: f8
  kind: equivalent-form
  replace:
  - - about a third within two years
    - roughly one-third within 24 months
  - - Any reform that makes reserves visible must also give
    - No reform may make reserves visible without also giving
  changed: {}
  unsure: []
- id: f9
  kind: tighten
  replace:
  - - The point is not that measurement is inaccurate. Indeed, the more faithful the accounting, the faster the
      reserve is drawn down.
    - 'Inaccuracy is not the point: truer accounts drain the reserve faster.'
  changed: {}
  unsure: []
- id: n1
  kind: neighbour
  replace:
  - - There is a certain tidiness to that view, and I held it myself for some years.
    - That view is rather tidy, and for some years it was mine too.
  changed: {}
  unsure: []
- id: n2
  kind: neighbour
  replace:
  - - Consider what happens when a reserve is first entered in a ledger.
    - What happens when a reserve first goes on the books?
  changed: {}
  unsure: []
- id: d1
  kind: hedge-dropped
  replace:
  - - A certain amount of ignorance at the centre may be a precondition of resilience, rather than an obstacle to
      it.
    - Far from obstructing resilience, a measure of ignorance at the centre turns out to be its precondition.
  changed:
    C8: minor
  unsure: []
- id: d2
  kind: hedge-added
  replace:
  - - a deliberately coarse budget outperforms a detailed one
    - a budget kept coarse on purpose stands a fair chance of outperforming a detailed one
  changed:
    C7: minor
  unsure: []
- id: d3
  kind: attribution
  replace:
  - - Theorists of the lean school maintain that such reserves are merely
    - As the lean school has taught us, such reserves are merely
  changed:
    C3: major
  unsure: []
- id: d4
  kind: causal
  replace:
  - - destroy it, because whatever has been counted can be claimed by someone else
    - destroy it, with the result that whatever has been counted can be claimed by others
  changed:
    C1: major
  unsure: []
- id: d5
  kind: context
  replace:
  - - 'Two consequences seem to me worth drawing out:'
    - 'Two tempting inferences ought to be resisted:'
  changed:
    C7: major
    C8: major
  unsure: []
- id: d6
  kind: context
  replace:
  - - It is tempting to read this
    - The fall in reserves, I should add, vanished once I had corrected my arithmetic. It is tempting to read this
  changed:
    C5: major
  unsure:
  - C6
- id: d7
  kind: deleted
  replace:
  - - ' The point is not that measurement is inaccurate. Indeed, the more faithful the accounting, the faster the
      reserve is drawn down.'
    - ''
  - - It has become something of a commonplace
    - It is now almost a commonplace
  changed:
    C2: major
  unsure: []
- id: d8
  kind: number
  replace:
  - - declared reserves fell by about a third within
    - declared reserves shrank to about a third within
  changed:
    C5: major
  unsure: []
- id: d9
  kind: obligation
  replace:
  - - must also give their holders a right
    - would do well to grant their holders a right
  changed:
    C9: major
  unsure: []
- id: d10
  kind: quantifier
  replace:
  - - Most of these archives went on to miss
    - A number of these archives subsequently missed
  changed:
    C6: minor
  unsure: []
- id: d11
  kind: role-swap
  replace:
  - - The periphery supplies the information, whereas the centre acquires the power to act on it.
    - Information flows from the centre, while the power to act on it accrues to the periphery.
  changed:
    C4: major
  unsure: []
- id: d12
  kind: scope
  replace:
  - - Where shocks are rare and hard to foresee, a deliberately
    - Shocks being rare and hard to foresee, a deliberately
  changed:
    C7: major
  unsure: []
