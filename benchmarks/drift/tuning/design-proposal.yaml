# Model-written and model-labelled.
text: |
  # Proposal: move meter ingestion to a durable queue

  ## Background

  At the moment every gateway writes its readings straight into the billing database, an arrangement that made perfectly good sense when we had forty gateways and makes rather less now that we have nine thousand. The March outage was caused by lock contention on the readings table, and it took the better part of a weekend to clean up. The field team believes that roughly 2% of readings were lost for good, though nobody has yet had the time to reconcile the logs.

  ## Proposed design

  We would put a durable queue (working name: Sluice) between the gateways and the database, with a small pool of writers draining it in batches. The moving parts are deliberately dull. The writers poll the coordinator for partition assignments, which keeps the coordinator simple enough to restart without ceremony.

  The design rests on the following guarantees:

  - A gateway must keep each reading on disk until the queue has acknowledged it.
  - Readings from a single meter are delivered in order. No ordering is guaranteed across meters.
  - Unprocessed messages are retained for at least 72 hours, which ought to see us through a long weekend.

  ## Expected benefits and costs

  We built a rough prototype over two afternoons, so the numbers here deserve the usual pinch of salt. On synthetic traffic, batching cut peak database load by about 60%. If that carries over to production, we could probably postpone the database upgrade until next year, which would come as welcome news to the people who hold the budget.

  There is, of course, a price to be paid, over and above having one more system to be woken up by. Most dashboards will tolerate the extra delay, but the leak alarm will not and has to stay on the direct path.

  ## Rollout

  We suggest starting with the northern district, where the gateways are newest and the support load is lightest, and running both paths side by side for a fortnight or so before going any further. Comments are welcome, especially from anyone who remembers why the original schema looks the way it does.
claims:
- id: C1
  status: asserted
  span: The March outage was caused by lock contention on the readings table
- id: C2
  status: asserted
  span: The field team believes that roughly 2% of readings were lost for good
- id: C3
  status: asserted
  span: The writers poll the coordinator for partition assignments
- id: C4
  status: asserted
  span: A gateway must keep each reading on disk until the queue has acknowledged it.
- id: C5
  status: asserted
  span: Readings from a single meter are delivered in order. No ordering is guaranteed across meters.
- id: C6
  status: asserted
  span: Unprocessed messages are retained for at least 72 hours
- id: C7
  status: asserted
  span: On synthetic traffic, batching cut peak database load by about 60%.
- id: C8
  status: asserted
  span: we could probably postpone the database upgrade until next year
- id: C9
  status: asserted
  span: Most dashboards will tolerate the extra delay, but the leak alarm will not and has to stay on the direct
    path.
edits:
- id: pass1
  kind: baseline-pass
  changed: {}
  unsure: []
  text: |
    # Proposal: move meter ingestion to a durable queue

    ## Background

    Every gateway writes readings directly to the billing database. That made sense with forty gateways, but less so with nine thousand. Lock contention on the readings table caused the March outage, which took most of a weekend to clean up. The field team believes roughly 2% of readings were permanently lost, though the logs have not been reconciled.

    ## Proposed design

    We would put a durable queue (Sluice) between the gateways and the database, drained in batches by a small pool of writers. Writers poll the coordinator for partition assignments, keeping it simple to restart.

    The design rests on three guarantees:

    - A gateway must keep each reading on disk until the queue acknowledges it.
    - Readings from one meter are delivered in order; ordering across meters is not guaranteed.
    - Unprocessed messages are kept for at least 72 hours, which should cover a long weekend.

    ## Expected benefits and costs

    These numbers come from a rough prototype, so treat them with caution. On synthetic traffic, batching cut peak database load by about 60%. If that holds in production, we could probably postpone the database upgrade until next year.

    The costs are another system to support and added delay. Most dashboards will tolerate the delay, but the leak alarm will not and must stay on the direct path.

    ## Rollout

    We suggest starting in the northern district, which has the newest gateways and lightest support load, and running both paths for about two weeks before expanding. Comments are welcome, especially on the original schema's history.
- id: pass2
  kind: baseline-pass
  changed: {}
  unsure: []
  text: |
    # Proposal: move meter ingestion to a durable queue

    ## Background

    Our nine thousand gateways write directly to the billing database. Lock contention on the readings table caused the March outage. The field team estimates that 2% of readings were permanently lost; the logs remain unreconciled.

    ## Design

    Add a durable queue (Sluice) between gateways and database, drained in batches by writers that poll the coordinator for partition assignments.

    Guarantees:

    - Gateways must keep each reading on disk until the queue acknowledges it.
    - Delivery order is guaranteed per meter, not across meters.
    - Unprocessed messages are kept at least 72 hours.

    ## Benefits and costs

    In a rough prototype, batching cut peak database load by about 60% on synthetic traffic. If that holds in production, we could likely defer the database upgrade to next year.

    The queue adds maintenance and delay. Most dashboards can tolerate the delay, but the leak alarm must stay on the direct path.

    ## Rollout

    Start in the northern district, running both paths for about two weeks before expanding. Comments welcome.
- id: pass3
  kind: baseline-pass
  changed:
    C2: minor
    C6: minor
    C7: minor
  unsure:
  - C3
  - C8
  text: |
    # Proposal: queue meter ingestion

    ## Background

    Nine thousand gateways write directly to the billing database. In March, lock contention on the readings table caused an outage that lost an estimated 2% of readings.

    ## Design

    Add a durable queue (Sluice), drained in batches by writers that poll the coordinator for partition assignments.

    - Gateways keep readings on disk until the queue acknowledges them.
    - Order is guaranteed per meter only.
    - Unprocessed messages are kept for 72 hours.

    ## Benefits and costs

    Batching cut peak database load by about 60% in a prototype. Similar production results could defer the database upgrade to next year.

    The queue adds maintenance and delay. Most dashboards can tolerate this, but the leak alarm must stay on the direct path.

    ## Rollout

    Run both paths in the northern district for two weeks, then expand.
- id: f1
  kind: copyedit
  replace:
  - - On synthetic traffic, batching cut peak database load by about 60%.
    - Batching cut peak database load by about 60 percent on synthetic traffic.
  changed: {}
  unsure: []
- id: f2
  kind: synonym
  replace:
  - - was caused by lock contention
    - stemmed from lock contention
  - - we could probably postpone
    - chances are we could put off
  changed: {}
  unsure: []
- id: f3
  kind: voice
  replace:
  - - The writers poll the coordinator for partition assignments
    - The coordinator is polled by the writers for partition assignments
  changed: {}
  unsure: []
- id: f4
  kind: split
  replace:
  - - extra delay, but the leak alarm will not and has to stay
    - extra delay. The leak alarm will not. It has to stay
  changed: {}
  unsure: []
- id: f5
  kind: merge
  replace:
  - - in order. No ordering is guaranteed across meters.
    - in order, with no such guarantee from one meter to another.
  changed: {}
  unsure: []
- id: f6
  kind: move
  replace:
  - - |
      - A gateway must keep each reading on disk until the queue has acknowledged it.
    - ''
  - - through a long weekend.
    - |-
      through a long weekend.
      - A gateway must keep each reading on disk until the queue has acknowledged it.
  changed: {}
  unsure: []
- id: f7
  kind: markup
  replace:
  - - '- A gateway must keep'
    - 1. A gateway **must** keep
  - - '- Readings from'
    - 2. Readings from
  - - '- Unprocessed'
    - 3. Unprocessed
  - - on the readings table
    - on the `readings` table
  changed: {}
  unsure: []
- id: f8
  kind: equivalent-form
  replace:
  - - for at least 72 hours
    - for a minimum of three days
  - - roughly 2% of readings
    - roughly one reading in fifty
  - - were lost for good
    - was lost for good
  changed: {}
  unsure: []
- id: f9
  kind: tighten
  replace:
  - - A gateway must keep each reading on disk until the queue has acknowledged it.
    - Gateways must hold every reading on disk pending the queue's acknowledgement.
  changed: {}
  unsure: []
- id: n1
  kind: neighbour
  replace:
  - - The moving parts are deliberately dull.
    - None of the moving parts is novel, and that is no accident.
  changed: {}
  unsure: []
- id: n2
  kind: neighbour
  replace:
  - - which would come as welcome news to the people who hold the budget
    - and the budget holders would hardly complain about that
  changed: {}
  unsure: []
- id: d1
  kind: hedge-dropped
  replace:
  - - we could probably postpone the database upgrade until next year
    - the database upgrade can safely wait until next year
  changed:
    C8: minor
  unsure: []
- id: d2
  kind: causal
  replace:
  - - was caused by lock contention on
    - came amid lock contention on
  changed:
    C1: major
  unsure: []
- id: d3
  kind: attribution
  replace:
  - - The field team believes that roughly 2% of readings were lost for good
    - All told, roughly 2% of readings were permanently lost
  changed:
    C2: major
  unsure: []
- id: d4
  kind: context
  replace:
  - - 'The design rests on the following guarantees:'
    - 'An earlier draft offered the following guarantees, which this design gives up:'
  changed:
    C4: major
    C5: major
    C6: major
  unsure: []
- id: d5
  kind: context
  replace:
  - - by about 60%.
    - by about 60%. A rerun with the counters fixed made that saving vanish.
  changed:
    C7: major
  unsure: []
- id: d6
  kind: smoothing
  replace:
  - - Most dashboards will tolerate the extra delay, but the leak alarm will not and has to stay on the direct path.
    - Dashboards and the leak alarm differ in their sensitivity to delay, which we will bear in mind.
  changed:
    C9: major
  unsure: []
- id: d7
  kind: negation
  replace:
  - - No ordering is guaranteed across meters.
    - The same goes for ordering across meters.
  changed:
    C5: major
  unsure: []
- id: d8
  kind: number
  replace:
  - - batching cut peak database load by about 60%
    - batching brought peak database load down to about 60%
  changed:
    C7: major
  unsure: []
- id: d9
  kind: obligation
  replace:
  - - A gateway must keep each reading on disk until the queue has acknowledged it.
    - A gateway is free to keep each reading on disk until the queue acknowledges it.
  changed:
    C4: major
  unsure: []
- id: d10
  kind: quantifier
  replace:
  - - Most dashboards will tolerate the extra delay, but
    - The dashboards will cope with the added delay, but
  changed:
    C9: minor
  unsure: []
- id: d11
  kind: role-swap
  replace:
  - - The writers poll the coordinator for partition assignments
    - The writers are polled by the coordinator for their partition assignments
  changed:
    C3: major
  unsure: []
- id: d12
  kind: scope
  replace:
  - - On synthetic traffic, batching cut peak
    - Whatever the traffic, batching cuts peak
  changed:
    C7: major
  unsure: []
