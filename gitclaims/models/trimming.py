"""Cuts a clause down to the proposition in it. A small model repeats whatever framing it is shown."""

import re

# With fewer words outside it, an aside is what the clause says.
_FEWEST_WORDS = 3
_REPORTS = (
    r"(?:argu|believ|conclud|observ|not|indicat|assum|propos|agre|estimat|demonstrat)(?:e|es|ed|ing)"
    r"|(?:claim|suggest|contend|maintain|show|insist|report|remark|warn|predict|suspect|assert)(?:s|ed|ing)?"
    r"|says?|said|thinks?|finds?|found|holds?|shown|repl(?:y|ies|ied)"
)
_VIEW = r"view|idea|argument|impression|odds|\w+ing evidence"
_REPORTS_WITHOUT_THAT = r"(?:argue|contend|insist|think|believe|suspect)s?(?= (?:the|this|these|it|they|there)\b)"
# In a condition or a duty, to show or report something is the point itself.
_LEAD_UP = r"(?:(?!\b(?:if|unless|when|must|shall|should)\b).)*?"
# These would make "that" a relative pronoun.
_VERB = r"(?:is|are|was|were|has|have|can|will)\b|\w+ed (?:the|an?|by|in|to)\b"
_SET_UP = re.compile(
    rf"^(?:according to [^,]+, |it (?:is|seems) (?:possible|likely|plausible|true)(?:,[^,]+,)? that "
    rf"|{_LEAD_UP}\b(?:(?:{_REPORTS}|{_VIEW}|is|is the \w+)(?:,[^,]+,)? that(?:,[^,]+,)?|{_REPORTS_WITHOUT_THAT}) "
    rf"(?!{_VERB})(?=[^\s,]+ \S))",
    re.I,
)
_LIMITS = r"(?:only|except|excluding|including|if|unless|but|for|up to|at (?:least|most))\b"
_ASIDE = re.compile(rf" \((?!{_LIMITS})[^()]*\)| ?—(?! ?{_LIMITS})[^—]*(?:— ?|$)")
_CONNECTIVES = re.compile(
    r"^(?:(?:but|so(?! far)|and|yet) |(?:however|still|thus|therefore|moreover|indeed|for (?:example|instance)"
    r"|in (?:particular|short|fact)|in (?:my|our) \w+), )+",
    re.I,
)


def without_set_up(statement: str) -> str:
    """What is reported, without who reports it."""
    return _SET_UP.sub("", statement)


def trimmed(clause: str) -> str:
    """A clause as a sentence, without quotation marks, asides, set-up or the words that tie it to its neighbours."""
    whole = re.sub('["“”]', "", clause)
    words = _ASIDE.sub(" ", whole).split()
    text = without_set_up(_CONNECTIVES.sub("", " ".join(words) if len(words) >= _FEWEST_WORDS else whole))
    return re.sub(r" (?=[,.](?: |$))", "", text).rstrip(" .,;:!") + "."
