"""Ways in which English says without a marker what it said with one. Each lowers a lost marker to a hint."""

import re

from gitclaims.core.prose.words import Word, split_words
from gitclaims.core.rules.markers import find_markers
from gitclaims.core.rules.rule import Marker
from gitclaims.core.wording import Wordings

_CLAUSE_START = re.compile(r"(?:^|[.;:,—] ?|\b(?:so|then|and|please|always|never|not|don't) )$", re.IGNORECASE)


def is_recast(marker: Marker, own: str, other: str) -> bool:
    """Whether the `other` wording carries the sense of a marker that only `own` has."""
    following = [word for word in split_words(re.split(r"[,.;:]", own[marker.end :])[0]) if word.is_content]
    words = split_words(other)
    if marker.sense.name in ("required", "needed", "advised"):
        return _is_imperative(following[:1], other, words)
    if marker.sense.name == "one among others":
        return _is_indefinite(following, words)
    if marker.rule.kind == "bound" and re.search(r"\b(?:that|this|the) $", own[: marker.start], re.IGNORECASE):
        # A noun that points back: "that maximum".
        return marker.text.lower() in other.lower()
    if marker.sense.name == "at least" and own.startswith(" one ", marker.end):
        return _is_indefinite(following, words) and not any(one.rule.kind == "number" for one in find_markers(other))
    if marker.sense.name == "unless":
        return _is_kept(following, words) and bool(
            re.search(r"\b(?:without|absent|but|otherwise)\b", other, re.IGNORECASE)
        )
    if marker.sense.name == "if":
        return _is_kept(following, words) and not re.search(r"\b(?:because|since|so|given)\b", other, re.IGNORECASE)
    return marker.rule.kind == "number" and _is_counted(marker, own, other)


def is_turned(before: Marker, after: Marker, wordings: Wordings) -> bool:
    """Whether one marker gave way to its opposite because the sentence turned around it."""
    names = {before.sense.name, after.sense.name}
    if names in ({"unless", "if"}, {"required", "possible"}, {"required", "able"}):
        return _negations(wordings.pinned) != _negations(wordings.restated)
    # "A cat or a dog may bite" and "cats and dogs may bite".
    return names == {"and", "or"} and _is_plural(wordings.old, before) != _is_plural(wordings.new, after)


def _negations(text: str) -> int:
    return sum(marker.sense.name == "not" for marker in find_markers(text))


def _is_plural(text: str, marker: Marker) -> bool:
    """Whether the words beside the marker are plural."""
    before = [word.text for word in split_words(text[: marker.start])][-1:]
    after = [word.text for word in split_words(text[marker.end :]) if word.is_content][:1]
    return any(word.endswith("s") for word in before + after)


def _is_imperative(verb: list[Word], other: str, words: tuple[Word, ...]) -> bool:
    """As in "you should restart it" and "Restart it"."""
    return any(
        word.stem == one.stem
        and not word.text.endswith(("ed", "ing", "s"))
        and _CLAUSE_START.search(other[: word.start])
        for one in verb
        for word in words
    )


def _is_indefinite(following: list[Word], words: tuple[Word, ...]) -> bool:
    """As in "one of our main tools" and "a main tool"."""
    stems = {word.stem for word in following[:4]}
    return any(
        word.text in ("a", "an") and stems & {one.stem for one in words[at + 1 : at + 3]}
        for at, word in enumerate(words)
    )


def _is_kept(clause: list[Word], words: tuple[Word, ...]) -> bool:
    """As in "if logging is on" and "with logging on"."""
    stems = {word.stem for word in words}
    return 2 * sum(word.stem in stems for word in clause) >= len(clause)


def _is_counted(marker: Marker, own: str, other: str) -> bool:
    """As in "three sites (A, B and C)" and "A, B and C"."""
    if not marker.text.isalpha() or not marker.sense.name.isdigit():
        return False
    if re.search(r"\b(?:the|these|those|all) $", own[: marker.start], re.IGNORECASE):
        return True
    if marker.sense.name == "2" and re.search(r"\b(?:both|either|pair)\b", other, re.IGNORECASE):
        return True
    listed = re.match(r"(?: [\w-]+){1,3}(?: \(|: )([^.;)]+)", own[marker.end :])
    items = [split_words(item) for item in re.split(r",(?: and)? | and ", listed[1])] if listed else []
    stems = {word.stem for word in split_words(other)}
    return len(items) == int(marker.sense.name) and all(item and item[-1].stem in stems for item in items)
