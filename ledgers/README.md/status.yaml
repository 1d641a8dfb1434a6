format: 1
claim_ledger:
  - id: approval
    status: asserted
    span: "Wording may change freely; a claim changes only with a recorded approval."
    claim: "Claims, unlike wording, need an approval to change."
    preservation_test: "The approval becomes optional, or is no longer recorded."
  - id: local
    status: asserted
    span: "It runs on your CPU, with no API key."
    claim: "The gate needs no hosted model."
    preservation_test: "A key or a server becomes necessary."
  - id: fallible
    status: asserted
    span: "It misses some drift and stops some faithful edits."
    claim: "The verifier errs in both directions."
    preservation_test: "Either kind of error is no longer admitted."
  - id: english
    status: asserted
    span: "In another language, a changed pinned sentence always goes to review."
    claim: "A changed claim that is not in English never passes."
    preservation_test: "It may pass, or the rule gains an exception."
  - id: enforcement
    status: asserted
    span: "Hooks can be skipped, so only CI enforces the gate."
    claim: "Hooks alone enforce nothing."
    preservation_test: "Hooks are presented as enforcement."
  - id: major-drift
    status: asserted
    span: "Major drift | 87%"
    context:
      - "The share of claims stopped, on model-labelled edits of five documents that tuning never saw:"
      - "Edit: Stopped"
    claim: "On held-out documents, 87% of major drifts are stopped."
    preservation_test: "The figure changes without a new measurement."
