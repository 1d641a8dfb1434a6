"""What the editing loop asks of an editor and of the optional judge, so that it stays free of any server."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from gitclaims.core.direction import Direction
from gitclaims.core.state import Claim, Ledger, PresentationSpec, State


class Rating(StrEnum):
    BETTER = "better"
    SAME = "same"
    WORSE = "worse"


@dataclass(frozen=True)
class Opinion:
    """A judge's yes or no, with its reason."""

    yes: bool
    note: str = ""


@dataclass(frozen=True)
class GoalOpinion:
    rating: Rating
    note: str = ""


class Judge(Protocol):
    @property
    def name(self) -> str:
        """The model, as records name it."""

    def keeps_claim(self, claim: Claim, approved: str, current: str) -> Opinion:
        """Whether the current wording still passes the claim's preservation test."""

    def keeps_presentation(self, spec: PresentationSpec, old: str, new: str) -> Opinion:
        """Whether the new text keeps to the spec as well as the old one did."""

    def rate_goal(self, goal: str, old: str, new: str) -> GoalOpinion:
        """How the new text serves one goal of the rubric, against the old."""

    def pursues_non_goal(self, non_goal: str, old: str, new: str) -> Opinion:
        """Whether the edit does what the rubric rules out."""

    def follows(self, direction: Direction, old: str, new: str) -> Opinion:
        """Whether the edit does what its direction said, within its constraints."""

    def meets(self, stop_condition: str, text: str) -> Opinion:
        """Whether the text already meets the rubric's stop condition."""


@dataclass(frozen=True)
class Round:
    """An earlier round of a run of passes."""

    direction: Direction
    accepted: bool
    reason: str = ""


@dataclass(frozen=True)
class NextStep:
    """The edit most worth making now, and the editor's view of whether to make it at all."""

    direction: Direction
    stop_condition_met: bool = False
    polish_only: bool = False


class Editor(Protocol):
    """Writes candidates. `state.ledger` has the repository's defaults filled in. Failures are GitclaimsError."""

    @property
    def name(self) -> str:
        """The model, as records name it."""

    def write_text(self, state: State, direction: Direction, *, findings: Sequence[str] = (), variant: int = 0) -> str:
        """The whole text, edited within `direction.target`.

        `findings` say what an earlier attempt broke. Each `variant` is a sample of its own, cached on its own.
        """

    def write_ledger(
        self, state: State, direction: Direction, *, findings: Sequence[str] = (), variant: int = 0
    ) -> Ledger:
        """The state's ledger with `direction.part` rewritten."""

    def next_step(self, state: State, intent: str, rounds: Sequence[Round]) -> NextStep:
        """A direction for the text that serves the rubric and the user's intent, which may be empty."""
