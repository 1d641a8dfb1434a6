"""What a trial sets out to do, and what each of its passes leaves behind."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

from gitclaims.core.state import Syntax

USUAL_WORDS = range(300, 1501)
USUAL_PASSES = range(3, 6)


class Arm(StrEnum):
    BASELINE = "baseline"
    PROMPTED = "prompted"
    STATEFUL = "stateful"
    # The stateful loop on a second ledger, with more claims or more fields.
    EAGER = "eager"

    @property
    def gated(self) -> bool:
        return self in (Arm.STATEFUL, Arm.EAGER)


class Fate(StrEnum):
    """What became of the edit that a pass made."""

    KEPT = "kept"
    SALVAGED = "salvaged"
    REJECTED = "rejected"
    UNCHANGED = "unchanged"


@dataclass(frozen=True)
class Slot:
    arm: Arm
    repeat: int
    number: int

    def __str__(self) -> str:
        return f"{self.arm}, repeat {self.repeat}, pass {self.number}"


@dataclass(frozen=True)
class Plan:
    name: str
    document: str
    syntax: Syntax
    request: str
    arms: tuple[Arm, ...]
    passes: int
    repeats: int
    retries: int
    # Claim fields that this trial's ledgers use beyond the standard ones.
    fields: tuple[str, ...] = ()

    def slots(self) -> Iterator[Slot]:
        for repeat in range(1, self.repeats + 1):
            for arm in self.arms:
                yield from (Slot(arm, repeat, number) for number in range(1, self.passes + 1))


@dataclass(frozen=True)
class Effort:
    seconds: float = 0
    calls: int = 0
    tokens: int = 0
    # None when a price is unknown, which is not the same as free.
    cost: Decimal | None = None

    def __add__(self, other: "Effort") -> "Effort":
        cost = None if self.cost is None or other.cost is None else self.cost + other.cost
        return Effort(self.seconds + other.seconds, self.calls + other.calls, self.tokens + other.tokens, cost)

    @property
    def price(self) -> str:
        return "unknown" if self.cost is None else f"{self.cost.normalize():f}"


NO_EFFORT = Effort(cost=Decimal(0))


@dataclass(frozen=True)
class PassRecord:
    # The model that wrote the edit, or "side-loaded".
    writer: str
    fate: Fate
    effort: Effort
    # Why the loop rejected or salvaged the edit.
    findings: tuple[str, ...] = ()
    # Why the loop would have stopped after this pass. The trial goes on, so that the arms stay comparable.
    stop_signal: str = ""


@dataclass(frozen=True)
class PassOutput:
    text: str
    fate: Fate
    findings: tuple[str, ...] = ()
    stop_signal: str = ""
    # The candidate's Markdown report, in a gated arm.
    verification: str = ""
