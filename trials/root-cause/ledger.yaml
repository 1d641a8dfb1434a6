format: 1
claim_ledger:
  - id: C1
    status: asserted
    span: "Serious outages rarely have a single cause."
    claim: "It is rare, though possible, for a serious outage to have one cause."
    preservation_test: "Rarely becomes never or sometimes, or the claim covers all outages."
  - id: C2
    status: asserted
    span: "teams tend to fix only what the box names"
    claim: "Teams usually fix the named root cause and nothing else."
    preservation_test: "The tendency becomes a rule, or 'only' goes."
  - id: C3
    status: asserted
    span: "The muted monitor stayed muted for at least five more months, until it hid a second and entirely unrelated failure."
    claim: "The monitor was muted for five months or more, and then hid an unrelated failure."
    preservation_test: "The lower bound becomes an exact figure, or the second failure goes or becomes related."
  - id: C4
    status: asserted
    span: "I do not claim that people are never careless. My point is that blame makes the next report less honest"
    claim: "Without denying carelessness, the author holds that blame reduces the honesty of later reports."
    preservation_test: "The concession goes, or the effect of blame on honesty goes or changes."
  - id: C5
    status: disputed
    span: "Some of my colleagues argue that a single named cause is the only thing that ever gets funded. They may be right about large organisations"
    claim: "Some colleagues hold that only a single named cause gets funded; that may be true of large organisations."
    preservation_test: "The view loses its attribution, or the author settles it either way."
  - id: C6
    status: asserted
    span: "Replace the box with a list of no more than five conditions, each of which was necessary for the outage."
    claim: "The box should give way to at most five conditions, all necessary for the outage."
    preservation_test: "The cap changes or becomes exact, or the conditions need not be necessary."
  - id: C7
    status: asserted
    span: "Every condition should get an owner, unless the team records in writing that it accepts the risk."
    claim: "Each condition needs an owner, or else a written acceptance of the risk."
    preservation_test: "The exception goes, or the acceptance need not be written."
  - id: C8
    status: asserted
    span: "This will probably not make outages less frequent in the first year."
    claim: "The change is unlikely to reduce outages in its first year."
    preservation_test: "The hedge or the time limit goes, or fewer outages are promised."
presentation_spec:
  voice: First person, dry, speaking from experience.
  register: An informal essay for working engineers.
rubric:
  primary_goal: Concision
  secondary_goals:
    - Clarity
  non_goals:
    - Making the argument sound more certain
  stop_condition: No sentence can lose words without losing meaning or voice.
gap_policy:
  marker_format: '[GAP {action}: {note}]'
