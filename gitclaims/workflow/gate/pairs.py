"""Which tracked documents a diff touches, and where each has gone."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from gitclaims.core.digests import claim_digest
from gitclaims.core.state import Ledger
from gitclaims.errors import GitclaimsError
from gitclaims.store import paths
from gitclaims.store.approvals import Approval, read_approval, record_paths
from gitclaims.store.text import is_supported
from gitclaims.store.tree import Tree


@dataclass(frozen=True)
class Pair:
    """One document in two trees."""

    old: Tree
    new: Tree
    old_path: str
    path: str
    # The name under which the new tree keeps the ledger: the old one, if a move left the ledger behind.
    home: str

    @property
    def names(self) -> set[str]:
        return {self.old_path, self.path}

    @cached_property
    def old_ledger(self) -> Ledger | None:
        return self.old.ledger(self.old_path)

    @cached_property
    def new_ledger(self) -> Ledger | None:
        return self.new.ledger(self.home)

    @cached_property
    def old_text(self) -> str | None:
        # An unreadable old text must not stand in the way of the commit that mends it.
        with suppress(GitclaimsError):
            return text.text if (text := self.old.text(self.old_path) or self.old.text(self.path)) else None
        return None

    @cached_property
    def new_text(self) -> str | None:
        return text.text if (text := self.new.text(self.path)) else None

    @cached_property
    def _old_records(self) -> dict[str, str]:
        return record_paths(self.old, self.old_path)

    @cached_property
    def _new_records(self) -> dict[str, str]:
        return record_paths(self.new, self.home)

    @cached_property
    def _fresh(self) -> list[Approval]:
        added = (path for name, path in self._new_records.items() if name not in self._old_records)
        return [record for path in added if (record := read_approval(self.new, path))]

    def approvals(self, kind: str, id_: str, *, named: bool = False) -> list[Approval]:
        """The records about one subject that are new in this diff; if `named`, only those that name this document."""
        about = (record for record in self._fresh if (record.kind, record.id) == (kind, id_))
        return [record for record in about if not named or record.document in self.names]

    def lost_records(self) -> dict[str, bytes | None]:
        """Records that were deleted or edited, as they were. If one could go, it could come back later as new."""
        folder = paths.approvals_folder(self.home)
        lost = {name: path for name, path in self._old_records.items() if not self._is_kept(path, name)}
        return {f"{folder}/{name}": self.old.read(path) for name, path in lost.items()}

    def _is_kept(self, path: str, name: str) -> bool:
        kept = self._new_records.get(name)
        if kept and self.new.read(kept) == self.old.read(path):
            return True
        try:
            before = read_approval(self.old, path)
        except GitclaimsError:
            before = None
        return before is None or (kept is not None and read_approval(self.new, kept) == before)


def find_pairs(old: Tree, new: Tree, changed: Mapping[str, str], also: Iterable[str] = ()) -> list[Pair]:
    owners = {owner for path in changed if (owner := paths.document_of(path))} - {paths.CONFIG}
    touched = sorted({*owners, *also, *(path for path in changed if old.tracks(path))})
    gone = [document for document in touched if old.tracks(document) and new.read(document) is None]
    moves = _moves(old, new, gone, [document for document in touched if not old.tracks(document)]) if gone else []
    moved = {name for pair in moves for name in pair.names}
    return moves + [Pair(old, new, document, document, document) for document in touched if document not in moved]


def find_pair(old: Tree, new: Tree, document: str) -> Pair:
    pairs = find_pairs(old, new, old.repo.changes(old.oid, new.oid), [document])
    return next(pair for pair in pairs if document in pair.names)


def _moves(old: Tree, new: Tree, gone: list[str], untracked_before: list[str]) -> list[Pair]:
    renames = old.repo.renames(old.oid, new.oid)
    arrivals = {document: ledger for document in untracked_before if (ledger := new.ledger(document))}
    pairs = []
    for document in gone:
        renamed = renames.get(document)
        if new.tracks(document):
            if renamed and _can_be_tracked(renamed) and not new.tracks(renamed):
                pairs.append(Pair(old, new, document, renamed, document))
        elif heir := _heir(old.ledger(document) or Ledger(), arrivals, renamed):
            del arrivals[heir]
            pairs.append(Pair(old, new, document, heir, heir))
    return pairs


def _can_be_tracked(path: str) -> bool:
    return is_supported(path) and PurePosixPath(path).parts[0] != paths.LEDGERS


def _heir(ledger: Ledger, arrivals: Mapping[str, Ledger], renamed: str | None) -> str | None:
    """The new ledger that continues an old one. Git's own guess is too loose for files as alike as two ledgers."""
    ids = {claim.id for claim in ledger.claims}
    if renamed and renamed in arrivals and (not ids or any(claim.id in ids for claim in arrivals[renamed].claims)):
        return renamed
    digests = set(map(claim_digest, ledger.claims))
    shared = {name: len(digests & set(map(claim_digest, other.claims))) for name, other in arrivals.items()}
    return max((name for name in shared if shared[name]), key=shared.__getitem__, default=None)
