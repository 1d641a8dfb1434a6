"""States as a git tree holds them."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

from gitclaims.core.state import Ledger, State
from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo
from gitclaims.store import paths
from gitclaims.store.config import Config, parse_config
from gitclaims.store.status import parse_status
from gitclaims.store.text import MAX_FILE_BYTES, Text, decode, is_supported, read_bytes, syntax_of

Value = TypeVar("Value")
_VERSIONS_TRIED = 20


class Tree:
    """A commit or a tree, by its id."""

    def __init__(self, repo: Repo, oid: str) -> None:
        self.repo = repo
        self.oid = oid

    @staticmethod
    def head(repo: Repo) -> "Tree":
        return Base(repo, repo.head())

    @classmethod
    def staged(cls, repo: Repo) -> "Tree":
        return cls(repo, repo.staged_tree())

    @staticmethod
    def working(repo: Repo) -> "Tree":
        """What is on disk, as far as documents, ledgers, config and suites go."""
        return _Working(repo, repo.staged_tree(also=partial(_concerns_us, repo.root)))

    def read(self, path: str) -> bytes | None:
        return self.repo.read(self.oid, path)

    def files(self, folder: str = "") -> list[str]:
        """Every file below a folder, by its full path."""
        return self.repo.files(self.oid, folder)

    @cached_property
    def config(self) -> Config:
        return parse_config(self.read(paths.CONFIG))

    def documents(self) -> list[str]:
        """Every document that has a ledger."""
        owners = ((path, paths.document_of(path)) for path in self.files(paths.LEDGERS))
        return [document for path, document in owners if document and path == paths.status_path(document)]

    def tracks(self, document: str) -> bool:
        return self.read(paths.status_path(document)) is not None

    def text(self, document: str) -> Text | None:
        data = self.read(document)
        return None if data is None else decode(data, document)

    def ledger(self, document: str) -> Ledger | None:
        """The status file as written, without the repository's defaults."""
        path = paths.status_path(document)
        data = self.read(path)
        return None if data is None else parse_status(data, path, self.config.claim_fields)

    def versions(self, path: str) -> Iterable[str]:
        """The latest commits that changed a file, newest first, and the empty tree if those are all."""
        if self.repo.resolve(self.oid) is None:
            return []
        commits = self.repo.run("rev-list", f"--max-count={_VERSIONS_TRIED}", self.oid, "--", path).split()
        is_whole = len(commits) < _VERSIONS_TRIED and not self.repo.is_shallow()
        return [*commits, self.repo.empty_tree] if is_whole else commits

    def state(self, document: str) -> State:
        """All five parts, defaults included."""
        text, ledger = self.text(document), self.ledger(document)
        if text is None:
            raise GitclaimsError("git has no such document", path=document, remedy="Check the name, or commit it.")
        if ledger is None:
            remedy = "Run `gitclaims track` on it, and commit the ledger."
            raise GitclaimsError("this document has no ledger", path=document, remedy=remedy)
        return State(text.text, syntax_of(document), self.config.with_defaults(ledger))


class Base(Tree):
    """The old side of a judgement.

    Where it holds a broken config or status file, the last readable version stands in. So the commit that mends
    the file can be judged, and breaking a file is no way to shed what it said.
    """

    @cached_property
    def config(self) -> Config:
        return self._last_readable(paths.CONFIG, lambda tree: tree.config)

    def ledger(self, document: str) -> Ledger | None:
        path = paths.status_path(document)

        def parse(tree: Tree) -> Ledger | None:
            data = tree.read(path)
            return None if data is None else parse_status(data, path, self.config.claim_fields)

        return self._last_readable(path, parse)

    def _last_readable(self, path: str, parse: Callable[[Tree], Value]) -> Value:
        try:
            return parse(Tree(self.repo, self.oid))
        except GitclaimsError:
            for oid in self.versions(path):
                with suppress(GitclaimsError):
                    return parse(Tree(self.repo, oid))
            raise


class _Working(Tree):
    def read(self, path: str) -> bytes | None:
        """The bytes on disk, even if git ignores or converts them, so that writing back loses nothing."""
        with suppress(GitclaimsError):
            return read_bytes(paths.on_disk(self.repo.root, path))
        return super().read(path)


def _concerns_us(root: Path, path: str) -> bool:
    """Git must hash each file that this accepts, so it leaves out programs and data that merely might be documents."""
    if path.endswith("/"):  # A nested repository.
        return False
    if path.startswith((f"{paths.LEDGERS}/", "goldens/", ".gitclaims")) or path.endswith("allowed_signers"):
        return True
    file = root / path
    if (root / paths.ledger_folder(path)).is_dir() or not os.path.lexists(file):
        return True
    return bool(file.suffix) and is_supported(path) and file.lstat().st_size <= MAX_FILE_BYTES
