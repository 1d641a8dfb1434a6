"""Finds the words of every rule in a sentence."""

import re
from functools import lru_cache

from gitclaims.core.rules import extent, logic, modality
from gitclaims.core.rules.numbers import NUMBER, find_numbers, lower
from gitclaims.core.rules.phrases import find_phrases
from gitclaims.core.rules.rule import Marker, Rule

RULES = tuple(rule for module in (modality, extent, logic) for rule in vars(module).values() if isinstance(rule, Rule))

_NEGATIVE_ENDING = re.compile(r"(?:(?<=\w)n't|(?<=\bcan)not)\b")

_NOT_MUCH = re.compile(r"(?:not|n't)(?: \w+){0,5}(?<! how)(?<! as)(?<! too) (much|many|a lot)\b")


@lru_cache(maxsize=4096)
def find_markers(text: str) -> tuple[Marker, ...]:
    """The markers in order. Where two overlap, the longer is meant: "no less than" holds no negation."""
    lowered = lower(text)
    found = list(find_numbers(text))
    for rule in RULES:
        for sense in rule.senses:
            found += (
                Marker(rule, sense, text[start:end], start, end) for start, end in find_phrases(sense.phrases, lowered)
            )
    few = next(sense for sense in extent.QUANTITY.senses if sense.name == "few")
    found[:0] = (Marker(extent.QUANTITY, few, match[1], *match.span(1)) for match in _NOT_MUCH.finditer(lowered))
    taken = bytearray(len(text))
    markers = []
    for marker in sorted(found, key=lambda marker: (marker.start - marker.end, marker.rule is not NUMBER)):
        if not any(taken[marker.start : marker.end]):
            taken[marker.start : marker.end] = b"\1" * (marker.end - marker.start)
            markers.append(marker)
    negation = logic.NEGATION
    markers += (
        Marker(negation, negation.senses[0], "not", *match.span()) for match in _NEGATIVE_ENDING.finditer(lowered)
    )
    return tuple(
        sorted((marker for marker in markers if marker.rule is not logic.IDIOMS), key=lambda marker: marker.start)
    )
