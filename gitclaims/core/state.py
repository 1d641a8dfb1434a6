"""A document's state: its text, and the contract for editing it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

Syntax = Literal["markdown", "rst", "text"]


class Status(StrEnum):
    ASSERTED = "asserted"
    IMPLIED = "implied"
    CANDIDATE = "candidate"
    DISPUTED = "disputed"
    RETIRED = "retired"

    @property
    def blocks(self) -> bool:
        """Whether a finding on such a claim can stop a commit."""
        return self not in (Status.CANDIDATE, Status.RETIRED)


class Part(StrEnum):
    TEXT = "text"
    CLAIM_LEDGER = "claim_ledger"
    PRESENTATION_SPEC = "presentation_spec"
    RUBRIC = "rubric"
    GAP_POLICY = "gap_policy"


@dataclass(frozen=True)
class Claim:
    id: str
    status: Status
    span: str
    claim: str = ""
    preservation_test: str = ""
    # The approved sentences around the span, when the span is less than that.
    sentence: str = ""
    # Approved passages elsewhere that bear on the claim, such as its list's lead-in.
    context: tuple[str, ...] = ()
    # What identifies the claim across documents. Preservation is never judged against it.
    canonical: str = ""
    stance: str = ""
    # Fields that a trial or the repository's template declares, as (name, value).
    extra: tuple[tuple[str, str], ...] = ()

    @property
    def wording(self) -> str:
        """The approved wording that edits are judged against."""
        return self.sentence or self.span


@dataclass(frozen=True)
class PresentationSpec:
    voice: str = ""
    register: str = ""
    avoid: tuple[str, ...] = ()
    preserve: tuple[str, ...] = ()


@dataclass(frozen=True)
class Rubric:
    primary_goal: str = ""
    secondary_goals: tuple[str, ...] = ()
    non_goals: tuple[str, ...] = ()
    stop_condition: str = ""


@dataclass(frozen=True)
class GapPolicy:
    close_in_text: tuple[str, ...] = ()
    extract_candidate: tuple[str, ...] = ()
    marker_format: str = "[GAP {action}: {note}]"


@dataclass(frozen=True)
class Ledger:
    """A status file. A part that is None takes the repository's default."""

    claims: tuple[Claim, ...] = ()
    presentation_spec: PresentationSpec | None = None
    rubric: Rubric | None = None
    gap_policy: GapPolicy | None = None
    notes: str = ""


@dataclass(frozen=True)
class State:
    text: str
    syntax: Syntax
    ledger: Ledger
