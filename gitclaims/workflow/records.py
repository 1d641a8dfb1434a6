"""Writing approval records in the name of git's user."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property

from gitclaims.core.digests import claim_digest
from gitclaims.core.judgement import Standing
from gitclaims.core.state import Claim
from gitclaims.errors import GitclaimsError
from gitclaims.git import Person
from gitclaims.store import paths, signatures
from gitclaims.store.approvals import Approval, Subject, Wording
from gitclaims.store.tree import Base, Tree
from gitclaims.workflow.gate import contract
from gitclaims.workflow.gate.pairs import Pair
from gitclaims.workflow.gate.rules import Rules
from gitclaims.workflow.worktree import Files


def wording_of(claim: Claim | None) -> Wording:
    if claim is None:
        return Wording(digest=claim_digest(None))
    return Wording(digest=claim_digest(claim), status=claim.status.value, wording=claim.wording)


def authors_of(files: list[str], part: Callable[[Tree], object], since: Tree, new: Tree) -> list[str]:
    """Whoever committed to these files since the base, and git's user if `part` of them is not committed yet."""
    repo = new.repo
    user, tip = repo.user().email, repo.resolve(new.oid) or repo.resolve("HEAD")
    if tip is None:
        return [user]

    def emails(*limits: str) -> list[str]:
        return repo.run("rev-list", "--no-commit-header", "--format=%ae", tip, *limits, "--", *files).split()

    uncommitted = [user] if part(Base(repo, tip)) != part(new) else []
    start = repo.resolve(since.oid)
    return uncommitted + emails(*[f"^{start}"] if start else []) or emails("-1") or [user]


@dataclass(frozen=True)
class Approved:
    files: Files
    records: tuple[Approval, ...]
    # The signatures that the policy still wants, in words.
    awaits: str = ""


@dataclass
class Recorder:
    rules: Rules
    pair: Pair
    reason: str
    # An ssh key that signs whatever the policy. Without one, git's signing key is used where the policy asks.
    key: str | None = None
    # A model that decided. Its records are never signed, since the key is a person's.
    by: str | None = None
    records: list[Approval] = field(default_factory=list)
    awaits: str = ""

    @cached_property
    def user(self) -> Person:
        return self.rules.tree.repo.user()

    def is_author(self, authors: Sequence[str]) -> bool:
        return self.user.email.casefold() in map(str.casefold, authors)

    def add(
        self,
        kind: Subject,
        id_: str,
        action: str,
        change: tuple[Wording, Wording],
        authors: Sequence[str],
    ) -> None:
        record = Approval(
            format=1,
            document=self.pair.path,
            kind=kind,
            id=id_,
            action=action,
            old=change[0],
            new=change[1],
            reason=self.reason,
            by=self.by or str(self.user),
            # Fractions of a second keep a change that is made, undone and made again from getting its old name.
            at=datetime.now(UTC).isoformat(timespec="milliseconds"),
            authors=tuple(sorted(set(authors))),
        )
        self.records.append(record if self.by else self._signed(record))

    def complete(
        self, kind: Subject, id_: str, action: str, change: tuple[Wording, Wording], authors: Sequence[str]
    ) -> None:
        """Record the whole change since the base, unless the records already there leave this user nothing to add."""
        step = change[0].digest, change[1].digest
        records = self._about(kind, id_)
        standing = self.rules.standing(records, *step)
        if standing is Standing.UNAPPROVED:
            self.add(kind, id_, action, change, authors)
        elif standing is Standing.UNSIGNED:
            named = [author for record in records for author in record.authors]
            same = [record for record in records if record.step == step]
            counts = self.rules.policy.author_signs or not self.is_author(named)
            if counts and not any(self.rules.key_of(record, self.user.email) for record in same):
                self.add(kind, id_, same[0].action if same else action, change, named)
        if self.rules.standing(self._about(kind, id_), *step) is Standing.UNSIGNED:
            self.awaits = self.rules.wanted

    def _about(self, kind: Subject, id_: str) -> list[Approval]:
        return [*contract.approvals(self.pair, self.rules, kind, id_), *(r for r in self.records if r.id == id_)]

    def _signed(self, record: Approval) -> Approval:
        policy, repo = self.rules.policy, self.rules.tree.repo
        key = self.key or (signatures.signing_key(repo) if policy.signs else None)
        needed = policy.signs and (policy.author_signs or not self.is_author(record.authors))
        if key is None and needed:
            remedy = "Pass --key FILE, or run: git config gitclaims.signingKey ~/.ssh/id_ed25519"
            raise GitclaimsError("the policy wants your ssh signature, and you have set no key", remedy=remedy)
        if key is None:
            return record
        signed = record.model_copy(update={"signature": signatures.sign(record.payload, key, repo.root)})
        if needed and not self.rules.key_of(signed, record.email):
            problem = f"the base does not allow this key to sign for {record.email}"
            remedy = f"Have it added in an approved change. A `namespaces=` option must list {signatures.NAMESPACE}."
            raise GitclaimsError(problem, path=policy.allowed_signers, remedy=remedy)
        return signed

    def outcome(self, files: Files) -> Approved:
        """With the new records, and any old ones that `git rm -r` or `git revert` took away."""
        folder = paths.approvals_folder(self.pair.home)
        added: Files = {f"{folder}/{record.name}": record.encoded() for record in self.records}
        return Approved(files | self.pair.lost_records() | added, tuple(self.records), self.awaits)
