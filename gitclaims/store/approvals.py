"""Approval records: one file for each decision, named by the digest of what it says."""

from pathlib import PurePosixPath
from typing import Literal

from pydantic import Field

from gitclaims.core.digests import canonical, digest
from gitclaims.store import paths, yamlfile
from gitclaims.store.tree import Tree
from gitclaims.store.yamlfile import Format, Strict, Strings

POLICY = "policy"
Subject = Literal["claim", "unpinned", "policy"]


class Wording(Strict):
    """One side of a change. The gate trusts the digest; the rest is for people."""

    digest: str
    status: str = ""
    wording: str = ""


class Approval(Strict):
    format: Format
    document: str
    kind: Subject
    id: str
    action: str
    old: Wording
    new: Wording
    reason: str
    by: str = Field(description="Who approved, as `Name <email>`.")
    at: str
    authors: Strings = Field(description="The emails of those who made the change.")
    signature: str = ""

    @property
    def email(self) -> str:
        return self.by.rpartition("<")[2].removesuffix(">")

    @property
    def step(self) -> tuple[str, str]:
        return self.old.digest, self.new.digest

    def _said(self) -> dict[str, object]:
        return self.model_dump(mode="json", exclude={"signature"}, exclude_defaults=True)

    @property
    def payload(self) -> bytes:
        """What a signature covers."""
        return canonical(self._said())

    @property
    def name(self) -> str:
        return f"{digest(self._said())[:20]}.yaml"

    def encoded(self) -> bytes:
        return yamlfile.dump(self.model_dump(mode="json", exclude_defaults=True)).encode()


def record_paths(tree: Tree, document: str) -> dict[str, str]:
    """The path of each of a document's records, by its file name."""
    folder = paths.approvals_folder(document)
    return {
        PurePosixPath(path).name: path
        for path in tree.files(folder)
        if paths.document_of(path) == document and str(PurePosixPath(path).parent) == folder
    }


def read_approval(tree: Tree, path: str) -> Approval | None:
    """None for a record that was edited or renamed, so that a copy of a spent approval is not a new one."""
    approval = yamlfile.load(tree.read(path) or b"", Approval, path)
    return approval if approval.name == PurePosixPath(path).name else None
