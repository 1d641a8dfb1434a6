"""How sure a statement is, how binding, and whose it is."""

from gitclaims.core.rules.rule import Rule, Sense, Weight

NONE, HINT, FIRM = Weight.NONE, Weight.HINT, Weight.FIRM

CERTAINTY = Rule(
    "certainty",
    (
        Sense(
            "possible",
            r"may(?! \d)|might|could(?! not|n't)|perhaps|maybe|possibl[ey]|possibility|potential(?:ly)?|conceivabl[ey]|in principle"
            r"|in theory|theoretically|hypothetical(?:ly)?|tentative(?:ly)?|preliminary|provisional(?:ly)?",
            family="some",
        ),
        Sense(
            "able",
            r"can|could(?= not|n't)|able to|capable of|ability to|(?:allow|enable|let|permit)s?",
            HINT,
            HINT,
            family="some",
        ),
        Sense(
            "at risk",
            r"(?:at )?risks?(?: of)?(?= \w+ing)|in danger of|liable to|chance (?:of|that)",
            HINT,
            HINT,
            "some",
        ),
        Sense(
            "probable",
            r"(?:most )?likely|probabl[ey]|presum(?:ably|ed)|apparent(?:ly)?|seem(?:s|ed|ingly)?|arguably|plausibl[ey]"
            r"|appear(?:s|ed)?(?= to| that| \w+(?:ly|ble|ive|al|ful|ed)\b)|suggest(?:s|ive)|suggest(?:ed|ing)?(?= that)|(?<=, )suggesting"
            r"|(?:evidence|results|data|findings|studies) (?:suggest|indicate)s?|indicat(?:es?|ed|ing) that|hints? (?:at|that)"
            r"|(?:thought|believed|assumed|supposed) to|suspect(?:s|ed)?",
            family="belief",
        ),
        Sense("expected", r"expect(?:s|ed)?|anticipate[sd]?|project(?:ed) to|forecast(?:s|ed)?", FIRM, HINT, "belief"),
        Sense(
            "compatible",
            r"(?:consistent|compatible|in line) with(?= (?:the|an?) (?:hypothesis|idea|view|theory))",
            HINT,
            HINT,
            "belief",
        ),
        Sense("unlikely", r"unlikely|improbable|doubtful", family="few"),
        Sense(
            "unknown",
            r"unclear|unknown|uncertain|unsure|unproven|disputed|contested|controversial|debat(?:ed|able)",
            HINT,
        ),
        Sense(
            "certain",
            r"certainly|definitely|undoubtedly|unquestionably|inevitabl[ey]|without (?:a )?doubt|conclusive(?:ly)?"
            r"|prove[sdn]?|proof that|well[- ](?:established|known)|established that|confirm(?:s|ed)?(?= that| the)|guarantee[sd]?|ensures?",
            HINT,
        ),
        Sense("plain", r"clearly|obviously|of course|evidently|surely|necessarily|demonstrate[sd]?", NONE, HINT),
        Sense("future", r"will|won't|\w+'ll|going to", NONE, NONE),
        Sense("conditional", r"would", HINT, HINT),
    ),
)

OBLIGATION = Rule(
    "obligation",
    (
        Sense(
            "required",
            r"must|shall|(?:ha(?:ve|s|d|ving)|need(?:s|ed)?|required|obliged|obligated) to|mandatory|compulsory|obligatory",
            family="need",
        ),
        Sense(
            "needed", r"requir(?:e[sd]?|ing|ements?)|need(?:s|ed|ing)?|necessary|essential|demands?", HINT, HINT, "need"
        ),
        Sense(
            "advised",
            r"should|ought to|recommend(?:s|ed|ation)?|advis(?:e[sd]?|able)|encourage[sd]?(?= \w+ to| to)|urge[sd]?"
            r"|(?:is|it's) (?:best|wise|a good idea) to|prefer(?:ably|able)|ideally|we suggest",
        ),
        Sense(
            "optional",
            r"optional(?:ly)?|(?:wish|want|choose|free|welcome) to|voluntar(?:y|ily)|discretion",
            HINT,
            HINT,
            "some",
        ),
        Sense("useful", r"helpful|useful|desirable|beneficial|valuable", NONE, NONE),
        Sense("permitted", r"allowed|permitted|entitled|eligible|authori[sz]ed", HINT, HINT, family="some"),
    ),
)

INTENT = Rule(
    "intent",
    (
        Sense(
            "intended",
            r"(?:intend(?:s|ed)?|meant|design(?:ed)|developed|built|aim(?:s|ed|ing)?|plan(?:s|ned|ning)?|hop(?:es?|ed|ing)"
            r"|seek(?:s|ing)?|sought|striv(?:es?|ing)|tr(?:y|ies|ied|ying)|attempt(?:s|ed|ing)?|endeavou?rs?) (?:to|for)"
            r"|intended|meant|best[- ]efforts?|reasonable efforts?|(?:goal|aim|intent|intention|purpose|plan) (?:is|was)",
        ),
    ),
)

ATTRIBUTION = Rule(
    "attribution",
    (
        Sense(
            "another's view",
            r"according to(?! (?:my|our))|reportedly|alleged(?:ly)?|supposedly|purported(?:ly)?|so-called|in (?:his|her|their) view"
            r"|(?:argue|posit|assert|contend|maintain|allege|propose|speculate|hypothesi[sz]e|believe|think|insist|claim|feel)"
            r"(?:s|d|ed)?(?= that)|believes|thinks|argue[sd]?|posit(?:s|ed)|contend(?:s|ed)|claimed|said|says|(?<=s )say|say(?= that)",
            family="source",
        ),
        Sense(
            "a report",
            r"reported|reports? that|self-reported|(?:state|note|write|conclude|observe|find|show)(?:s|d|ed|ing)?(?= that)"
            r"|wrote|found(?= that)|concluding|told",
            HINT,
            HINT,
            family="source",
        ),
        Sense(
            "the author's view",
            r"(?:i|we) (?:think|believe|feel|suspect|guess|argue|assume|understand|suppose|hypothesi[sz]e)"
            r"|(?:in|to|according to) (?:my|our) (?:view|opinion|experience|understanding|knowledge|judge?ment|mind)"
            r"|as (?:far as )?(?:i|we) (?:know|understand|see|can tell)|(?:my|our) (?:understanding|view|guess|sense) is|of the (?:opinion|view)",
            family="belief",
        ),
    ),
    exchanged=FIRM,
)
