"""Words by which one sentence takes back, limits or disowns another."""

import re

_DISOWNS = r"""
    myths? | misconceptions? | fallac(?:y|ies) | mistake(?:n|nly)? | wrong(?:ly)? | false(?:ly)?(?![ ](?:posi|nega)) | untrue
  | incorrect(?:ly)? | misleading | inaccurate | overstate[sd]? | exaggerat\w+ | debunked | refuted | disproven? | disproved | discredited
  | retracted | withdrawn | revoked | rescinded | repealed | superseded | obsolete | outdated | out[ ]of[ ]date | abandoned | rejected
  | no[ ]longer | not[ ](?:true|the[ ]case|binding|enforced|guaranteed|in[ ](?:force|effect)) | non-?binding | non-normative
  | aspiration(?:s|al)? | hypothetical(?:ly)? | speculat\w+ | rumou?r(?:s|ed)? | unverified | unconfirmed | unproven | fiction(?:al)?
  | illustrat(?:ive|ion[ ]only) | disregard | tempting | suspended
"""
_FRAMES = rf"""{_DISOWNS}
  | deprecated | legacy | former(?:ly)? | previous(?:ly)? | historical | archived | old | past | draft | proposed | proposals? | planned
  | future | wish[ ]?list | ideas | roadmap | tentative | non-goals? | out[ ]of[ ]scope | not[ ]yet | optional | suggest(?:ed|ions?)
  | alternatives | anti-?patterns? | unsupported | open[ ]questions | imagine | suppose | in[ ]theory | ideally | used[ ]to(?![ ]\w+[ ]the)
  | (?:some|many|critics|others|people|skeptics|opponents|vendors?)[ ](?:\w+[ ])?(?:say|claim|argue|believe|think|assume)s?
  | (?:none|neither)[ ]of | (?:do|does|did|will|can)[ ]?(?:not|n't)[ ](?:\w+[ ])?(?:apply|hold|promise|guarantee|claim|believe|follow)
  | (?:applies|apply)[ ]only | only[ ]appl(?:y|ies)
"""
_RETRACTS = rf"""{_DISOWNS}
  | however | nevertheless | nonetheless | that[ ]said | even[ ]so | in[ ](?:practice|reality|truth) | on[ ]the[ ]contrary | actually
  | ^but | ^yet | though | turn(?:s|ed)[ ]out | (?:has|have)[ ]since
  | except(?:ions?)? | exempt\w* | waive[sdr]? | overrid(?:e|es|den) | overrule[sd]? | bypass(?:ed)? | skip(?:ped)? | ignored? | opt[ ]out
  | excluded? | excludes | reserves?[ ]the[ ]right | at[ ](?:\w+[ ]){{1,2}}discretion | optional | voluntary | best[- ]effort
  | (?:applies|apply|holds?|true|valid)[ ]only | only[ ](?:appl(?:y|ies)|holds?|if|when|for)
  | (?:not|n't|never)[ ](?:\w+[ ])?(?:apply|hold|replicated?|reproduced?|required|necessary|needed|mandatory|enforced?)
  | (?:not|no|than)[ ](?:an?[ ])?(?:\w+[ ])?(?:guarantees?|promises?|commitments?|requirements?|rules?|obligations?|evidence)
  | (?:only|just|merely)[ ](?:an?|the|our|one)[ ](?:\w+[ ])?(?:target|goal|guideline|suggestion|estimate|guess|default|example|opinion|view|hypothesis)
  | (?:better|instead|rather|actually)[ ]explained | art[ei]facts?[ ]of | coincidence | confound\w* | due[ ]to[ ]chance
  | ^(?:this|that|these|those|it|such)\b.{{0,60}}?\b(?:only|merely|not|never|rarely|seldom|unless)
  | (?:i|we)[ ](?:\w+[ ])?(?:doubt|disagree|reject)
"""


def frames(text: str) -> list[str]:
    """Words in a heading or lead-in under which a statement is not the author's present commitment."""
    return _find(_FRAMES, text)


def retractions(text: str) -> list[str]:
    """Words in a sentence that go back on what came before it."""
    return _find(_RETRACTS, text)


def _find(pattern: str, text: str) -> list[str]:
    return re.findall(rf"\b(?:{pattern})\b", text, re.VERBOSE | re.IGNORECASE)
