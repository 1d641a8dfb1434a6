"""How sure a statement is, how binding, and whose it is."""

from gitclaims.core.rules.rule import Rule, Sense, Weight

NONE, HINT, FIRM = Weight.NONE, Weight.HINT, Weight.FIRM

_EVIDENCE = "evidence|results|data|findings|studies|reports|trials|analyses|experiments|observations|logs|figures"

CERTAINTY = Rule(
    "certainty",
    (
        Sense(
            "possible",
            r"may(?! \d)(?: well)?|might(?: well)?|could(?! not|n't)|perhaps|maybe|possibl[ey]|possibility"
            r"|potentially|potential(?= (?:for|to|of)\b)"
            r"|conceivabl[ey]|in principle|in theory|theoretically|hypothetical(?:ly)?|promis(?:e|ing)"
            r"(?= (?:for|in|as))"
            r"|(?:cannot|can't|not) (?:be )?(?:rule|exclude)d?(?: out)?",
            family="some",
            is_closed=True,
        ),
        Sense("prospective", r"potential|prospective|would-be", family="some"),
        Sense(
            "provisional",
            r"tentative(?:ly)?|preliminary|provisional(?:ly)?|putative(?:ly)?|speculative|anecdotal(?:ly)?",
        ),
        Sense(
            "able",
            r"can|could(?= not|n't)|(?:un)?able to|capable of|ability to|(?:allow|enable|let|permit)(?:s|ing)?",
            HINT,
            HINT,
            family="some",
        ),
        Sense(
            "at risk",
            r"(?:at )?risks?(?: of)?(?= \w+ing)|in danger of|(?:liable|prone|apt) to|chance (?:of|that)|threatens? to",
            HINT,
            HINT,
            family="some",
        ),
        Sense(
            "very probable",
            r"(?:very|highly|extremely|overwhelmingly) (?:likely|probabl[ey])|(?:almost|virtually|all but) certain"
            r"(?:ly)?"
            r"|strongly suggests?|in all (?:likelihood|probability)",
        ),
        Sense(
            "probable",
            r"(?:most )?(?<!more )(?<!less )(?<!as )likely|probabl[ey]|presum(?:ably|ed)|apparent(?:ly)?|arguably"
            r"|plausibl[ey]"
            r"|seem(?:s|ed|ingly)?|appear(?:s|ed)?(?= to| that| not| \w+(?:ly|ble|ive|al|ful|ed|ant|ent|er)\b)"
            r"|looks? (?:like|as if|to be)"
            r"|suggest(?:s|ive)|suggest(?:ed|ing)?(?= that)|(?<=, )suggesting|indicat(?:es?|ed|ing)(?= that)"
            r"|hint(?:s|ed|ing)? (?:at|that)"
            rf"|(?:{_EVIDENCE}) (?:suggest|indicate|point to|impl(?:y|ie))(?:s|d|ed)?|points? towards?"
            r"|(?:thought|believed|assumed|supposed|presumed|hypothesi[sz]ed|proposed|understood) to|suspect(?:s|ed)?"
            r"|(?:reason|grounds) to (?:think|believe|suspect|expect)|(?:some|limited|growing) evidence|on balance"
            r"|on the face of it|at first (?:sight|glance)|to all appearances|chances are",
            family="belief",
        ),
        Sense(
            "expected",
            r"expect(?:s|ed|ation)?|anticipate[sd]?|(?:projected|predicted|set|due|scheduled|on track) to"
            r"(?= be| [a-z]+ (?:by|in|on|next))"
            r"|forecast(?:s|ed)?",
            FIRM,
            HINT,
            family="belief",
        ),
        Sense(
            "compatible",
            r"(?:consistent|compatible|in line) with"
            r"(?=,| (?:the|an?|this) (?:hypothesis|idea|view|theory|role|effect))",
            family="belief",
        ),
        Sense("unlikely", r"unlikely|improbable|doubtful|not likely|doubts?(?= that| it| whether)", family="few"),
        Sense(
            "not certain",
            r"(?:(?<=not )|(?<=n't ))(?:\w+ )?(?:necessarily|automatically|inevitably|inherently|obviously|clearly)",
            family="not all",
            is_closed=True,
        ),
        Sense(
            "unknown",
            r"un(?:clear|known|certain|sure|proven|resolved|settled|tested)|disputed|contested|controversial"
            r"|debat(?:ed|able)"
            r"|inconclusive|open question|remains? (?:open|to be)",
            HINT,
            HINT,
        ),
        Sense(
            "certain",
            r"certainly|definitely|definitive(?:ly)?|undoubtedly|unquestionably|undeniably|inevitabl[ey]"
            r"|without (?:a )?doubt"
            r"|conclusive(?:ly)?|prove[sd]?(?= that| the| it| this)|proven|proof that"
            r"|well[- ](?:established|known|documented)"
            r"|establish(?:es|ed)?(?= that)|confirm(?:s|ed)?(?= that| the| an?\b)|guarantee[sd]?|ensures?"
            r"|(?:known|bound|sure|shown) to"
            r"|we know|it is clear",
            HINT,
            family="sure",
        ),
        Sense(
            "plain",
            r"clearly|obviously|of course|evidently|surely|necessarily|demonstrate[sd]?|turn(?:s|ed) out",
            NONE,
            HINT,
            "sure",
        ),
        Sense("future", r"will|won't|\w+'ll|going to", NONE, NONE),
        Sense("conditional", r"would", HINT, HINT),
    ),
)

OBLIGATION = Rule(
    "obligation",
    (
        Sense(
            "required",
            r"must|shall|(?:ha(?:ve|s|d|ving)|need(?:s|ed)?|required|obliged|obligated|undertakes?|agrees?) to"
            r"|mandatory|compulsory"
            r"|obligatory|(?:is|are) to(?= be \w+ed)",
            family="need",
            is_closed=True,
        ),
        Sense(
            "needed",
            r"requir(?:e[sd]?|ing|ements?)|need(?:s|ed|ing)?|necessary|essential|demands?|prerequisite|precondition"
            r"|indispensable",
            HINT,
            HINT,
            family="need",
        ),
        Sense(
            "not required",
            r"need(?= not|n't| no\b)|(?:(?<=not )|(?<=n't ))(?:have to|need to|required to|obliged to)",
            family="not all",
            is_closed=True,
        ),
        Sense("enough", r"sufficient|suffices?|enough|all it takes", HINT, HINT),
        Sense(
            "advised",
            r"should|ought to|recommend(?:s|ed|ation|ing)?|advis(?:e[sd]?|able)|encourage[sd]?(?= \w+ to| to)|urge[sd]?"
            r"|(?:is|it's) (?:best|wise|prudent|sensible|a good idea|good practice) to|prefer(?:ably|able)|ideally"
            r"|(?:we|i) suggest"
            r"|(?:asked|invited|requested) to|we ask|would do well to|(?:is|are) expected to(?! be| have)",
        ),
        Sense(
            "optional",
            r"optional(?:ly)?|(?:wish|want|choose|free|welcome) to|voluntar(?:y|ily)|discretion|consider(?= \w+ing)"
            r"|reserves? the right",
            HINT,
            HINT,
            family="some",
        ),
        Sense("useful", r"helpful|useful|desirable|beneficial|valuable|worthwhile", NONE, NONE),
        Sense(
            "permitted", r"allowed|permitted|entitled|eligible|authori[sz]ed|the right to", HINT, HINT, family="some"
        ),
        Sense("forbidden", r"prohibit(?:s|ed)?|forbid(?:s|den)?|banned|barred", HINT, HINT, family="need"),
        Sense("discouraged", r"discourage[sd]?|frowned upon|best avoided", HINT, HINT),
    ),
)

INTENT = Rule(
    "intent",
    (
        Sense(
            "intended",
            r"(?:intend(?:s|ed)?|meant|designed|developed|built|aim(?:s|ed|ing)?|plan(?:s|ned|ning)?"
            r"|hop(?:es?|ed|ing)|propose[sd]?"
            r"|seek(?:s|ing)?|sought|striv(?:es?|ing)|tr(?:y|ies|ied|ying)|attempt(?:s|ed|ing)?|endeavou?rs?"
            r"|aspires?|work) to"
            r"|intended|meant|designed for|(?:best|reasonable|every|good[- ]faith)[- ](?:efforts?|endeavou?rs|steps)"
            r"|do (?:our|their|its) best"
            r"|(?:goal|aim|intent|intention|purpose|plan|target|objective|hope) (?:is|was)|we propose",
        ),
    ),
)

ATTRIBUTION = Rule(
    "attribution",
    (
        Sense(
            "another's view",
            r"according to|reportedly|reputed(?:ly)?|rumou?red|(?:position|view|contention) is"
            r"|(?:sees?|regards?|views?|describes?)(?=(?: \w+){1,4} as )|alleged(?:ly)?|supposedly|purported(?:ly)?"
            r"|ostensibl[ey]|so-called"
            r"|(?:in|on|by) (?:his|her|their|its|this|that|the \w+'s?) (?:own )?"
            r"(?:view|opinion|account|telling|words|estimate|reckoning)"
            r"|(?:argue|posit|assert|contend|maintain|allege|propose|speculate|hypothesi[sz]e|believe|think|insist"
            r"|claim|feel|hold|warn)"
            r"(?:s|d|ed)?(?= that)|believes|thinks|argue[sd]?|arguing|posit(?:s|ed)|contend(?:s|ed)?|insist(?:s|ed)"
            r"|claimed|claims(?= \w+ \w+ \w+)|claims to"
            r"|said|says|(?<=s )(?:say|believe|think|claim|maintain)|say(?= that)|attribut(?:es?|ed)|perceived"
            r"|regarded as|considered(?= \w)",
            family="source",
        ),
        Sense(
            "a report",
            r"(?:self-)?reported(?:ly)?|reports? that|(?:state|write|conclude|observe|find|estimate|acknowledge"
            r"|admit|concede)"
            r"(?:s|d|ed|ted)?(?=,? that)|wrote|found(?= that| no| an? | \w+ (?:were|was|had))|concluding|told"
            r"|tells? us",
            family="source",
        ),
        Sense(
            "a remark",
            r"(?:note|show|mention|reveal|point)(?:s|d|ed|ing|n)?(?= (?:out )?that)|found|reports?",
            NONE,
            NONE,
            "source",
        ),
        Sense(
            "the author's view",
            r"(?:i|we)(?: (?:do|don't|also|still|now|would|really|strongly|tend to|have come to))?(?: not)? "
            r"(?:think|believe|feel|suspect|guess|argue|assume|understand|suppose|hypothesi[sz]e|reckon|contend"
            r"|consider|judge|imagine)"
            r"|(?:in|to|by|from|according to) (?:my|our) (?:own )?"
            r"(?:view|opinion|experience|understanding|knowledge|judge?ment|mind|assessment|reading|perspective"
            r"|estimate|count)"
            r"|to the best of (?:my|our) knowledge|(?:as|so) (?:far as )?(?:i|we) "
            r"(?:know|understand|see|can tell|can see|are aware|am aware)"
            r"|(?:my|our) (?:own )?(?:understanding|view|guess|sense|impression|hunch|belief|opinion) is"
            r"|of the (?:opinion|view)"
            r"|seems to (?:me|us)|personally|(?:i|we) (?:know|are aware|am aware) of",
            family="belief",
        ),
    ),
    exchanged=HINT,
)
