"""Searches for a rule's phrases, and compiles only those that a sentence could hold.

Compiling all of them would add a tenth to every commit that touches a tracked document.
"""

import re
from collections.abc import Iterator
from functools import cache

_TOKEN = re.compile(r"\\.|\[[^\]]*\]|[()|]")
_INNERMOST_GROUP = re.compile(r"\([^()]*\)")
_NOT_LITERAL = re.compile(r"\\.|\[[^\]]*\]|.[?*]|\{[^}]*\}|[^a-z ]")
_LEADING_CHOICE = re.compile(r"\(\?:([^()]*)\)(?![?*{])")


def find_phrases(phrases: str, lowered: str) -> Iterator[tuple[int, int]]:
    for phrase, clues in _alternatives(phrases):
        if any(clue in lowered for clue in clues):
            yield from (match.span() for match in _compiled(phrase).finditer(lowered))


@cache
def _compiled(phrase: str) -> re.Pattern[str]:
    """Matches whole words. A modal also ends where its negation starts, as in "cannot"."""
    return re.compile(rf"(?:(?<![\w-])|(?=\W))(?:{phrase})(?:(?![\w-])|(?=n't|not\b)|(?<=\W))")


@cache
def _alternatives(phrases: str) -> list[tuple[str, list[str]]]:
    """Each top-level alternative, with strings of which every match of it holds one."""
    found, depth, start = [], 0, 0
    for token in _TOKEN.finditer(f"{phrases}|"):
        depth += (token[0] == "(") - (token[0] == ")")
        if token[0] == "|" and not depth:
            found.append(phrases[start : token.start()])
            start = token.end()
    return [(phrase, _clues(phrase)) for phrase in found]


def _clues(phrase: str) -> list[str]:
    if choice := _LEADING_CHOICE.match(phrase):
        return [_longest_literal(option) for option in choice[1].split("|")]
    while "(" in phrase.replace(r"\(", ""):
        phrase = _INNERMOST_GROUP.sub("##", re.sub(r"\\.|\[[^\]]*\]", "##", phrase))
    return [_longest_literal(phrase)]


def _longest_literal(pattern: str) -> str:
    return max(_NOT_LITERAL.split(pattern), key=len)
