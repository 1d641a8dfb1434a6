"""Scorecards: one file for each run of a golden suite, under goldens/scorecards/KIND/."""

from collections.abc import Iterable
from datetime import datetime
from decimal import Decimal
from itertools import count
from pathlib import Path
from typing import Literal

from pydantic import AwareDatetime, Field

from gitclaims.core.digests import digest
from gitclaims.store import yamlfile
from gitclaims.store.paths import on_disk
from gitclaims.store.suites import SCORECARDS, Kind
from gitclaims.store.text import read_bytes, write_bytes
from gitclaims.store.yamlfile import Format, Strict


class Inputs(Strict):
    """What a run's result depends on."""

    cases: str
    # By role. An offline run has none.
    models: dict[str, str] = Field(default_factory=dict)
    system_prefix: str = ""
    # Digests by name: of the repository's own prompts, and of those that came with gitclaims.
    prompts: dict[str, str] = Field(default_factory=dict)
    built_in_prompts: dict[str, str] = Field(default_factory=dict)
    local_models: str = ""

    @property
    def fingerprint(self) -> str:
        return digest(self.model_dump(exclude_defaults=True))[:16]


class Proposal(Strict):
    text: str
    similarity: float | None = None
    stance: str | None = None


class CaseResult(Strict):
    id: str
    category: str
    verdict: Literal["pass", "fail", "error"]
    expected: str
    got: str = ""
    similarity: float | None = None
    note: str = ""
    # The nearest first.
    proposals: tuple[Proposal, ...] | None = None
    same_proposition: bool | None = None
    same_direction: bool | None = None
    neutral_no_invented_specificity: bool | None = None
    # Set where the judge model passed the case and a local check did not.
    overruled: bool | None = None


class Tally(Strict):
    passed: int
    total: int
    pass_rate: float

    @classmethod
    def of(cls, results: Iterable[CaseResult]) -> "Tally":
        passes = [result.verdict == "pass" for result in results]
        return cls(passed=sum(passes), total=len(passes), pass_rate=round(sum(passes) / (len(passes) or 1), 4))

    def meets(self, minimum: float) -> bool:
        return self.total > 0 and self.passed / self.total >= minimum


class Spending(Strict):
    calls: int
    cached: int
    prompt_tokens: int
    completion_tokens: int
    cost: Decimal | Literal["unknown"]


class Scorecard(Strict):
    format: Format = 1
    kind: Kind
    suite: str
    when: AwareDatetime
    profile: str | None = None
    # The categories that the run was limited to.
    only: tuple[str, ...] | None = None
    fingerprint: str
    inputs: Inputs
    passed: int
    total: int
    pass_rate: float
    categories: dict[str, Tally]
    usage: Spending
    warnings: tuple[str, ...] = ()
    cases: tuple[CaseResult, ...]

    @property
    def tally(self) -> Tally:
        """Counted from the cases. The totals in the file are for reading."""
        return Tally.of(self.cases)


def parse_scorecard(data: bytes, path: str) -> Scorecard:
    return yamlfile.load(data, Scorecard, path)


def load_scorecards(root: Path) -> list[Scorecard]:
    """Oldest first."""
    paths = sorted(file.relative_to(root).as_posix() for file in (root / SCORECARDS).glob("golden-*/*.yaml"))
    cards = [parse_scorecard(read_bytes(on_disk(root, path), path), path) for path in paths]
    return sorted(cards, key=lambda card: card.when)


def file_scorecard(root: Path, card: Scorecard) -> str:
    """Write it under a new name, and return its path."""
    stem = f"{SCORECARDS}/{card.kind}/{_stamp(card.when)}-{card.fingerprint[:8]}"
    names = (f"{stem}{f'-{number}' if number > 1 else ''}.yaml" for number in count(1))
    path = next(name for name in names if not on_disk(root, name).exists())
    write_bytes(on_disk(root, path), yamlfile.dump(card).encode("utf-8", "backslashreplace"))
    return path


def _stamp(when: datetime) -> str:
    return when.strftime("%Y%m%dT%H%M%SZ")
