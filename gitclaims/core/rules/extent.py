"""How often, how many, how much, and within what limits."""

from gitclaims.core.rules.rule import Rule, Sense, Weight

NONE, HINT, FIRM = Weight.NONE, Weight.HINT, Weight.FIRM

_AMOUNT = (
    r"(?= (?:[$€£¥]|\d|an? (?:year|month|week|day|hour|minute|second|dozen|hundred|thousand|million|third|quarter)\b|half\b"
    r"|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty|once|twice)\b))"
)
_AFTER_AMOUNT = r"(?= ?(?:[.,;:)]|$)| (?:of|in|per|to|are|is|before|after|and|for|\w+s)\b)"

FREQUENCY = Rule(
    "frequency",
    (
        Sense(
            "always",
            r"always|invariably|at all times|every time|in (?:all|every) cases?|without exception",
            HINT,
            family="all",
        ),
        Sense(
            "usually",
            r"usual(?:ly)?|normally|typical(?:ly)?|generally|ordinarily|in general|as a rule|tend(?:s|ed)? to|on average"
            r"|most (?:often|of the time)|in most cases|for the most part|by and large|almost always|nearly always",
            family="most",
        ),
        Sense("by default", r"by default|defaults? to", family="most"),
        Sense(
            "often",
            r"often|frequent(?:ly)?|commonly|regularly|routinely|repeatedly|in many cases|widely",
            family="many",
        ),
        Sense(
            "sometimes",
            r"sometimes|occasional(?:ly)?|at times|in (?:some|certain) cases|from time to time",
            family="some",
        ),
        Sense("rarely", r"rare(?:ly)?|seldom|infrequent(?:ly)?|hardly ever|almost never|uncommon", family="few"),
    ),
)

QUANTITY = Rule(
    "quantity",
    (
        Sense(
            "all", r"all|every(?:one|body|thing|where)?|each(?! other)|any(?:one|body|thing)?|both", HINT, HINT, "all"
        ),
        Sense(
            "most",
            r"(?<!the )(?<!'s )most|(?:the|a) (?:vast )?majority|(?:almost|nearly) (?:all|every\w*)",
            family="most",
        ),
        Sense("many", r"(?<!how )(?<!as )many|numerous|a lot of|lots of|plenty of|much of|countless", family="many"),
        Sense("some", r"some(?! (?:kind|sort))|certain(?= \w+s\b)|a (?:subset|portion|minority) of", family="some"),
        Sense(
            "several", r"several|a few|a number of|multiple|various|a (?:handful|couple|variety) of", HINT, HINT, "some"
        ),
        Sense("few", r"few|(?<!a )little|hardly|barely|scarce(?:ly)?|minimal|negligible", family="few"),
        Sense("one among others", r"one of|among the(?= most| \w+est\b)|(?<!as )part of", FIRM, HINT),
    ),
)

DEGREE = Rule(
    "degree",
    (
        Sense("partly", r"partly|partial(?:ly)?|in part|to (?:some|a certain|an) (?:extent|degree)"),
        Sense("mainly", r"mainly|mostly|largely|primarily|chiefly|predominantly|principally", family="most"),
        Sense("main", r"main|primary|principal|chief|predominant", HINT, HINT, family="most"),
        Sense(
            "slightly", r"slight(?:ly)?|somewhat|a (?:bit|little)|marginal(?:ly)?|modest(?:ly)?|mild(?:ly)?|moderately"
        ),
        Sense("fairly", r"relatively|fairly|comparatively|reasonably|rather(?! than)|quite", HINT, HINT),
        Sense("nearly", r"almost|nearly|virtually|practically|just about"),
        Sense("in effect", r"effectively|essentially|in effect|basically|more or less|de facto", HINT, HINT),
        Sense(
            "greatly",
            r"very|highly|extremely|greatly|(?:significant|substantial|considerabl|dramatic|drastic|vast|strong|sharp)(?:e|ly|y|ally)?"
            r"|(?:much|far)(?= more| less| \w+er\b)",
            HINT,
            HINT,
        ),
        Sense("wholly", r"entirely|completely|fully|totally|wholly|altogether|outright", HINT, HINT, family="all"),
    ),
    exchanged=FIRM,
)

BOUND = Rule(
    "bound",
    (
        Sense(
            "at least",
            rf"at least|not? (?:less|fewer|shorter|lower|earlier|sooner) than|(?:a )?minimum(?: of)?|≥|> ?="
            rf"|or (?:more|greater|higher|above|longer|older|later|newer|over){_AFTER_AMOUNT}",
        ),
        Sense(
            "at most",
            rf"at most|not? (?:more|greater|longer|higher|later) than|(?:a )?maximum(?: of)?|(?:up to|within|as (?:many|much) as){_AMOUNT}"
            rf"|(?:capped at|limited to){_AMOUNT}|≤|< ?=|or (?:less|fewer|lower|below|shorter|younger|earlier|under){_AFTER_AMOUNT}",
        ),
        Sense(
            "above",
            rf"(?:(?:more|greater|longer|higher|older) than|over|above|beyond|exceed\w*|in excess of|upwards of){_AMOUNT}|>",
        ),
        Sense("below", rf"(?:(?:less|fewer|shorter|lower|younger) than|under|below){_AMOUNT}|<(?= ?\d)"),
        Sense(
            "about",
            rf"approx(?:imate(?:ly)?)?|roughly|(?:about|around|circa|some|close to|(?:an )?estimated){_AMOUNT}|or so|[~≈]",
        ),
        Sense("exactly", rf"(?:exactly|precisely){_AMOUNT}", HINT),
        Sense(
            "the larger",
            r"whichever (?:is|comes) (?:the )?(?:longer|greater|larger|higher|later|more|last)|the (?:longer|greater|later) of",
        ),
        Sense(
            "the smaller",
            r"whichever (?:is|comes|occurs|happens) (?:the )?(?:shorter|less\w*|smaller|lower|earlier|sooner|first)"
            r"|the (?:shorter|lesser|earlier) of",
        ),
    ),
)

STEP = Rule(
    "bound",
    tuple(Sense(word, rf"{word}{_AMOUNT}", NONE, NONE) for word in ("by", "to", "from")),
    exchanged=HINT,
)

SCOPE = Rule(
    "scope",
    (
        Sense(
            "only",
            r"(?:\w+-)?only|solely|exclusively|nothing but|(?:limited|restricted|confined) to|sole",
            family="only",
        ),
        Sense("just", r"just(?! as)|merely|simply|purely", NONE, NONE, family="only"),
        Sense(
            "by itself",
            r"(?:by|in) (?:it|them)sel(?:f|ves)|on (?:its|their) own|alone|per se|in isolation",
            family="only",
        ),
        Sense(
            "where feasible",
            r"(?:as \w+(?: \w+){0,3} as|where(?:ver)?|when(?:ever)?|if|to the extent|(?:only )?as far as) (?:is )?"
            r"(?:possible|practic(?:al|able)|feasible|appropriate|applicable|necessary|needed)|as (?:needed|appropriate|necessary)",
        ),
        Sense(
            "directly",
            r"directly|explicit(?:ly)?|expressly|in writing|automatically|immediately|permanently",
            HINT,
            HINT,
        ),
    ),
    exchanged=HINT,
)

OPEN_LIST = Rule(
    "open list",
    (
        Sense(
            "examples",
            r"such as|e\.g\.?|for (?:example|instance)|(?<!to )(?<!must )(?<!should )(?<!will )(?<!not )includ(?:es?|ing)(?!,? but)|including,? but not limited to|included(?=[.,)])|etc\.?"
            r"|among other\w*|and (?:so on|others|the like|more(?=[.,)]))|(?:(?<=s )|(?<=, )|(?<=\())like",
            FIRM,
            HINT,
        ),
        Sense("namely", r"i\.e\.?|namely|consists? of", NONE, NONE),
    ),
    exchanged=FIRM,
)

RANKING = Rule(
    "ranking",
    (
        Sense(
            "the top",
            r"(?:(?<=the )|(?<='s )|(?<=our )|(?<=its )|(?<=their ))(?:single |very )?"
            r"(?:most|least|best|worst|top|foremost|leading"
            r"|(?!(?:inter|for|requ|t|r|w|gu|hon|mod|sugg|manif|cont|prot|harv|inv|dig|arr|ch|n|qu|conqu|lat|earn|p|b)est\b)\w+est)",
        ),
    ),
)

COMPARISON = Rule(
    "comparison",
    (
        Sense(
            "more",
            r"more|greater|higher|larger|bigger|longer|increas(?:e[sd]?|ing)|rais(?:e[sd]?|ing)|rises?|rose",
            HINT,
            HINT,
        ),
        Sense(
            "less", r"less|fewer|lower(?:s|ed)?|smaller|shorter|(?:decreas|reduc)(?:e[sd]?|ing)|falls?|fell", HINT, HINT
        ),
    ),
    exchanged=FIRM,
)
