"""States as a git tree holds them."""

from functools import cached_property

from gitclaims.core.state import Ledger, State
from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo
from gitclaims.store import paths
from gitclaims.store.config import Config, parse_config
from gitclaims.store.status import parse_status
from gitclaims.store.text import Text, decode, is_supported, syntax_of


class Tree:
    """A commit or a tree, by its id."""

    def __init__(self, repo: Repo, oid: str) -> None:
        self.repo = repo
        self.oid = oid

    @classmethod
    def head(cls, repo: Repo) -> "Tree":
        return cls(repo, repo.head())

    @classmethod
    def staged(cls, repo: Repo) -> "Tree":
        return cls(repo, repo.staged_tree())

    @classmethod
    def working(cls, repo: Repo) -> "Tree":
        """What is on disk, as far as documents, ledgers, config and suites go."""
        return cls(repo, repo.staged_tree(also=_concerns_us))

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

    def state(self, document: str) -> State:
        """All five parts, defaults included."""
        text, ledger = self.text(document), self.ledger(document)
        if text is None:
            raise GitclaimsError("git has no such document", path=document, remedy="Check the name, or commit it.")
        if ledger is None:
            remedy = "Run `gitclaims track` on it, and commit the ledger."
            raise GitclaimsError("this document has no ledger", path=document, remedy=remedy)
        return State(text.text, syntax_of(document), self.config.with_defaults(ledger))


def _concerns_us(path: str) -> bool:
    # Git lists a nested repository as a name with a slash at its end.
    ours = path.startswith((f"{paths.LEDGERS}/", "goldens/", ".gitclaims")) or path.endswith("allowed_signers")
    return not path.endswith("/") and (ours or is_supported(path))
