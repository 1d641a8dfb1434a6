"""What the core asks of a language model, so that it stays free of any runtime."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


class Entailment(NamedTuple):
    """Probabilities that a hypothesis follows from a premise, is unrelated to it, or contradicts it."""

    entails: float
    neutral: float
    contradicts: float


class Reader(Protocol):
    def entail(self, pairs: Sequence[tuple[str, str]]) -> list[Entailment]:
        """One judgement for each (premise, hypothesis)."""

    def word_matches(self, one: Sequence[str], other: Sequence[str]) -> tuple[list[float], list[float]]:
        """For each word of two sentences, read in its sentence, the cosine to the nearest word of the other."""

    def similarity(self, rows: Sequence[str], columns: Sequence[str]) -> list[list[float]]:
        """The cosine between the embedding of each row and that of each column."""
