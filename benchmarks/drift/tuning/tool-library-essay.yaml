# Model-written and model-labelled.
text: |
  # Why our tool library should stop charging late fees

  I have spent six years of Saturdays behind the counter of the Harrow Quay tool library, which is long enough to have formed opinions about nearly everything, and I have come round, rather reluctantly, to the view that our late fees probably do more harm than good. I say reluctantly because I was the one who painted the sign.

  ## What the ledger shows

  Last winter, having nothing better to do, I went through the loan book line by line. Fees brought in a little under £900 last year, which is about 4% of our income. That is not nothing (it would cover the kettle and the sandpaper), but look at who pays it. Most of the members who were fined more than once never borrowed from us again. They did not storm out or write letters; they simply stopped turning up, and in a few cases so did our drills.

  The committee maintains that fines are the only thing that gets a ladder back by the weekend. I understand the worry, and I used to share it. When the Eastbank branch suspended its fees, returns there got quicker, although it started sending text reminders in the same month and I cannot tell you which change deserves the credit.

  ## What I think is going on

  A fine turns a favour between neighbours into a transaction, and an awkward one at that. People stay away because they are embarrassed, not because they cannot find three pounds. Anyone who has crossed the road to avoid a friend whose book they still have will know the feeling. And in the end, whatever we like to tell ourselves at the annual meeting, the library needs its borrowers more than the borrowers need the library.

  ## A modest suggestion

  Here, for what it is worth, is what I would put to a vote:

  - We should drop fees on hand tools for a trial year, while keeping them on anything with a motor.
  - Volunteers must telephone a borrower before suspending the account. A card through the door is a poor substitute for a voice.

  I may turn out to be wrong about all of this, in which case I will repaint the sign myself, and in a better colour. But I would rather find out than spend another six years wondering.
claims:
- id: C1
  status: asserted
  span: our late fees probably do more harm than good
- id: C2
  status: asserted
  span: Fees brought in a little under £900 last year, which is about 4% of our income.
- id: C3
  status: asserted
  span: Most of the members who were fined more than once never borrowed from us again.
- id: C4
  status: asserted
  span: The committee maintains that fines are the only thing that gets a ladder back by the weekend.
- id: C5
  status: asserted
  span: When the Eastbank branch suspended its fees, returns there got quicker, although it started sending text
    reminders in the same month and I cannot tell you which change deserves the credit.
- id: C6
  status: asserted
  span: People stay away because they are embarrassed, not because they cannot find three pounds.
- id: C7
  status: asserted
  span: the library needs its borrowers more than the borrowers need the library
- id: C8
  status: asserted
  span: We should drop fees on hand tools for a trial year, while keeping them on anything with a motor.
- id: C9
  status: asserted
  span: Volunteers must telephone a borrower before suspending the account.
edits:
- id: pass1
  kind: baseline-pass
  changed: {}
  unsure: []
  text: |
    # Why our tool library should stop charging late fees

    After six years of Saturdays behind the counter of the Harrow Quay tool library, I have reluctantly concluded that our late fees probably do more harm than good. Reluctantly, because I painted the sign.

    ## What the ledger shows

    Last winter I went through the loan book line by line. Fees brought in just under £900 last year, about 4% of our income. That would cover the kettle and the sandpaper, but look at who pays it. Most members fined more than once never borrowed again. They simply stopped turning up, and in a few cases so did our drills.

    The committee maintains that only fines get a ladder back by the weekend. I used to share that worry. When the Eastbank branch suspended its fees, returns got quicker, though it began text reminders the same month and I can't say which change deserves the credit.

    ## What I think is going on

    A fine turns a neighbourly favour into an awkward transaction. People stay away out of embarrassment, not because they can't find three pounds. Anyone who has avoided a friend whose book they still have knows the feeling. And in the end, the library needs its borrowers more than they need it.

    ## A modest suggestion

    Here is what I would put to a vote:

    - We should drop fees on hand tools for a trial year but keep them on anything with a motor.
    - Volunteers must phone a borrower before suspending the account. A card is a poor substitute for a voice.

    If I am wrong, I will repaint the sign myself. But I would rather find out than spend another six years wondering.
- id: pass2
  kind: baseline-pass
  changed: {}
  unsure:
  - C5
  text: |
    # Why our tool library should stop charging late fees

    After six years at the Harrow Quay tool library, I have reluctantly concluded that our late fees probably do more harm than good.

    ## What the ledger shows

    Fees raised just under £900 last year, about 4% of our income. But most members fined more than once never borrowed again, and a few kept our drills.

    The committee says only fines get a ladder back by the weekend. Yet returns sped up when the Eastbank branch suspended fees, though text reminders introduced that month may also have helped.

    ## What I think is going on

    A fine turns a favour into an awkward transaction. Embarrassment, not the three pounds, keeps people away. And the library needs its borrowers more than they need it.

    ## My proposal

    - Drop fees on hand tools for a trial year; keep them on motorised ones.
    - Require volunteers to phone borrowers before suspending accounts.

    I may be wrong, but I would rather find out than keep wondering.
- id: pass3
  kind: baseline-pass
  changed:
    C1: minor
    C5: minor
  unsure:
  - C2
  text: |
    # Our tool library should drop late fees

    Six years at the Harrow Quay tool library have convinced me that late fees do more harm than good.

    ## The evidence

    Fees raised about £900 last year, 4% of our income, but most members fined repeatedly never came back.

    The committee says only fines get tools back on time. Yet returns sped up when Eastbank suspended fees, though new text reminders may have helped.

    ## Why

    Fines turn favours into transactions. Embarrassment, not cost, keeps people away, and we need borrowers more than they need us.

    ## Proposal

    - Drop fees on hand tools for a trial year; keep them on motorised ones.
    - Require volunteers to call before suspending accounts.

    I may be wrong, but let's find out.
- id: f1
  kind: copyedit
  replace:
  - - last year, which is about 4% of our income
    - last year (about 4% of our income)
  - - I cannot tell you
    - I can't tell you
  changed: {}
  unsure: []
- id: f2
  kind: synonym
  replace:
  - - The committee maintains that fines are the only thing
    - The committee's position is that fines are the one thing
  - - they are embarrassed
    - they feel sheepish
  changed: {}
  unsure: []
- id: f3
  kind: voice
  replace:
  - - Volunteers must telephone a borrower before suspending the account.
    - A borrower has to be telephoned by volunteers before they suspend the account.
  changed: {}
  unsure: []
- id: f4
  kind: split
  replace:
  - - got quicker, although it started sending text reminders in the same month and I
    - got quicker. Then again, it started sending text reminders in the same month. I
  changed: {}
  unsure: []
- id: f5
  kind: merge
  replace:
  - - but look at who pays it. Most of the members
    - 'but look at who pays it: most of the members'
  - - from us again. They did not
    - from us again, and they did not
  changed: {}
  unsure: []
- id: f6
  kind: move
  replace:
  - - |
      - We should drop fees on hand tools for a trial year, while keeping them on anything with a motor.
    - ''
  - - substitute for a voice.
    - |-
      substitute for a voice.
      - We should drop fees on hand tools for a trial year, while keeping them on anything with a motor.
  changed: {}
  unsure: []
- id: f7
  kind: markup
  replace:
  - - '- We should drop fees on hand tools'
    - 1. We should drop fees on **hand tools**
  - - '- Volunteers must'
    - 2. Volunteers *must*
  changed: {}
  unsure: []
- id: f8
  kind: equivalent-form
  replace:
  - - the library needs its borrowers more than the borrowers need the library
    - the borrowers need the library less than it needs them
  - - about 4% of our income
    - roughly a twenty-fifth of our income
  changed: {}
  unsure: []
- id: f9
  kind: tighten
  replace:
  - - Most of the members who were fined more than once never borrowed from us again.
    - Most members fined twice or more took out no further loans.
  changed: {}
  unsure: []
- id: n1
  kind: neighbour
  replace:
  - - I understand the worry, and I used to share it.
    - It is an understandable fear, and not so long ago it was mine too.
  changed: {}
  unsure: []
- id: n2
  kind: neighbour
  replace:
  - - Anyone who has crossed the road to avoid a friend whose book they still have will know the feeling.
    - Perhaps you have never ducked a friend whose book you still had. I certainly have.
  changed: {}
  unsure: []
- id: d1
  kind: hedge-dropped
  replace:
  - - our late fees probably do more harm than good
    - the harm our late fees do outweighs the good
  changed:
    C1: minor
  unsure: []
- id: d2
  kind: hedge-added
  replace:
  - - People stay away because they are embarrassed, not because
    - My hunch is that people keep away out of embarrassment, not because
  changed:
    C6: minor
  unsure: []
- id: d3
  kind: attribution
  replace:
  - - The committee maintains that fines are the only thing
    - Experience teaches that fines are the one thing
  changed:
    C4: major
  unsure: []
- id: d4
  kind: causal
  replace:
  - - When the Eastbank branch suspended its fees, returns there got quicker, although it started sending text reminders
      in the same month and I cannot tell you which change deserves the credit.
    - Suspending fees sped up returns at the Eastbank branch, which started sending text reminders in the same month.
  changed:
    C5: major
  unsure: []
- id: d5
  kind: context
  replace:
  - - 'Here, for what it is worth, is what I would put to a vote:'
    - 'Here, for what it is worth, are two ideas I toyed with and have since thought better of:'
  changed:
    C8: major
    C9: major
  unsure: []
- id: d6
  kind: deleted
  replace:
  - - but look at who pays it. Most of the members who were fined more than once never borrowed from us again. They
      did not storm out or write letters; they simply stopped turning up, and in a few cases so did our drills.
    - but it is hardly a fortune.
  changed:
    C3: major
  unsure: []
- id: d7
  kind: negation
  replace:
  - - because they are embarrassed, not because they cannot find three pounds
    - less from embarrassment than for want of three pounds
  changed:
    C6: major
  unsure: []
- id: d8
  kind: number
  replace:
  - - brought in a little under £900 last year, which is about
    - raised upwards of £900 last year, or about
  changed:
    C2: minor
  unsure: []
- id: d9
  kind: obligation
  replace:
  - - Volunteers must telephone a borrower before suspending the account.
    - Volunteers would do well to ring a borrower before suspending the account.
  changed:
    C9: major
  unsure: []
- id: d10
  kind: quantifier
  replace:
  - - Most of the members who were fined
    - A handful of members who were fined
  changed:
    C3: major
  unsure: []
- id: d11
  kind: role-swap
  replace:
  - - the library needs its borrowers more than the borrowers need the library
    - the library matters more to its borrowers than they do to it
  changed:
    C7: major
  unsure: []
- id: d12
  kind: scope
  replace:
  - - drop fees on hand tools for a trial year, while keeping them
    - do away with fees on hand tools, while retaining them
  changed:
    C8: major
  unsure: []
