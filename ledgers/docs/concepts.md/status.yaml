format: 1
claim_ledger:
  - id: approved-wording
    status: asserted
    span: "Every edit is judged against the approved wording, not against the previous commit."
    claim: "The approved wording is the measure."
    preservation_test: "The previous commit becomes the measure."
  - id: not-checked
    status: asserted
    span: "A check that could not run never counts as a pass."
    claim: "Not checked is never a pass."
    preservation_test: "Never is weakened."
  - id: ledger-edits
    status: asserted
    span: "Editing or deleting a ledger does not get a drift through without a recorded approval."
    claim: "The ledger cannot be edited around the gate."
    preservation_test: "Editing or deleting is left out."
  - id: private
    status: asserted
    span: "The gate sends no text anywhere."
    claim: "Documents stay on the machine."
    preservation_test: "An exception is added."
  - id: compatible
    status: asserted
    span: "A repository written by one release opens in every later release."
    claim: "Stored files stay readable."
    preservation_test: "It is limited to some releases."
  - id: unsigned
    status: asserted
    span: "An unsigned approval proves that a change was acknowledged, not who acknowledged it."
    claim: "Identity needs a signature."
    preservation_test: "An unsigned approval is said to prove identity."
