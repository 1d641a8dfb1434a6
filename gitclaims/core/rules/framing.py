"""Words by which one sentence takes back, limits or disowns another."""

import re

_DISOWNS = r"""
    myths? | misconceptions? | fallac(?:y|ies) | (?:is|was|be|'s)[ ](?:an?[ ])?(?:\w+[ ])?(?:mistake|error)[ ]to
  | mistaken(?:ly)?
  | (?:is|was|are|were|be|'s|proved|been)[ ](?:\w+ly[ ])?(?:wrong|false|untrue|incorrect|misleading|inaccurate)
  | wrongly | falsely
  | overstate[sd]? | exaggerat\w+ | debunked | refuted | disproven? | disproved | discredited | unfounded
  | retracted | withdrawn | revoked | rescinded | repealed | superseded | obsolete | outdated | out[ ]of[ ]date
  | abandoned
  | no[ ]longer | (?:not|n't)[ ](?:true|the[ ]case|binding|guaranteed|in[ ](?:force|effect)) | non-?binding
  | non-normative
  | aspiration(?:s|al)? | hypothetical(?:ly)? | speculat\w+ | rumou?r(?:s|ed)? | unverified | unconfirmed | unproven
  | fiction(?:al)?
  | illustrat(?:ive|ion[ ]only) | disregard | tempting | on[ ]paper | used[ ]to[ ](?:be|think|believe|say)
  | (?:some|many|critics|others|people|skeptics|opponents|vendors?)[ ](?:\w+[ ])?
  (?:say|claim|argue|believe|think|assume)s?
  | (?:once|formerly|previously|commonly|often|widely)[ ](?:thought|believed|said|claimed|assumed)
"""
_FRAMES = rf"""{_DISOWNS}
  | deprecated | legacy | former(?:ly)? | previous(?:ly)? | historical | archived | old | past | draft | proposed
  | proposals? | planned
  | future | wish[ ]?list | ideas | roadmap | tentative | non-goals? | out[ ]of[ ]scope | not[ ]yet | optional
  | suggest(?:ed|ions?)
  | alternatives | anti-?patterns? | unsupported | open[ ]questions | imagine | suppose | in[ ]theory | ideally
  | until[ ](?:last|recently|\d{{4}}) | rejected | suspended
  | mistakes? | wrong | false | incorrect | (?:none|neither)[ ]of | (?:applies|apply)[ ]only | only[ ]appl(?:y|ies)
  | only$
  | (?:do|does|did|will|can)[ ]?(?:not|n't)[ ](?:\w+[ ])?(?:apply|hold|promise|guarantee|claim|believe|follow)
"""
_RETRACTS = rf"""{_DISOWNS}
  | in[ ](?:practice|reality|truth) | on[ ]the[ ]contrary | turn(?:s|ed)[ ]out | (?:has|have)[ ](?:not[ ])?since
  | except(?:ions?)? | exempt\w* | waive[sdr]? | overrid(?:e|es|den) | overrule[sd]? | opt[ ]out | suspended
  | reserves?[ ]the[ ]right | at[ ](?:\w+[ ]){{1,2}}discretion | best[- ]effort
  | (?:applies|apply|holds?|true|valid)[ ]only | only[ ](?:appl(?:y|ies)|holds?)
  | (?:not|n't|never|fail(?:s|ed)?[ ]to)[ ](?:\w+[ ])?(?:appl(?:y|ied)|h[oe]ld|replicated?|reproduced?|enforced?
  |borne[ ]out)
  | (?:not|no|than)[ ](?:an?[ ])?(?:\w+[ ])?(?:guarantees?|promises?|commitments?|requirements?|obligations?)
  | (?:only|just|merely)[ ](?:an?|the|our|one)[ ](?:\w+[ ])?(?:target|goal|guideline|suggestion|estimate|guess|default
  |opinion|hypothesis)
  | (?:better|instead|rather|actually)[ ]explained | art[ei]facts?[ ]of | coincidence | confound\w* | due[ ]to[ ]chance
  | (?:i|we)[ ](?:\w+[ ])?(?:doubt|disagree|reject)
"""
_QUALIFIES = r"""
    however | nevertheless | nonetheless | that[ ]said | even[ ]so | actually | ^but | ^yet | ^still | though
  | although | despite
  | bypass(?:ed)? | skip(?:ped)? | ignored? | excluded? | excludes | optional | voluntary | rejected | mistake
  | unless | instead
  | vanish(?:es|ed)? | disappear(?:s|ed)? | revers(?:ed|al) | overturned | corrected | stopped | ceased | lifted
  | relaxed | dropped | ended
  | chang(?:ed?|ing)[ ](?:\w+[ ])?(?:mind|view|this|that) | (?:falls?|lies?|are|is)[ ]outside | a[ ]different[ ]
  (?:story|matter)
  | official(?:ly)? | nominal(?:ly)? | formality | in[ ]name | rough[ ](?:guide|idea) | indicative | at[ ]least[,.]
  | nobody | no[ ]one
  | without[ ]notice | subject[ ]to | (?:also[ ])?extends?[ ]to | free[ ]to | limited[ ]to | restricted | depends[ ]on
  | only[ ](?:if|when|for) | (?:not|n't|no)[ ](?:\w+[ ])?(?:required|necessary|need(?:ed)?|mandatory|evidence)
  | need[ ]not
  | (?:this|that|these|those|it|they|such)\b[^.;]{0,60}?\b(?:only|merely|not|never|rarely|seldom|\w+n't)
"""
_SETTLES = r"""
    settled | resolved | prove[dn]? | confirm(?:s|ed) | establishe[sd] | consensus | conclusive(?:ly)? | undisputed
  | beyond[ ](?:doubt|dispute) | (?:is|are|was|were)[ ](?:right|correct) | (?:now|clearly)[ ](?:know|known|clear|agree)
"""


def disownings(text: str) -> list[str]:
    """Words that say of a statement that it is not so, or not the author's."""
    return _find(_DISOWNS, text)


def frames(text: str) -> list[str]:
    """Words in a heading or lead-in under which a statement is not the author's present commitment."""
    return _find(_FRAMES, text)


def retractions(text: str) -> list[str]:
    """Words in a sentence that go back on what came before it."""
    return _find(_RETRACTS, text)


def qualifications(text: str) -> list[str]:
    """Words that may limit what came before. Rewrites use them freely, so they count only in a wholly new sentence."""
    return _find(_QUALIFIES, text)


def settlements(text: str) -> list[str]:
    """Words that declare a dispute over."""
    return _find(_SETTLES, text)


def _find(pattern: str, text: str) -> list[str]:
    return re.findall(rf"(?:\b|(?=n't|'s))(?:{pattern})\b", text, re.VERBOSE | re.IGNORECASE)
