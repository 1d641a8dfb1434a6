"""What can be counted in a text's prose: its length, and the habits that make up its voice."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from gitclaims.core.prose import parse
from gitclaims.core.prose.words import split_words
from gitclaims.core.state import Syntax

# Case matters for two of these: "US" and the list label "i" are not pronouns.
_HABITS = {
    "first person singular": re.compile(r"\b(?:I|[Mm](?:e|y|ine|yself))\b(?![./-]\w)"),
    "first person plural": re.compile(r"\b(?:[Ww]e|us|[Oo]ur(?:s|selves)?)\b"),
    "second person": re.compile(r"\b[Yy]ou(?:rs?|rself|rselves)?\b"),
    "contractions": re.compile(r"\wn['’]t\b|\w['’](?:re|ve|ll|d|m)\b|\b(?:it|that|there|let)['’]s\b", re.IGNORECASE),
    "exclamations": re.compile(r"!(?:\s|$)"),
}
# Fewer uses than this are an accident of phrasing, not a habit.
_HABIT = 2
_RATE_FACTOR = 2.5
_SENTENCE_FACTOR = 1.5
_ENOUGH_SENTENCES = 4


def words(text: str) -> list[str]:
    return [word.text for word in split_words(text)]


def stems(text: str) -> list[str]:
    return [word.stem for word in split_words(text.replace("’", "'"))]


@dataclass(frozen=True)
class Measures:
    prose: str
    words: int
    sentences: int
    sentence_length: float


@lru_cache(maxsize=16)
def measure(text: str, syntax: Syntax) -> Measures:
    sentences = parse(text, syntax).sentences
    lengths = [len(words(sentence.text)) for sentence in sentences if sentence.block.kind not in ("heading", "row")]
    prose = "\n".join(sentence.text for sentence in sentences)
    return Measures(prose, len(words(prose)), len(lengths), sum(lengths) / max(len(lengths), 1))


def voice_shifts(old: Measures, new: Measures) -> Iterator[str]:
    for habit, pattern in _HABITS.items():
        before, after = len(pattern.findall(old.prose)), len(pattern.findall(new.prose))
        rates = sorted((before / max(old.words, 1), after / max(new.words, 1)))
        if abs(after - before) >= _HABIT and rates[1] > _RATE_FACTOR * rates[0]:
            yield f"{habit}: {before} → {after} uses"
    shorter, longer = sorted((old.sentence_length, new.sentence_length))
    if max(old.sentences, new.sentences) >= _ENOUGH_SENTENCES and longer > _SENTENCE_FACTOR * shorter:
        yield f"sentence length: {old.sentence_length:.0f} → {new.sentence_length:.0f} words"
