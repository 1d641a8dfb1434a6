"""`approve`: the new wording is what I mean. It also covers edits to a ledger or the policy, and co-signing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from gitclaims.core.digests import NOTHING, claim_digest, unpinned_digest, unpinned_id
from gitclaims.core.findings import ClaimResult, Report, Verdict
from gitclaims.core.locate import has_wording
from gitclaims.core.prose import plain
from gitclaims.core.state import Claim, Status
from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo
from gitclaims.store import paths
from gitclaims.store.approvals import POLICY, Wording
from gitclaims.store.status_edit import write_status
from gitclaims.store.text import syntax_of
from gitclaims.store.tree import Base, Tree
from gitclaims.workflow import worktree
from gitclaims.workflow.gate import Gate, contract
from gitclaims.workflow.gate.pairs import Pair, find_pair
from gitclaims.workflow.gate.rules import Rules
from gitclaims.workflow.records import Approved, Recorder, authors_of, wording_of
from gitclaims.workflow.revisions import branch_base, fork_point
from gitclaims.workflow.worktree import Files


def approve(
    repo: Repo,
    document: str,
    ids: Sequence[str] | None,
    reason: str,
    *,
    base: str | None = None,
    key: str | None = None,
) -> Approved:
    """Approve what is open in the work tree, and stage the result. With `ids` None, all that is open."""
    with worktree.editing(repo):
        head, working = Tree.head(repo), Tree.working(repo)
        bases = [Base(repo, fork_point(repo, base))] if base else [head, *filter(None, [branch_base(head)])]
        staged = Tree.staged(repo)
        # The edit is usually on disk. It may instead be staged alone, or committed on this branch.
        sides = [(old, new, working) for old in bases for new in (working, staged)]
        # `git rm --cached` deletes in the index alone.
        if head.tracks(document) and (staged.read(document) is None or not staged.tracks(document)):
            sides.insert(2, (bases[0], staged, staged))
        decisions = [
            _Decision(old, new, document, reason, key, ledger_from=ledger, since=bases[-1])
            for old, new, ledger in sides
        ]
        decision = next((each for each in decisions if each.concerns(ids)), decisions[0])
        approved = decision.make(ids)
        # Without the words that were approved, the next commit would move the ledger and leave the text behind.
        if decision.new is working and decision.is_ahead_of(staged, approved):
            approved = replace(approved, files={**approved.files, decision.pair.path: working.read(decision.pair.path)})
        worktree.write(repo, approved.files)
    return approved


def approval_files(
    base: Tree,
    new: Tree,
    document: str,
    reason: str,
    ids: Sequence[str] | None = None,
    author: str | None = None,
    *,
    key: str | None = None,
    by: str | None = None,
) -> Files:
    """The files that approve the changes from `base` to `new`.

    `author` is the email of whoever made them. `by` names a model that decided in place of git's user.
    """
    return _Decision(base, new, document, reason, key, author, by).make(ids).files


@dataclass
class _Decision:
    base: Tree
    new: Tree
    document: str
    reason: str
    key: str | None = None
    author: str | None = None
    by: str | None = None
    # The tree whose status file is edited, if that is not the one that has the text.
    ledger_from: Tree | None = None
    # Whoever committed to the file after this is an author of the change.
    since: Tree | None = None

    @cached_property
    def gate(self) -> Gate:
        return Gate(self.base, self.new)

    @cached_property
    def pair(self) -> Pair:
        new = self.ledger_from or self.new
        is_policy = self.document == paths.CONFIG
        return contract.policy_pair(self.base, new) if is_policy else find_pair(self.base, new, self.document)

    @cached_property
    def recorder(self) -> Recorder:
        return Recorder(self.gate.rules, self.pair, self.reason, self.key, self.by)

    @cached_property
    def old(self) -> dict[str, Claim]:
        return {claim.id: claim for claim in self.pair.old_ledger.claims} if self.pair.old_ledger else {}

    @cached_property
    def present(self) -> dict[str, Claim]:
        return {claim.id: claim for claim in self.pair.new_ledger.claims} if self.pair.new_ledger else {}

    @cached_property
    def report(self) -> Report | None:
        pair = replace(self.pair, new=self.new)
        return self.gate.report(pair, list(self.present.values())) if self.pair.new_ledger else None

    @cached_property
    def results(self) -> dict[str, ClaimResult]:
        return {result.id: result for result in self.report.claims} if self.report else {}

    @property
    def is_deleted(self) -> bool:
        return self.pair.new_ledger is not None and self.pair.new_text is None

    def _is_edited(self, id_: str) -> bool:
        return id_ in self.old and claim_digest(self.old[id_]) != claim_digest(self.present.get(id_))

    def _open(self) -> list[str]:
        """What this diff changed: claims, in the text or the ledger, and unpinned changes that block."""
        drifted = {id_ for id_, r in self.results.items() if r.verdict is not Verdict.PASS and not r.inherited}
        ids = [id_ for id_ in self.old | self.present if self.is_deleted or id_ in drifted or self._is_edited(id_)]
        return ids + [unpinned_id(change) for change in (self.report.unpinned if self.report else ()) if change.blocks]

    def is_ahead_of(self, staged: Tree, approved: Approved) -> bool:
        """Whether a wording that was just approved is missing from the staged text."""
        if self.document == paths.CONFIG or not approved.records:
            return False
        text, ids = staged.text(self.pair.path), {record.id for record in approved.records}
        flagged = (one for one in self.results.values() if one.id in ids and one.verdict is not Verdict.PASS)
        syntax = syntax_of(self.pair.path)
        return any(one.reworded and not (text and has_wording(text.text, one.reworded, syntax)) for one in flagged)

    def concerns(self, ids: Sequence[str] | None) -> bool:
        if self.document == paths.CONFIG:
            return self.gate.rules.digest != Rules(self.pair.new).digest
        return any(ids is None or id_.casefold() in map(str.casefold, ids) for id_ in self._open())

    def make(self, typed: Sequence[str] | None) -> Approved:
        if self.document == paths.CONFIG:
            return self._approve_policy()
        if self.pair.old_ledger is None and self.pair.new_ledger is None:
            raise GitclaimsError("it has no ledger", path=self.document, remedy="Run `gitclaims track` on it first.")
        ids = self._chosen(typed)
        claims: dict[str, Claim | None] = dict(self.present)
        for id_ in ids:
            if id_ in self.old or id_ in self.present:
                claims[id_] = self._approve_claim(id_)
            else:
                self._approve_unpinned(id_)
        if not self.recorder.records and not set(ids) & set(self._open()):
            remedy = "For a change that is committed already, add the --base that `audit` prints."
            raise GitclaimsError("nothing to approve: no such change was found", path=self.document, remedy=remedy)
        return self.recorder.outcome(self._status_file([claim for claim in claims.values() if claim]))

    def _chosen(self, typed: Sequence[str] | None) -> list[str]:
        if typed is None:
            flagged = [id_ for id_, result in self.results.items() if result.verdict is not Verdict.PASS]
            return self._open() or flagged
        return worktree.claims_named(typed, {*self.old, *self.present, *self._open()}, self.document)

    def _approve_claim(self, id_: str) -> Claim | None:
        old, present = self.old.get(id_), self.present.get(id_)
        target = self._target(id_)
        authors = []
        if claim_digest(present) != claim_digest(target):
            authors = self._text_authors()
            self.recorder.add(
                "claim", id_, _action(present, target), (wording_of(present), wording_of(target)), authors
            )
        if old:
            home = self.pair.home
            if self._is_edited(id_):
                authors += self._authors([paths.status_path(home)], lambda tree: _claim_in(tree, home, id_))
            self.recorder.complete("claim", id_, _action(old, target), (wording_of(old), wording_of(target)), authors)
        return target

    def _target(self, id_: str) -> Claim | None:
        """The claim as it will stand."""
        present, result = self.present.get(id_), self.results.get(id_)
        if present is None or self.is_deleted:
            return None
        # An edit to the ledger is approved as it is. The text may follow later.
        if result is None or (self._is_edited(id_) and (result.inherited or result.verdict is Verdict.PASS)):
            return present
        if result.reworded is None:
            return replace(present, status=Status.RETIRED)
        if result.verdict is Verdict.PASS:
            return present if result.current == result.approved else result.reworded
        if result.current == result.approved:
            return result.reworded
        # The paraphrase, the canonical form and the stance described the old meaning.
        paraphrase = present.claim and plain(result.reworded.span, syntax_of(self.pair.path))
        return replace(result.reworded, claim=paraphrase, canonical="", stance="")

    def _approve_unpinned(self, id_: str) -> None:
        change = next(each for each in (self.report.unpinned if self.report else ()) if unpinned_id(each) == id_)
        sides = Wording(digest=NOTHING, wording=change.old), Wording(digest=unpinned_digest(change), wording=change.new)
        self.recorder.complete("unpinned", id_, "reword", sides, self._text_authors())

    def _approve_policy(self) -> Approved:
        sides = self.gate.rules, Rules(self.pair.new)
        if sides[0].digest == sides[1].digest:
            raise GitclaimsError("nothing to approve: the policy has not changed", path=paths.CONFIG)
        before, after = (Wording(digest=rules.digest, wording=rules.wording) for rules in sides)
        files = [paths.CONFIG, sides[1].policy.allowed_signers]
        authors = self._authors(files, lambda tree: Rules(tree).digest)
        self.recorder.complete("policy", POLICY, "edit", (before, after), authors)
        return self.recorder.outcome({path: self.pair.new.read(path) for path in files})

    def _authors(self, files: list[str], part: Callable[[Tree], object]) -> list[str]:
        return [self.author] if self.author else authors_of(files, part, self.since or self.base, self.new)

    def _text_authors(self) -> list[str]:
        return self._authors([self.pair.path], lambda tree: tree.text(self.pair.path))

    def _status_file(self, claims: list[Claim]) -> Files:
        path, ledger = paths.status_path(self.pair.home), self.pair.new_ledger
        if ledger is None or (self.is_deleted and not claims):
            return {path: None}
        tree = self.pair.new
        return {
            path: write_status(tree.read(path), replace(ledger, claims=tuple(claims)), path, tree.config.claim_fields)
        }


def _claim_in(tree: Tree, document: str, id_: str) -> Claim | None:
    ledger = tree.ledger(document)
    return next((claim for claim in ledger.claims if claim.id == id_), None) if ledger else None


def _action(old: Claim | None, new: Claim | None) -> str:
    if old is None or new is None:
        return "add" if new else "remove"
    if new.status is Status.RETIRED and old.status is not Status.RETIRED:
        return "retire"
    return "edit" if (old.wording, old.context) == (new.wording, new.context) else "reword"
