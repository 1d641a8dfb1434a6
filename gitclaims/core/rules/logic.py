"""Negation, and the words that join statements: conditions, causes, alternatives, order in time."""

from gitclaims.core.rules.rule import Rule, Sense, Weight

NONE, HINT, FIRM = Weight.NONE, Weight.HINT, Weight.FIRM

# English negates in too many ways to list (absent, fails to, un-), and the model knows them, so these are hints.
NEGATION = Rule(
    "negation",
    (
        Sense(
            "not",
            r"not|no|never|none|nothing|nobody|nowhere|neither|without|lack(?:s|ed|ing)?|fail(?:s|ed)? to",
            HINT,
            HINT,
        ),
        Sense("instead", r"rather than|instead of|nor", NONE, NONE),
    ),
    exchanged=NONE,
)

CONDITION = Rule(
    "condition",
    (
        Sense(
            "if",
            r"(?<!as )(?<!even )if|provided(?: that|(?= (?:you|they|it|the|we)\b))|(?:as|so) long as"
            r"|on condition that|assuming"
            r"|in (?:case|the event)|subject to|should(?= (?:you|they|it|we|the|an?) )|insofar as|to the extent that"
            r"|depending on|contingent on|conditional on",
            family="when",
        ),
        Sense("when", r"when(?:ever)?|where(?:ver)?|once|as soon as|upon", HINT, HINT, family="when"),
        Sense(
            "unless",
            r"unless|except(?:ing)?|with the exception of|exception is|save (?:for|where|that)|other than|apart from"
            r"|excluding|barring",
            family="only",
        ),
        Sense("only if", r"only (?:if|when|where|after|once)", family="only"),
        Sense("regardless", r"even (?:if|when)|regardless|irrespective|whether or not|no matter", FIRM, HINT),
    ),
    exchanged=FIRM,
)

CAUSE = Rule(
    "cause",
    (
        Sense(
            "because",
            r"because|due to|owing to|as a result of|thanks to|caused by|results? from|stems? from|driven by"
            r"|on account of",
            HINT,
            HINT,
            family="cause",
        ),
        Sense(
            "causes",
            r"caus(?:es?|ed|ing)|le(?:ads?|d|ading) to|result(?:s|ed|ing)? in|drives?|drove|trigger(?:s|ed)?"
            r"|responsible for|brought about|explains?|the reason",
            HINT,
            HINT,
            "cause",
        ),
        Sense(
            "therefore",
            r"therefore|thus|hence|so|consequently|as a result|since|given|why|as such",
            NONE,
            NONE,
            "cause",
        ),
        Sense("contributes", r"contribut(?:es?|ed|ing) to|help(?:s|ed|ing)?|plays? a (?:role|part)", HINT, HINT),
        Sense(
            "goes with",
            r"associated|associations?(?= between| with)|correlat(?:es?|ed|ions?)|link(?:ed|s)"
            r"(?=(?: \w+){0,4} (?:to|with))|coincid(?:es?|ed) with|accompanied by|(?:goes?|went) "
            r"(?:along|together|hand in hand) with|co-?occur(?:s|red)?|tracks|predicts|followed(?= (?:the|an?|by)\b)",
            is_closed=True,
        ),
    ),
    exchanged=FIRM,
)

CONJUNCTION = Rule(
    "and/or",
    (Sense("and", r"and|as well as|&", NONE, NONE), Sense("or", r"or|and/or", HINT, NONE)),
    exchanged=FIRM,
)

ORDER = Rule(
    "time",
    (
        Sense("before", r"before(?:hand)?|prior to|ahead of|in advance", HINT, HINT),
        Sense("after", r"after(?:wards?)?|following(?= (?:the|an?|their|its)\b)", HINT, HINT, family="when"),
        Sense("until", r"until|till", HINT, HINT),
    ),
    exchanged=FIRM,
)

PRESENT = Rule(
    "time",
    (
        Sense(
            "for now",
            r"for now|for the time being|so far|thus far|to date|as yet|(?<=not )yet|(?<=n't )yet|temporar(?:y|ily)",
            FIRM,
            HINT,
            "now",
        ),
        Sense("currently", r"currently|at present|presently", HINT, HINT, family="now"),
        Sense("now", r"now|today|still|current", NONE, NONE, family="now"),
        Sense(
            "formerly",
            r"formerly|previously|originally|initially|at first|in the past|historically|no longer",
            HINT,
            FIRM,
        ),
    ),
    exchanged=HINT,
)

# Phrases that look like markers and are none. A longer match wins, so these shadow the words in them.
IDIOMS = Rule(
    "idiom",
    (
        Sense(
            "idiom",
            r"not (?:only|just|merely)|at all|after all|all the same|first of all|more(?:over| importantly)|no doubt"
            r"|(?:may |might )?as well|so that|one another|no one(?= else)|(?:it )?should be noted"
            r"|(?:please )?note that|that is to say|that said"
            r"|a (?:number|lot) of times|in order to|each other|more information|learn more|any ?more"
            r"|some ?(?:how|one|thing)",
            NONE,
            NONE,
        ),
    ),
    exchanged=NONE,
)
