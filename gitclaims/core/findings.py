"""What the verifier says about an edit."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from gitclaims.core.state import Claim, Status


class Verdict(StrEnum):
    PASS = "pass"
    REVIEW = "review"
    FAIL = "fail"

    @property
    def exit_code(self) -> int:
        return {Verdict.PASS: 0, Verdict.FAIL: 1, Verdict.REVIEW: 3}[self]


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return max(verdicts, key=list(Verdict).index, default=Verdict.PASS)


@dataclass(frozen=True)
class Location:
    """A stretch of the new text. Lines and columns count characters from 1; the end column is exclusive."""

    line: int
    column: int
    end_line: int
    end_column: int


@dataclass(frozen=True)
class Change:
    """One way in which meaning moved: its kind, and the words at stake or else a note."""

    kind: str
    lost: str = ""
    gained: str = ""
    note: str = ""

    def __str__(self) -> str:
        if self.lost and self.gained:
            return f"{self.lost} → {self.gained}"
        if self.lost:
            return f'lost: "{self.lost}"'
        return f'added: "{self.gained}"' if self.gained else self.note


@dataclass(frozen=True)
class ClaimResult:
    id: str
    status: Status
    verdict: Verdict
    # Both wordings as a reader sees them, without markup. `current` is empty when the claim is gone.
    approved: str
    current: str
    # Where the claim stands now, or where it would have stood.
    location: Location
    changes: tuple[Change, ...] = ()
    # The old text said the same, so this edit did not cause the finding.
    inherited: bool = False
    # The claim pinned to its present wording, which is what approving stores. None when the claim is gone.
    reworded: Claim | None = None


@dataclass(frozen=True)
class Unpinned:
    """A change outside the ledger."""

    kind: str
    old: str
    new: str
    location: Location
    changes: tuple[Change, ...] = ()
    blocks: bool = False


@dataclass(frozen=True)
class Coverage:
    """How much of the new text the ledger pins."""

    pinned_sentences: int
    sentences: int
    pinned_words: int
    words: int


@dataclass(frozen=True)
class Report:
    claims: tuple[ClaimResult, ...]
    unpinned: tuple[Unpinned, ...]
    coverage: Coverage
    _salvage: Callable[[Collection[str] | None], str] = field(repr=False, compare=False)
    # Ids that were not judged, because the edit left their passage and its context alone.
    skipped: tuple[str, ...] = ()

    @property
    def verdict(self) -> Verdict:
        verdicts = [result.verdict for result in self.claims if result.status.blocks]
        return worst(verdicts + [Verdict.REVIEW for finding in self.unpinned if finding.blocks])

    def salvage(self, ids: Collection[str] | None = None) -> str:
        """The new text with the flagged passages put back: all of them, or those of the claims named."""
        return self._salvage(ids)
