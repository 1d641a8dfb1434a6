"""What stays of a candidate in the repository: how it was proposed, and what was decided."""

from dataclasses import dataclass
from enum import StrEnum

from gitclaims.core.direction import Direction
from gitclaims.core.roles import Round

SIDE_LOADED = "side-loaded"
HAND_MADE = "hand-made"


class Stop(StrEnum):
    CONDITION = "stop condition met"
    POLISH = "polish only"
    REJECTIONS = "three rejections in a row"
    LIMIT = "pass limit reached"


@dataclass(frozen=True)
class Proposal:
    id: str
    document: str
    direction: Direction
    # The model that wrote it, SIDE_LOADED or HAND_MADE.
    writer: str
    proposed_by: str
    proposed_at: str
    # The branch that it was proposed for.
    onto: str = ""
    # Passages that were put back, and why.
    salvaged: tuple[str, ...] = ()
    # For a run of passes: each round, and why there were no more.
    rounds: tuple[Round, ...] = ()
    stopped: Stop | None = None


class Ruling(StrEnum):
    ACCEPTED = "accepted"
    REJECTED = "rejected"


@dataclass(frozen=True)
class Decision:
    id: str
    decision: Ruling
    decided_by: str
    decided_at: str
    # The verification's verdict, or "not checked". For reading only: verdicts are always recomputed.
    verdict: str
    base: str
    candidate: str
    reason: str = ""
    findings: tuple[str, ...] = ()
    not_assessed: tuple[str, ...] = ()
    operations: tuple[str, ...] = ()
