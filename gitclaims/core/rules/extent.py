"""How often, how many, how much, and within what limits."""

from gitclaims.core.rules.rule import Rule, Sense, Weight

NONE, HINT, FIRM = Weight.NONE, Weight.HINT, Weight.FIRM

_AMOUNT = (
    r"(?= (?:[$€£¥]|\d|an? (?:year|month|week|day|hour|minute|second|dozen|hundred|thousand|million|third|quarter)\b"
    r"|half\b"
    r"|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty|once|twice)\b))"
)
_AFTER_AMOUNT = r"(?= ?(?:[.,;:)]|$)| (?:of|in|per|to|are|is|before|after|and|for|\w+s)\b)"

_NEGATED = r"(?:(?<=not )|(?<=n't ))"
_CHIEF = "key|main|primary|principal|chief|major|leading|central|core|dominant|predominant|fundamental|important"

FREQUENCY = Rule(
    "frequency",
    (
        Sense("not always", rf"{_NEGATED}always", family="not all", is_closed=True),
        Sense(
            "always",
            r"always|invariably|at all times|every time|in (?:all|every) cases?|without (?:exception|fail)"
            r"|consistently|universally",
            HINT,
            family="all",
        ),
        Sense(
            "usually",
            r"usual(?:ly)?|normally|typical(?:ly)?|generally|ordinarily|customarily|in general"
            r"|as a (?:general )?rule|on the whole|as a matter of (?:course|routine)"
            r"|tend(?:s|ed|ing)?(?= to| not to)|tendency|on average|most (?:often|of the time)|more often than not"
            r"|in most cases"
            r"|for the most part|by and large|(?:almost|nearly) always|(?:in|under) (?:normal|ordinary) "
            r"(?:circumstances|conditions)",
            family="most",
            is_closed=True,
        ),
        Sense("by default", r"by default|defaults? to", family="most"),
        Sense("often", r"often|frequent(?:ly)?|commonly|regularly|routinely|in many cases|widely", FIRM, HINT, "many"),
        Sense(
            "repeatedly",
            r"repeated(?:ly)?|(?:several|multiple|many) times|again and again|common|regular",
            HINT,
            HINT,
            "many",
        ),
        Sense(
            "sometimes",
            r"sometimes|occasional(?:ly)?|at times|in (?:some|certain) (?:cases|circumstances|situations)"
            r"|from time to time"
            r"|on occasion|now and (?:then|again)|intermittent(?:ly)?|sporadic(?:ally)?|periodically",
            family="some",
        ),
        Sense(
            "rarely",
            r"rare(?:ly)?|seldom|infrequent(?:ly)?|hardly ever|almost never|uncommon|exceptional(?:ly)?(?= c|,)",
            family="few",
        ),
    ),
)

QUANTITY = Rule(
    "quantity",
    (
        Sense(
            "not all",
            rf"{_NEGATED}(?:all|every(?:one|thing)?|entirely|completely|fully|wholly|quite)",
            family="not all",
            is_closed=True,
        ),
        Sense(
            "all", r"all|every(?:one|body|thing|where)?|each(?! other)|any(?:one|body|thing)?|both", HINT, HINT, "all"
        ),
        Sense(
            "most",
            r"(?<!the )(?<!'s )most|(?:the|a) (?:vast |large |great )?majority|the (?:bulk|lion's share) of",
            family="most",
            is_closed=True,
        ),
        Sense("nearly all", r"(?:almost|nearly|virtually|practically) (?:all|every\w*|any\w*)", is_closed=True),
        Sense(
            "many",
            r"(?<!how )(?<!as )(?<!too )many|numerous|a lot of|lots of|plenty of|much of|countless"
            r"|a (?:great|good) deal"
            r"|an? (?:large|substantial|significant|sizeable|considerable) (?:number|share|proportion|fraction|part)",
            family="many",
        ),
        Sense(
            "some",
            r"(?:at least )?some(?! (?:kind|sort))|certain(?= \w+s\b| \w+ \w+s\b)"
            r"|a (?:subset|portion|minority|fraction|proportion) of",
            family="some",
            is_closed=True,
        ),
        Sense(
            "several",
            r"several|a few|a (?:small )?number of|multiple|various|a (?:handful|couple|variety|range) of",
            HINT,
            HINT,
            family="some",
        ),
        Sense(
            "few",
            r"few|(?<!a )little|hardly(?: any)?|barely|scarce(?:ly)?|scant|minimal|negligible"
            r"|(?:almost|virtually|next to) no\w*",
            family="few",
        ),
    ),
)

DEGREE = Rule(
    "degree",
    (
        Sense(
            "partly",
            r"(?:at least )?(?:partly|partial(?:ly)?|in part)|to (?:some|a certain|an?) (?:extent|degree)"
            r"|up to a point",
        ),
        Sense(
            "mainly",
            r"mainly|mostly|largely|primarily|chiefly|predominantly|principally|broadly|in large part"
            r"|to a (?:large|great) (?:extent|degree)",
            family="most",
        ),
        Sense(
            "slightly",
            r"slight(?:ly)?|somewhat|a (?:bit|little)|marginal(?:ly)?|modest(?:ly)?|mild(?:ly)?|moderately|weak(?:ly)?",
        ),
        Sense("fairly", r"relatively|fairly|comparatively|reasonably|rather(?! than)|quite", HINT, HINT),
        Sense(
            "nearly",
            r"almost|nearly|virtually|practically|just about|(?:just|a little|slightly) "
            r"(?:under|short of|less than|below)|all but",
            family="near",
        ),
        Sense("in effect", r"effectively|essentially|in effect|basically|more or less|de facto", HINT, HINT),
        Sense(
            "greatly",
            r"very|highly|extremely|greatly|(?:much|far)(?= more| less| \w+er\b)|too"
            r"|(?:significant|substantial|considerabl|dramatic|drastic|vast|strong|sharp|marked|severe|serious"
            r"|material)(?:e|ly|y|ally)?",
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
            is_closed=True,
        ),
        Sense(
            "at most",
            r"at most|not? (?:more|greater|longer|higher|later) than|(?:a )?maximum(?: of)?"
            rf"|(?:up to|within|as (?:many|much) as){_AMOUNT}"
            rf"|(?:capped at|limited to){_AMOUNT}|≤|< ?=|or (?:less|fewer|lower|below|shorter|younger|earlier"
            rf"|under){_AFTER_AMOUNT}",
            is_closed=True,
        ),
        Sense(
            "above",
            r"(?:(?:more|greater|longer|higher|older) than|over|above|beyond|exceed\w*|in excess of"
            rf"|upwards of){_AMOUNT}|>",
        ),
        Sense("below", rf"(?:(?:less|fewer|shorter|lower|younger) than|under|below){_AMOUNT}|<(?= ?\d)"),
        Sense(
            "about",
            r"approx(?:imate(?:ly)?)?|roughly"
            rf"|(?:about|around|circa|some|close to|(?:on|of|in) the (?:order|region) of){_AMOUNT}"
            r"|estimated|or so|give or take|[~≈]",
            family="near",
            is_closed=True,
        ),
        Sense("exactly", rf"(?:exactly|precisely){_AMOUNT}", HINT),
        Sense(
            "the larger",
            r"whichever (?:is|comes) (?:the )?(?:longer|greater|larger|higher|later|more|last)"
            r"|the (?:longer|greater|later) of",
        ),
        Sense(
            "the smaller",
            r"whichever (?:is|comes|occurs|happens) (?:the )?(?:shorter|less\w*|smaller|lower|earlier|sooner|first)"
            r"|the (?:shorter|lesser|earlier) of",
        ),
    ),
)

SCOPE = Rule(
    "scope",
    (
        Sense(
            "only",
            r"(?:\w+-)?only|solely|exclusively|nothing but|(?<=the )one (?:thing|way|place|person)"
            r"|all(?=(?: \w+){1,12} (?:can|could|needs?|ha(?:ve|s) to) do)|(?:limited|restricted|confined) to|sole",
            family="only",
        ),
        Sense("just", r"just(?! as)|merely|simply|purely", NONE, NONE, family="only"),
        Sense(
            "by itself",
            r"(?:by|in) (?:it|them)sel(?:f|ves)|on (?:its|their) own|alone|per se|in isolation",
            family="only",
            is_closed=True,
        ),
        Sense(
            "where feasible",
            r"(?:as \w+(?: \w+){0,3} as|where(?:ver)?|when(?:ever)?|if|to the extent|(?:only )?as far as) (?:is )?"
            r"(?:possible|practic(?:al|able)|feasible|appropriate|applicable|necessary|needed)"
            r"|as (?:needed|appropriate|necessary)",
        ),
        Sense(
            "in earnest",
            r"knowingly|intentional(?:ly)?|deliberate(?:ly)?|wil+ful(?:ly)?|in good faith|(?:un)?reasonable|undue"
            r"|gross(?:ly)?|statistically",
            FIRM,
            HINT,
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
            r"such as|e\.g\.?|for (?:example|instance)|(?<!to )(?<!must )(?<!should )(?<!will )(?<!not )includ"
            r"(?:es?|ing)(?!,? but)|including,? but not limited to|included(?=[.,)])|etc\.?"
            r"|among other\w*|and (?:so on|others|the like|more(?=[.,)]))|(?:(?<=s )|(?<=, )|(?<=\())like",
            FIRM,
            HINT,
        ),
        Sense(
            "especially",
            r"especially|(?<=. )(?:particularly|in particular|notably)(?! \w+(?:ive|ful|ant|ent|ble)\b)|above all"
            r"|not least",
            FIRM,
            HINT,
            is_closed=True,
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
            r"(?:most|least|best|worst|top(?! \d)|foremost"
            r"|(?!(?:inter|for|requ|t|r|w|gu|hon|mod|sugg|manif|cont|prot|harv|inv|dig|arr|ch|n|qu|conqu|lat|earn|p"
            r"|b)est\b)\w+est)",
        ),
        Sense(
            "the chief",
            rf"(?:(?<=the )|(?<='s )|(?<=our )|(?<=its )|(?<=their ))(?:{_CHIEF})",
            HINT,
            HINT,
            family="most",
        ),
        Sense("a chief", rf"(?:(?<=\ba )|(?<=\ban ))(?:{_CHIEF})", HINT, NONE, family="one of"),
        Sense(
            "one among others",
            rf"(?:one of|among)(?: the| our| its| their| \w+'s)?(?: (?:{_CHIEF}|most|best|\w+est))|one of"
            r"|(?<=is )(?:\w+ly )?part of"
            r"|one(?= (?:\w+ )?(?:reason|factor|way|cause|explanation|option|solution|answer|approach|problem"
            r"|benefit|aim|goal))",
            FIRM,
            HINT,
            family="one of",
        ),
    ),
    exchanged=FIRM,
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
