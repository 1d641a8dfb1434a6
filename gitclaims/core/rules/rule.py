"""What a meaning rule is made of."""

from dataclasses import dataclass
from enum import IntEnum

from gitclaims.core.findings import Change


class Weight(IntEnum):
    """How much it says that a word of some sense came or went."""

    NONE = 0
    # Faithful rewrites do this too, so it counts only if the model has doubts as well.
    HINT = 1
    # A careful author would want to see it, whatever the model says.
    FIRM = 2
    # One value took the place of another.
    CLEAR = 3


@dataclass(frozen=True)
class Sense:
    """Phrases that can stand for one another, as alternatives of a regular expression over lower-case text."""

    name: str
    phrases: str
    lost: Weight = Weight.FIRM
    gained: Weight = Weight.FIRM
    # Senses of different rules that share a family are close enough to swap: "can" and "sometimes".
    family: str = ""
    # English has few ways to say this and all are listed, so no other word can stand in for one.
    is_closed: bool = False


@dataclass(frozen=True)
class Rule:
    kind: str
    senses: tuple[Sense, ...]
    # The weight of one of its senses taking the place of another.
    exchanged: Weight = Weight.CLEAR


@dataclass(frozen=True)
class Marker:
    """A phrase in a sentence that carries one sense."""

    rule: Rule
    sense: Sense
    text: str
    start: int
    end: int


@dataclass(frozen=True)
class Shift:
    """A change that a rule saw."""

    change: Change
    weight: Weight
    # Set when only one of the wordings has a marker.
    marker: Marker | None = None
