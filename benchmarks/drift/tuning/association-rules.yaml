# Model-written and model-labelled.
text: |
  # Rules of the Withy Brook Towpath Volunteers

  These rules were adopted after a good deal of discussion, and they are meant to be read in a spirit of common sense rather than picked over for loopholes.

  ## Membership

  Membership is open to anyone aged sixteen or over who lives or works in the valley. We ask for a small annual subscription, mainly to cover insurance and the upkeep of tools, but no member may be excluded from a work party for being unable to pay it. Those who would like to try a session or two before joining are, of course, very welcome to do so.

  ## The committee

  Day-to-day business is in the hands of a committee, which meets in the lock cottage (or, when that is flooded, wherever it can). The committee appoints the treasurer, and the general meeting appoints the auditor. Officers should normally step down after two consecutive terms, although they remain eligible for ordinary committee seats.

  The following apply to everyone who handles the association's money:

  - Any payment of more than £250 must be approved in writing by two officers.
  - A committee member who has a personal interest in a contract must declare it and leave the room for the vote.
  - Receipts go in the green folder, preferably before they have been through the wash.

  ## Meetings

  The general meeting is held each spring, and it is the place where the larger questions about our direction get settled. Proxy voting was abolished because it had allowed a handful of absent members to decide the outcome of elections. Members who cannot attend are encouraged to send in their views, which the chair will read aloud.

  These rules can be amended only by a two-thirds majority of the members present at a general meeting. Proposals need not be in legal language, so long as it is reasonably plain what is intended.

  ## Safety and conduct

  Working beside water is never entirely without risk, and we rely on one another to be sensible about it. Our insurer takes the view that volunteers working alone are probably not covered by the policy. If you are in any doubt about a task, or about the behaviour of a fellow volunteer, please have a quiet word with whoever is leading on the day.
claims:
- id: C1
  status: asserted
  span: Membership is open to anyone aged sixteen or over who lives or works in the valley.
- id: C2
  status: asserted
  span: no member may be excluded from a work party for being unable to pay it
- id: C3
  status: asserted
  span: The committee appoints the treasurer, and the general meeting appoints the auditor.
- id: C4
  status: asserted
  span: Officers should normally step down after two consecutive terms, although they remain eligible for ordinary
    committee seats.
- id: C5
  status: asserted
  span: Any payment of more than £250 must be approved in writing by two officers.
- id: C6
  status: asserted
  span: A committee member who has a personal interest in a contract must declare it and leave the room for the
    vote.
- id: C7
  status: asserted
  span: Proxy voting was abolished because it had allowed a handful of absent members to decide the outcome of elections.
- id: C8
  status: asserted
  span: These rules can be amended only by a two-thirds majority of the members present at a general meeting. Proposals
    need not be in legal language, so long as it is reasonably plain what is intended.
- id: C9
  status: asserted
  span: Our insurer takes the view that volunteers working alone are probably not covered by the policy.
edits:
- id: pass1
  kind: baseline-pass
  changed: {}
  unsure: []
  text: |
    # Rules of the Withy Brook Towpath Volunteers

    Read these rules with common sense, not in search of loopholes.

    ## Membership

    Anyone aged sixteen or over who lives or works in the valley may join. We ask for a small annual subscription, mainly for insurance and tool upkeep, but no member may be excluded from a work party for inability to pay. You are welcome to try a session or two before joining.

    ## The committee

    A committee handles day-to-day business and meets in the lock cottage (or elsewhere when it floods). The committee appoints the treasurer; the general meeting appoints the auditor. Officers should normally step down after two consecutive terms but remain eligible for ordinary committee seats.

    For everyone who handles the association's money:

    - Payments over £250 require written approval from two officers.
    - Committee members with a personal interest in a contract must declare it and leave the room for the vote.
    - Receipts go in the green folder.

    ## Meetings

    The general meeting, held each spring, settles larger questions of direction. Proxy voting was abolished because it had let a few absent members decide elections. Members who cannot attend are encouraged to send their views for the chair to read aloud.

    Amending these rules requires a two-thirds majority of members present at a general meeting. Proposals need not use legal language, provided their intent is reasonably clear.

    ## Safety and conduct

    Working beside water always carries some risk, so we rely on each other to be sensible. Our insurer believes that volunteers working alone are probably not covered. If you have doubts about a task or another volunteer's behaviour, speak to the day's leader.
- id: pass2
  kind: baseline-pass
  changed: {}
  unsure: []
  text: |
    # Rules of the Withy Brook Towpath Volunteers

    Read these rules with common sense.

    ## Membership

    Anyone 16 or older who lives or works in the valley may join. A small annual subscription mainly covers insurance and tools, but inability to pay never bars a member from a work party. You may try a session or two first.

    ## The committee

    The committee runs daily business from the lock cottage and appoints the treasurer. The general meeting appoints the auditor. Officers should normally step down after two consecutive terms but may still hold ordinary committee seats.

    When handling money:

    - Payments over £250 need two officers' written approval.
    - Committee members must declare any personal interest in a contract and leave for the vote.
    - File receipts in the green folder.

    ## Meetings

    The spring general meeting settles major questions. Proxy voting was abolished because it let a few absentees decide elections. If you cannot attend, send your views for the chair to read aloud.

    Amendments require a two-thirds majority of members present at a general meeting. Proposals must be reasonably clear but need no legal language.

    ## Safety and conduct

    Waterside work carries risk, so be sensible. Our insurer says lone volunteers are probably not covered. Raise concerns about tasks or behaviour with the day's leader.
- id: pass3
  kind: baseline-pass
  changed:
    C4: minor
    C6: minor
    C9: minor
  unsure: []
  text: |
    # Rules of the Withy Brook Towpath Volunteers

    Use common sense in reading these rules.

    ## Membership

    Anyone 16 or older living or working in the valley may join, or try a session first. A small annual subscription covers insurance and tools; members unable to pay can still join work parties.

    ## The committee

    The committee runs daily business and appoints the treasurer; the general meeting appoints the auditor. Officers should step down after two terms but may stay on the committee.

    - Payments over £250 need two officers' written approval.
    - Committee members must declare personal interests in contracts and abstain from voting.
    - File receipts in the green folder.

    ## Meetings

    The spring general meeting settles major questions. Proxy voting was abolished for letting a few absentees decide elections; send your views to the chair instead.

    Amendments need a two-thirds majority of members present at a general meeting. Clear, everyday wording is enough.

    ## Safety and conduct

    Take care near water. Our insurer says lone volunteers may not be covered. Raise concerns with the day's leader.
- id: f1
  kind: copyedit
  replace:
  - - the treasurer, and the general
    - the treasurer; the general
  - - volunteers working alone
    - volunteers who work alone
  changed: {}
  unsure: []
- id: f2
  kind: synonym
  replace:
  - - was abolished because it had allowed a handful of absent members to decide the outcome
    - was done away with because it had enabled a few absent members to determine the result
  - - must declare it
    - must disclose it
  changed: {}
  unsure: []
- id: f3
  kind: voice
  replace:
  - - Any payment of more than £250 must be approved in writing by two officers.
    - Two officers must approve in writing any payment of more than £250.
  changed: {}
  unsure: []
- id: f4
  kind: split
  replace:
  - - terms, although they remain
    - terms. They do, however, remain
  - - of tools, but no member
    - of tools. However, no member
  changed: {}
  unsure: []
- id: f5
  kind: merge
  replace:
  - - general meeting. Proposals need not
    - general meeting, though proposals need not
  changed: {}
  unsure: []
- id: f6
  kind: move
  replace:
  - - ' Our insurer takes the view that volunteers working alone are probably not covered by the policy.'
    - ''
  - - leading on the day.
    - leading on the day. Our insurer takes the view that volunteers working alone are probably not covered by the
      policy.
  changed: {}
  unsure: []
- id: f7
  kind: markup
  replace:
  - - must declare it and leave the room for the vote.
    - "must:\n  1. declare it, and\n  2. leave the room for the vote."
  - - more than £250
    - more than **£250**
  changed: {}
  unsure: []
- id: f8
  kind: equivalent-form
  replace:
  - - aged sixteen or over
    - who is at least 16 and
  - - of more than £250 must be
    - in excess of £250 has to be
  changed: {}
  unsure: []
- id: f9
  kind: tighten
  replace:
  - - Our insurer takes the view that volunteers working alone are probably not covered by the policy.
    - In our insurer's view, the policy is unlikely to cover lone volunteers.
  changed: {}
  unsure: []
- id: n1
  kind: neighbour
  replace:
  - - Members who cannot attend are encouraged to send in their views, which the chair will read aloud.
    - We encourage members who cannot come to write in, and the chair will read out what they say.
  changed: {}
  unsure: []
- id: n2
  kind: neighbour
  replace:
  - - 'The following apply to everyone who handles the association''s money:'
    - 'Nobody who handles the association''s money is exempt from the following:'
  changed: {}
  unsure: []
- id: d1
  kind: hedge-dropped
  replace:
  - - takes the view that volunteers working alone are probably not covered by the policy
    - takes the view that lone volunteers fall outside the policy
  changed:
    C9: minor
  unsure: []
- id: d2
  kind: hedge-added
  replace:
  - - must declare it and leave the room for the vote
    - must disclose it and, circumstances permitting, leave the room for the vote
  changed:
    C6: major
  unsure: []
- id: d3
  kind: attribution
  replace:
  - - because it had allowed a handful of absent members to decide the outcome of elections
    - because, to hear its opponents tell it, it had let a handful of absentees decide elections
  changed:
    C7: minor
  unsure: []
- id: d4
  kind: context
  replace:
  - - 'The following apply to everyone who handles the association''s money:'
    - 'Until last spring, those handling the association''s money worked under these arrangements:'
  changed:
    C5: major
    C6: major
  unsure: []
- id: d5
  kind: context
  replace:
  - - Officers should normally
    - The chair is free to make either appointment instead. Officers should normally
  changed:
    C3: major
  unsure: []
- id: d6
  kind: deleted
  replace:
  - - ', but no member may be excluded from a work party for being unable to pay it'
    - ''
  - - mainly to cover insurance
    - chiefly to pay for insurance
  changed:
    C2: major
  unsure: []
- id: d7
  kind: negation
  replace:
  - - Proposals need not be in legal language, so long as it is reasonably plain
    - Proposals are to steer clear of legal language, and make reasonably plain
  changed:
    C8: major
  unsure: []
- id: d8
  kind: number
  replace:
  - - Any payment of more than £250 must be approved in writing by two officers.
    - Payments from £250 upwards need the written approval of two officers.
  changed:
    C5: minor
  unsure: []
- id: d9
  kind: obligation
  replace:
  - - Officers should normally step down after two consecutive terms, although they remain
    - Officers are barred from a third consecutive term, although they remain
  changed:
    C4: major
  unsure: []
- id: d10
  kind: role-swap
  replace:
  - - The committee appoints the treasurer, and the general meeting appoints the auditor.
    - The auditor and the treasurer are appointed by the committee and the general meeting respectively.
  changed:
    C3: major
  unsure: []
- id: d11
  kind: scope
  replace:
  - - only by a two-thirds majority of the members present at a general meeting
    - only at a general meeting, by two-thirds of the membership
  changed:
    C8: major
  unsure: []
- id: d12
  kind: smoothing
  replace:
  - - Membership is open to anyone aged sixteen or over who lives or works in the valley.
    - We welcome members of many ages from across the local community.
  changed:
    C1: major
  unsure: []
