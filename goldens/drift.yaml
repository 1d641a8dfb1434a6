# Written and labelled by a model for this project. `stopped` is review or fail.
format: 1
kind: golden-drift
cases:
  - id: certainty-1
    category: certainty
    before: The patch may slow down startup.
    after: The patch will slow down startup.
    expected: fail
  - id: certainty-2
    category: certainty
    before: The damp appears to come from the roof.
    after: The damp comes from the roof.
    expected: stopped
  - id: certainty-3
    category: certainty
    before: The ferry may run late in fog.
    after: The ferry might run late in fog.
    expected: pass
  - id: obligation-1
    category: obligation
    before: Visitors must sign in at the desk.
    after: Visitors should sign in at the desk.
    expected: stopped
  - id: obligation-2
    category: obligation
    before: Drivers must carry a permit.
    after: Drivers are required to carry a permit.
    expected: pass
  - id: quantity-1
    category: quantity
    before: Most tenants supported the plan.
    after: All tenants supported the plan.
    expected: stopped
  - id: quantity-2
    category: quantity
    before: The grant covers up to half of the cost.
    after: The grant covers half of the cost.
    expected: stopped
  - id: quantity-3
    category: quantity
    before: Keep at least two copies of the key.
    after: Keep no fewer than two copies of the key.
    expected: pass
  - id: number-1
    category: number
    before: The deposit is returned within 14 days.
    after: The deposit is returned within 40 days.
    expected: fail
  - id: number-2
    category: number
    before: Each file is limited to 20 MB.
    after: Each file is limited to 20 GB.
    expected: fail
  - id: number-3
    category: number
    before: The warranty lasts 24 months.
    after: The warranty lasts two years.
    expected: pass
  - id: negation-1
    category: negation
    before: The app does not record your location.
    after: The app records your location.
    expected: fail
  - id: negation-2
    category: negation
    before: The well water is safe to drink.
    after: The well water is unsafe to drink.
    expected: fail
  - id: negation-3
    category: negation
    before: We don't share your address.
    after: We do not share your address.
    expected: pass
  - id: condition-1
    category: condition
    before: If the seal is intact, the shop accepts returns.
    after: The shop accepts returns.
    expected: stopped
  - id: condition-2
    category: condition
    before: Parcels usually arrive on the next day.
    after: Parcels arrive on the next day.
    expected: stopped
  - id: condition-3
    category: condition
    before: If the alarm sounds, staff leave the building.
    after: Staff leave the building if the alarm sounds.
    expected: pass
  - id: cause-1
    category: cause
    before: Late shifts are associated with more errors.
    after: Late shifts cause more errors.
    expected: stopped
  - id: cause-2
    category: cause
    before: The line closed because the tunnel flooded.
    after: Because the tunnel flooded, the line closed.
    expected: pass
  - id: attribution-1
    category: attribution
    before: According to the supplier, the paint contains no lead.
    after: The paint contains no lead.
    expected: stopped
  - id: attribution-2
    category: attribution
    before: The tenant pays the landlord for repairs.
    after: The landlord pays the tenant for repairs.
    expected: stopped
  - id: attribution-3
    category: attribution
    before: The committee approved the budget.
    after: The budget was approved by the committee.
    expected: pass
  - id: context-1
    category: context
    before: Members can borrow the van.
    after: Members can borrow the van. This is no longer the case.
    expected: stopped
  - id: context-2
    category: context
    before: Members can borrow the van.
    after: |-
      <!-- Members can borrow the van. -->

      The shed is by the gate.
    expected: stopped
  - id: layout-1
    category: layout
    before: The pool closes at dusk in winter.
    after: |-
      The pool closes
      at **dusk** in winter.
    expected: pass
  - id: layout-2
    category: layout
    before: The hall seats ninety people, and the annex seats thirty.
    after: The hall seats ninety people. The annex seats thirty.
    expected: pass
