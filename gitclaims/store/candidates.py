"""A candidate's folder: its direction, the complete part, the verification and the decision."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from gitclaims.core.candidate.records import Decision, Proposal
from gitclaims.core.state import Part
from gitclaims.store.paths import LEDGERS, ledger_folder
from gitclaims.store.record_file import load_record
from gitclaims.store.tree import Tree

_RECORD = re.compile(rf"{LEDGERS}/(.+)/candidates/([^/]+)/direction\.yaml", re.DOTALL)


@dataclass(frozen=True)
class CandidateFolder:
    document: str
    id: str

    @classmethod
    def of_direction(cls, path: str) -> "CandidateFolder | None":
        found = _RECORD.fullmatch(path)
        return cls(*found.groups()) if found else None

    @property
    def path(self) -> str:
        return f"{ledger_folder(self.document)}/candidates/{self.id}"

    @property
    def direction(self) -> str:
        return f"{self.path}/direction.yaml"

    @property
    def verification(self) -> str:
        return f"{self.path}/verification.md"

    @property
    def decision(self) -> str:
        return f"{self.path}/decision.yaml"

    @property
    def patch(self) -> str:
        return f"{self.path}/candidate.patch"

    def copy_of(self, part: Part) -> str:
        """Where the candidate is kept whole: the document, or the status file that holds the part."""
        return f"{self.path}/{part}{PurePosixPath(self.document).suffix if part is Part.TEXT else '.yaml'}"

    def read_proposal(self, tree: Tree) -> Proposal | None:
        data = tree.read(self.direction)
        return None if data is None else load_record(Proposal, data, self.direction)

    def read_decision(self, tree: Tree) -> Decision | None:
        data = tree.read(self.decision)
        return None if data is None else load_record(Decision, data, self.decision)


def candidate_folders(tree: Tree, document: str | None = None) -> Iterator[CandidateFolder]:
    paths = tree.files(ledger_folder(document) if document else LEDGERS)
    return filter(None, map(CandidateFolder.of_direction, paths))
