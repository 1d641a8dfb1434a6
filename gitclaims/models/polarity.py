"""What code can tell about a statement's form without a model: its negation, hedges and framing."""

import re

from gitclaims.models.trimming import without_set_up

_NEGATION = re.compile(
    r"\b(?:not(?! only| just| merely)|no(?= )(?! (?:more|less|fewer|later|earlier) than)|never|cannot)\b|n't\b", re.I
)
_HEDGING_ADVERB = re.compile(
    r"\b(?:(?:most |very |quite )?(?:probably|possibly)|perhaps|maybe|arguably|apparently|seemingly|presumably"
    r"|reportedly|allegedly|supposedly|potentially),? ",
    re.I,
)
_HEDGING_VERB = re.compile(r"\b(?:may|might|(?:appears?|seems?) to)\b")
_SAYS_THAT = (
    r"(?:(?:argue|claim|say|believe|think|suggest|contend|maintain|conclude|show|find)s?"
    r"|argued|claimed|said|suggested|concluded|showed|found) that"
)
_FRAME = re.compile(
    rf"\b(?:according to|{_SAYS_THAT}|(?:this|the) (?:paper|article|essay|post|passage|document|section|author)s?)\b",
    re.I,
)
_HELD_VIEW = re.compile(
    r"\b(?:expects?|predicts?|believes?|thinks?|fears?|doubts?|claimed|indicated|consensus"
    r"|(?:widely|generally) (?:accepted|agreed|held)"
    r"|(?:is|are) (?:considered|believed|thought|said|(?:regarded|seen|taken|offered|presented|cited) as))\b"
)
_TOO_MUCH = re.compile(r"\btoo \w+ (?:to|for)\b|\b(?:nothing|nobody|none|neither)\b", re.I)
_LEFT_OVER = re.compile(r"\bany (?=(?:soon|fast|bett|long|earli|cheap|saf)er\b|more\b|less\b|worse\b)| at all(?=\.)")
_DEPENDENT = re.compile(
    r"(?:^|, )(?:it|they|this|that|these|those|he|she|such)\b|^(?:but|and|so|however)\b|\b(?:I|we|our|my)\b", re.I
)
# What `affirmative` leaves of "did not", since it cannot form a past tense.
_EMPHATIC = re.compile(r"\bdid \w")
_IRREGULAR = {"have": "has", "do": "does", "go": "goes", "be": "is"}
_CONTRACTIONS = {"can't": "cannot", "won't": "will not", "shan't": "shall not", "n't": " not"}


def _straight(text: str) -> str:
    return text.replace("’", "'")


def is_negative(statement: str) -> bool:
    """Two negations cancel."""
    return len(_NEGATION.findall(_straight(statement))) % 2 == 1


def is_denial(statement: str) -> bool:
    """Whether it says that something is not so, with a negation or without."""
    return affirmative(statement) != statement or bool(_TOO_MUCH.search(statement))


def reports_a_view(statement: str) -> bool:
    """Wider than `is_framed`, and sometimes wrong: a reason to ask again, not to fail a form."""
    return is_framed(statement) or bool(_HELD_VIEW.search(statement))


def is_framed(statement: str) -> bool:
    """Whether it reports what someone says, or points at its document."""
    return bool(_FRAME.search(statement))


def stands_alone(statement: str) -> bool:
    """Whether it could serve as a canonical form as it is."""
    faults = (_NEGATION, _TOO_MUCH, _HEDGING_ADVERB, _HEDGING_VERB, _FRAME, _HELD_VIEW, _DEPENDENT, _EMPHATIC)
    return statement.endswith(".") and not any(fault.search(_straight(statement)) for fault in faults)


def bare(statement: str) -> str:
    """The statement without its set-up, its hedging adverbs, or words left over from a denial."""
    return _capitalised(_LEFT_OVER.sub("", _HEDGING_ADVERB.sub("", without_set_up(statement))))


def affirmative(statement: str) -> str:
    """The statement without the negation of its main clause. One in a condition or relative clause is scope."""
    text = _straight(statement)
    for short, full in _CONTRACTIONS.items():
        text = text.replace(short, full)
    found = _NEGATION.search(text)
    if not found:
        return statement
    before, after = text[: found.start()], text[found.end() :].lstrip()
    if not _negates_main_clause(before, after):
        return statement
    if found.group().lower() == "cannot":
        before += "can "
    elif before.endswith(" does "):
        before, after = before.removesuffix("does "), _third_person(after)
    elif before.endswith(" do "):
        before = before.removesuffix("do ")
    return _capitalised(before + after.removeprefix("longer ").replace(" ever ", " "))


def _negates_main_clause(before: str, after: str) -> bool:
    """Whether a negation between these two texts can be taken out without leaving nonsense behind."""
    in_subclause = re.search(r"\b(?:if|when|unless|where|who|which|that|with|because)\b(?: \w+){0,3} $", before, re.I)
    # A condition that opens the sentence ends somewhere before the main clause, with a comma or without.
    in_condition = re.search(r"\b(?:if|when|unless|either|rather)\b[^,]*$", before[1:], re.I)
    in_contrast = re.search(r"\b(?:but|although|though|while|whereas)\b|, and |;|(?:\band|\bor|,) $", before)
    return not (in_subclause or in_condition or in_contrast or after.startswith("to "))


def _third_person(predicate: str) -> str:
    def inflect(found: re.Match[str]) -> str:
        verb = found.group(2)
        if verb in _IRREGULAR:
            return found.group(1) + _IRREGULAR[verb]
        if re.search("[^aeiou]y$", verb):
            return f"{found.group(1)}{verb[:-1]}ies"
        return found.group() + ("es" if re.search("(?:s|x|z|ch|sh|o)$", verb) else "s")

    return re.sub(r"^((?:(?:\w{3,}(?<!pp)ly|always|often|even) )*)(\w+)", inflect, predicate)


def _capitalised(text: str) -> str:
    first, space, rest = text.partition(" ")
    return (first.capitalize() if first.islower() else first) + space + rest
