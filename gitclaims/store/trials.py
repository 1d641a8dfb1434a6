"""A trial's folder: the plan, its inputs, every pass, the scores and the failure log."""

import hashlib
import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from gitclaims.core.state import Ledger, State
from gitclaims.core.trial.failures import Failure
from gitclaims.core.trial.plan import Arm, PassRecord, Plan, Slot
from gitclaims.core.trial.results import Scorecard
from gitclaims.core.trial.scores import Score
from gitclaims.errors import GitclaimsError
from gitclaims.store.record_file import Record, dump_record, load_record
from gitclaims.store.status import parse_status
from gitclaims.store.text import read_bytes, read_text, write_bytes

TRIALS = "trials"
PLAN = "plan.yaml"
SCORECARD = "scorecard.yaml"
LEDGER = "ledger.yaml"
EAGER_LEDGER = "eager-ledger.yaml"


@dataclass(frozen=True)
class Trial:
    folder: Path

    @classmethod
    def named(cls, root: Path, name: str) -> "Trial":
        """The trial of that name, or the one in that folder."""
        for trial in (cls(root / TRIALS / name), cls(Path(name))):
            if trial.exists:
                return trial
        known = ", ".join(trial.folder.name for trial in trials_in(root)) or "none yet; see `gitclaims trial run`"
        raise GitclaimsError(f"there is no trial named {name!r}", remedy=f"Trials here: {known}.")

    @property
    def exists(self) -> bool:
        return (self.folder / PLAN).is_file()

    def shown(self, name: str = "") -> str:
        return os.path.relpath(self.folder / name)

    def file(self, name: str) -> Path:
        """A trial may come from someone else's commit, and its texts go to a server, so no link is followed."""
        path = self.folder / name
        if path.resolve() != self.folder.resolve() / name:
            raise GitclaimsError("this is a symbolic link", path=self.shown(name), remedy="Make it a plain file.")
        return path

    def read(self, name: str) -> bytes:
        return read_bytes(self.file(name), self.shown(name))

    def write(self, name: str, content: bytes | str) -> None:
        write_bytes(self.file(name), content.encode() if isinstance(content, str) else content)

    def load(self, kind: type[Record], name: str) -> Record:
        return load_record(kind, self.read(name), self.shown(name))

    def find(self, kind: type[Record], name: str) -> Record | None:
        return self.load(kind, name) if self.file(name).is_file() else None

    def save(self, name: str, record: object) -> None:
        self.write(name, dump_record(record))

    @cached_property
    def plan(self) -> Plan:
        return self.load(Plan, PLAN)

    @property
    def source_name(self) -> str:
        return source_name(self.plan.document)

    @cached_property
    def source(self) -> str:
        return self._text(self.source_name)

    def ledger(self, arm: Arm = Arm.STATEFUL) -> Ledger:
        name = ledger_name(arm)
        return parse_status(self.read(name), self.shown(name), self.plan.fields)

    def state(self, text: str, arm: Arm) -> State:
        return State(text, self.plan.syntax, self.ledger(arm))

    def pass_name(self, slot: Slot, suffix: str | None = None) -> str:
        ending = PurePosixPath(self.source_name).suffix if suffix is None else suffix
        return f"passes/{slot.arm}/repeat-{slot.repeat}/pass-{slot.number}{ending}"

    def record(self, slot: Slot) -> PassRecord | None:
        return self.find(PassRecord, self.pass_name(slot, ".yaml"))

    def output(self, slot: Slot) -> str:
        """The text after a pass. Pass 0 is the source."""
        return self._text(self.pass_name(slot)) if slot.number else self.source

    def save_pass(self, slot: Slot, text: str, record: PassRecord, verification: str = "") -> None:
        self.write(self.pass_name(slot), text)
        if verification:
            self.write(self.pass_name(slot, ".verification.md"), verification)
        # Last, because it is what marks the pass as done.
        self.save(self.pass_name(slot, ".yaml"), record)

    def sheet_id(self, text: str) -> str:
        """Named by content: the name tells nothing of the arm, and equal texts are scored once."""
        return hashlib.sha256(f"{self.source}\0{text}".encode()).hexdigest()[:10]

    def score(self, text: str) -> Score | None:
        return self.find(Score, f"scores/{self.sheet_id(text)}.yaml")

    def save_score(self, text: str, score: Score) -> None:
        self.save(f"scores/{self.sheet_id(text)}.yaml", score)

    def scorecard(self) -> Scorecard | None:
        return self.find(Scorecard, SCORECARD)

    def failures(self) -> dict[str, Failure]:
        names = sorted(path.stem for path in (self.folder / "failures").glob("*.yaml"))
        return {name: self.load(Failure, failure_name(name)) for name in names}

    def _text(self, name: str) -> str:
        return read_text(self.file(name), self.shown(name)).text


def source_name(document: str) -> str:
    return f"source{PurePosixPath(document).suffix or '.txt'}"


def ledger_name(arm: Arm) -> str:
    return EAGER_LEDGER if arm is Arm.EAGER else LEDGER


def failure_name(id_: str) -> str:
    return f"failures/{id_}.yaml"


def trials_in(root: Path) -> Iterator[Trial]:
    return (Trial(plan.parent) for plan in sorted((root / TRIALS).glob(f"*/{PLAN}")))


def load_scorecards(root: Path) -> list[Scorecard]:
    """The results of every trial under `root`, by name."""
    return [card for trial in trials_in(root) if (card := trial.scorecard())]
