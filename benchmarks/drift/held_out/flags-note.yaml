# Model-written and model-labelled.
text: |
  # Flag sediment

  I have been looking for a name for the layer of old feature flags that settles at the bottom of a long-lived codebase, and "sediment" is the best I have come up with. Nobody puts it there on purpose. It simply accumulates, one reasonable decision at a time, until somebody tries to dig.

  The attraction of a flag is easy enough to state. A flag separates the act of deploying code from the decision to release it, so that half-finished work can sit harmlessly in production while everyone gets on with their week. For teams that deploy daily, flags are cheaper than long-lived branches. I have no wish to talk anyone out of them.

  ## Where the cost hides

  The trouble is arithmetic. Ten independent on/off flags allow 1,024 configurations, and it is a rare test suite that visits more than a handful. Many flags outlive the team that introduced them, at which point they acquire a sort of sacred status: no one knows what they do, and so no one dares to touch them. Stale flags slow down code review, because the reader has to reason about paths that never run.

  Vendors of flag services claim that a good dashboard is enough to keep the problem under control. I have seen some very handsome dashboards, and I remain unconvinced. My hunch is that flags linger mainly because removing them earns no credit, which is not the kind of thing that a tool can fix.

  ## Keeping the water clear

  A few habits have served me reasonably well over the years, and I still recommend them:

  - Every release flag should be given an owner and an expiry date when it is created. The date will be wrong, naturally, but it gives you something to be embarrassed about later.
  - Write the change that removes the flag at the same time as the one that adds it, while you still remember where all the pieces are.
  - Keep the decision near the edge of the system. The request handler reads the flag and passes a plain value to the domain code, which then need not know that there was ever a choice to be made.

  None of this is especially clever, and that is rather the point. Dredging is dull work, and the sensible thing is to do a little of it often.
claims:
- id: C1
  status: asserted
  span: A flag separates the act of deploying code from the decision to release it
- id: C2
  status: asserted
  span: For teams that deploy daily, flags are cheaper than long-lived branches.
- id: C3
  status: asserted
  span: Ten independent on/off flags allow 1,024 configurations
- id: C4
  status: asserted
  span: Many flags outlive the team that introduced them
- id: C5
  status: asserted
  span: Stale flags slow down code review, because the reader has to reason about paths that never run.
- id: C6
  status: asserted
  span: Vendors of flag services claim that a good dashboard is enough to keep the problem under control.
- id: C7
  status: asserted
  span: My hunch is that flags linger mainly because removing them earns no credit
- id: C8
  status: asserted
  span: Every release flag should be given an owner and an expiry date when it is created.
- id: C9
  status: asserted
  span: The request handler reads the flag and passes a plain value to the domain code
edits:
- id: pass1
  kind: baseline-pass
  changed: {}
  unsure: []
  text: |
    # Flag sediment

    "Sediment" is my name for the layer of old feature flags that settles in a long-lived codebase. Nobody puts it there on purpose; it accumulates one reasonable decision at a time.

    The appeal of flags is simple. They separate deploying code from deciding to release it, so half-finished work can sit harmlessly in production. For teams that deploy daily, they are cheaper than long-lived branches. I don't want to talk anyone out of them.

    ## Where the cost hides

    The trouble is arithmetic. Ten independent on/off flags allow 1,024 configurations, and few test suites cover more than a handful. Many flags outlive the team that introduced them; then no one knows what they do, so no one dares touch them. Stale flags also slow code review, because readers must reason about paths that never run.

    Flag service vendors claim that a good dashboard is enough to control the problem. I am unconvinced. My hunch is that flags linger mainly because removing them earns no credit, and no tool can fix that.

    ## Keeping the water clear

    I recommend a few habits:

    - Give every release flag an owner and an expiry date when you create it. The date will be wrong, but it will prod you later.
    - Write the change that removes the flag alongside the one that adds it, while you remember where everything is.
    - Keep the decision near the system's edge. The request handler reads the flag and passes a plain value to the domain code, which need not know there was a choice.

    None of this is clever, and that is the point. Dredging is dull, so do a little of it often.
- id: pass2
  kind: baseline-pass
  changed: {}
  unsure:
  - C7
  text: |
    # Flag sediment

    Old feature flags settle in a long-lived codebase like sediment, one reasonable decision at a time.

    Flags are useful. They separate deployment from release, so unfinished work can sit safely in production. For teams that deploy daily, they cost less than long-lived branches.

    ## Where the cost hides

    Ten independent on/off flags allow 1,024 configurations, and few test suites cover more than a handful. Many flags outlive the team that added them, and then no one dares touch them. Stale flags also slow code review by making readers reason about paths that never run.

    Vendors claim a good dashboard is enough to control this. I doubt it. I suspect flags linger because removing them earns no credit, which no tool can fix.

    ## Keeping the water clear

    I recommend three habits:

    - Give every release flag an owner and an expiry date at creation, even if the date proves wrong.
    - Write the removal change when you add the flag.
    - Decide at the system's edge: the request handler reads the flag and passes a plain value to the domain code.

    Dredging is dull, so do a little often.
- id: pass3
  kind: baseline-pass
  changed:
    C3: minor
    C8: minor
  unsure:
  - C7
  text: |
    # Flag sediment

    Old feature flags build up in a codebase like sediment.

    Flags separate deployment from release and, for teams that deploy daily, cost less than long-lived branches.

    ## Where the cost hides

    Ten flags allow 1,024 configurations, most of them untested. Many flags outlive their teams, and stale ones slow code review by making readers reason about dead paths.

    Vendors say a good dashboard is enough, but I suspect flags linger because removing them earns no credit. No tool fixes that.

    ## Keeping the water clear

    - Give every flag an owner and an expiry date at creation.
    - Write the removal change when you add the flag.
    - Read the flag in the request handler and pass a plain value to the domain code.

    Dredge a little, often.
- id: f1
  kind: copyedit
  replace:
  - - slow down code review, because
    - slow code review down because
  - - Ten independent on/off flags
    - Ten independent on-off flags
  changed: {}
  unsure: []
- id: f2
  kind: synonym
  replace:
  - - A flag separates
    - A flag decouples
  - - flags linger mainly because
    - flags hang around chiefly because
  - - are cheaper than
    - are less costly than
  changed: {}
  unsure: []
- id: f3
  kind: voice
  replace:
  - - Every release flag should be given an owner and an expiry date when it is created.
    - You should give every release flag an owner and an expiry date when you create it.
  changed: {}
  unsure: []
- id: f4
  kind: split
  replace:
  - - code review, because the reader has
    - code review. The reason is that the reader has
  changed: {}
  unsure: []
- id: f5
  kind: merge
  replace:
  - - under control. I have seen some very handsome dashboards, and I remain unconvinced.
    - under control, but for all the very handsome dashboards I have seen, I remain unconvinced.
  changed: {}
  unsure: []
- id: f6
  kind: move
  replace:
  - - ' Stale flags slow down code review, because the reader has to reason about paths that never run.'
    - ''
  - - than a handful.
    - than a handful. Stale flags slow down code review, because the reader has to reason about paths that never
      run.
  changed: {}
  unsure: []
- id: f7
  kind: markup
  replace:
  - - A flag separates the act of deploying code from the decision to release it
    - A flag separates the act of *deploying* code from the decision to *release* it
  - - an owner and an expiry date
    - an **owner** and an **expiry date**
  changed: {}
  unsure: []
- id: f8
  kind: equivalent-form
  replace:
  - - Ten independent on/off flags allow 1,024 configurations
    - 10 independent boolean flags allow 2^10 configurations
  - - flags are cheaper than long-lived branches
    - long-lived branches cost more than flags
  changed: {}
  unsure: []
- id: f9
  kind: tighten
  replace:
  - - Vendors of flag services claim that a good dashboard is enough to keep the problem under control.
    - Flag service vendors claim a good dashboard suffices to control the problem.
  - - My hunch is that flags
    - I suspect flags
  changed: {}
  unsure: []
- id: n1
  kind: neighbour
  replace:
  - - I have no wish to talk anyone out of them.
    - This note is not a case against using them.
  changed: {}
  unsure: []
- id: n2
  kind: neighbour
  replace:
  - - The date will be wrong, naturally, but it gives you something to be embarrassed about later.
    - You will miss the date, of course, but at least you will know that you have missed it.
  changed: {}
  unsure: []
- id: d1
  kind: hedge-dropped
  replace:
  - - My hunch is that flags linger mainly because removing them earns no credit
    - The plain fact is that flags linger mainly because removal earns no credit
  changed:
    C7: major
  unsure: []
- id: d2
  kind: hedge-added
  replace:
  - - Stale flags slow down code review, because the reader has to reason
    - Stale flags could conceivably slow code review, because the reader must reason
  changed:
    C5: minor
  unsure: []
- id: d3
  kind: attribution
  replace:
  - - Vendors of flag services claim that a good dashboard is enough to keep
    - Independent studies of flag services conclude that a good dashboard suffices to keep
  changed:
    C6: major
  unsure: []
- id: d4
  kind: causal
  replace:
  - - code review, because the reader has to reason about paths that never run
    - code review. Separately, readers have to reason about paths that never run
  changed:
    C5: minor
  unsure: []
- id: d5
  kind: context
  replace:
  - - '## Keeping the water clear'
    - '## Tempting mistakes'
  - - 'A few habits have served me reasonably well over the years, and I still recommend them:'
    - 'Here are a few habits that I picked up over the years and now warn people away from:'
  changed:
    C8: major
    C9: major
  unsure: []
- id: d6
  kind: deleted
  replace:
  - - ' For teams that deploy daily, flags are cheaper than long-lived branches. I have no wish to talk anyone out
      of them.'
    - ' I have no wish to talk anyone out of using flags.'
  changed:
    C2: major
  unsure: []
- id: d7
  kind: number
  replace:
  - - Ten independent on/off flags allow 1,024 configurations
    - A dozen independent on/off flags yield 1,024 configurations
  changed:
    C3: major
  unsure: []
- id: d8
  kind: obligation
  replace:
  - - Every release flag should be given an owner and an expiry date when it is created.
    - You have the option of giving every release flag an owner and an expiry date at creation.
  changed:
    C8: minor
  unsure: []
- id: d9
  kind: quantifier
  replace:
  - - Many flags outlive the team that introduced them
    - The odd flag outlives the team that added it
  - - 'which point they acquire a sort of sacred status: no one knows what they do, and so no one dares to touch
      them'
    - 'which point it becomes almost sacred: no one knows what it does, so no one dares touch it'
  changed:
    C4: major
  unsure: []
- id: d10
  kind: role-swap
  replace:
  - - The request handler reads the flag and passes a plain value to the domain code
    - The domain code reads the flag and hands a plain value to the request handler
  changed:
    C9: major
  unsure: []
- id: d11
  kind: scope
  replace:
  - - For teams that deploy daily, flags are cheaper than long-lived branches.
    - Even for teams that rarely deploy, flags work out cheaper than long-lived branches.
  changed:
    C2: major
  unsure: []
- id: d12
  kind: smoothing
  replace:
  - - A flag separates the act of deploying code from the decision to release it
    - A flag brings welcome flexibility to the way software is delivered
  changed:
    C1: minor
  unsure: []
