"""`review`: deciding open findings one at a time, in the work tree or on a candidate's branch."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Protocol

from gitclaims.core.judgement import Finding, Kind
from gitclaims.core.state import Ledger, Status
from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo
from gitclaims.store import paths
from gitclaims.store.status_edit import write_status
from gitclaims.store.tree import Base, Tree
from gitclaims.workflow import claims, gate, landing
from gitclaims.workflow.approve import approval_files, approve
from gitclaims.workflow.candidates import Candidate, Decided, find, local_name, target_branch
from gitclaims.workflow.merging import merged_tree
from gitclaims.workflow.restore import restore, restored_files
from gitclaims.workflow.verification import Verified, verify_trees
from gitclaims.workflow.worktree import Files


class Action(StrEnum):
    APPROVE = "approve"
    RESTORE = "restore"
    RETIRE = "retire"


def actions_for(finding: Finding) -> tuple[Action, ...]:
    if finding.kind in (Kind.DRIFT, Kind.LEDGER):
        return tuple(Action) if finding.current else (Action.APPROVE, Action.RESTORE)
    if finding.kind is Kind.GONE:
        return Action.RESTORE, Action.RETIRE
    if finding.kind in (Kind.DOCUMENT, Kind.RECORD):
        return (Action.RESTORE,) if finding.kind is Kind.RECORD else (Action.APPROVE, Action.RESTORE)
    return (Action.APPROVE,) if finding.kind in (Kind.SIGNATURES, Kind.UNPINNED, Kind.POLICY) else ()


class Desk(Protocol):
    """Where findings come from and decisions go. Each decision is saved as it is made."""

    def findings(self) -> list[Finding]: ...

    def act(self, action: Action, finding: Finding, reason: str) -> None: ...


@dataclass(frozen=True)
class WorkTreeDesk:
    repo: Repo
    key: str | None = None

    def findings(self) -> list[Finding]:
        judgement = gate.judge(Base(self.repo, self.repo.head()), Tree.working(self.repo))
        return [finding for finding in judgement.findings if finding.blocks]

    def act(self, action: Action, finding: Finding, reason: str) -> None:
        ids = [finding.claim] if finding.claim else None
        if action is Action.APPROVE:
            approve(self.repo, finding.document, ids, reason, key=self.key)
        elif action is Action.RESTORE:
            restore(self.repo, finding.document, ids)
        else:
            claims.retire(self.repo, finding.document, finding.claim, reason, self.key)


class CandidateDesk:
    """Each decision is a commit on the candidate's branch. A remote's branch gets a local one."""

    def __init__(self, repo: Repo, name: str, into: str | None = None, key: str | None = None) -> None:
        self.repo, self.name, self.key = repo, name, key
        self.target = Base(repo, repo.run("rev-parse", f"refs/heads/{target_branch(repo, name, into)}"))

    @property
    def candidate(self) -> Candidate:
        found = find(self.repo, self.name, self.target)
        if isinstance(found, Decided):
            raise GitclaimsError(
                f"{found.decision.id} was already {found.decision.decision}", remedy="See `gitclaims log`."
            )
        return found

    def verified(self) -> Verified:
        candidate = self.candidate
        return verify_trees(self.target, merged_tree(self.target, candidate), candidate.proposal, None)

    def findings(self) -> list[Finding]:
        return self.verified().verification.blocking

    def act(self, action: Action, finding: Finding, reason: str) -> None:
        with landing.locked(self.repo):
            candidate = self.candidate
            base, tip, parents = self._sides(candidate, finding)
            files = _files(action, base, tip, finding, reason, self.key)
            decided = Tree(self.repo, self.repo.edited_tree(tip.oid, files))
            if not self.repo.changes(tip.oid, decided.oid):
                remedy = "Push the branch, so that someone else can sign."
                raise GitclaimsError(f"you have nothing to add: {finding.message}", remedy=remedy)
            tree = decided.oid
            if tip.read(candidate.folder.direction):
                tree = self.repo.edited_tree(tree, verify_trees(base, decided, candidate.proposal, None).files())
            text = landing.message(f"{action.capitalize()} {finding.claim} in {finding.document}", reason)
            self._move(candidate, landing.commit(self.repo, tree, parents, text))

    def _sides(self, candidate: Candidate, finding: Finding) -> tuple[Tree, Tree, list[str]]:
        """An approval names the wording that it replaces, so a branch first catches up with a changed document."""
        moved = self.repo.changes(candidate.fork, self.target.oid)
        if {finding.document, paths.status_path(finding.document), paths.CONFIG}.isdisjoint(moved):
            return Tree(self.repo, candidate.fork), Tree(self.repo, candidate.commit), [candidate.commit]
        merged, parents = merged_tree(self.target, candidate), [candidate.commit, self.target.oid]
        return self.target, Tree(self.repo, landing.commit(self.repo, merged.oid, parents, "Catch up\n")), parents

    def _move(self, candidate: Candidate, commit: str) -> None:
        branch = local_name(self.repo, candidate.branch)
        tip = self.repo.resolve(f"refs/heads/{branch}")
        if tip is None:
            self.repo.run("update-ref", "-m", "gitclaims review", f"refs/heads/{branch}", commit, "")
        elif self.repo.merge_base(tip, commit) != tip or not landing.advance(self.repo, branch, tip, commit):
            raise GitclaimsError(f"{branch} has other commits", remedy="Bring it up to date, and review again.")
        self.name = branch


def _files(action: Action, base: Tree, tip: Tree, finding: Finding, reason: str, key: str | None) -> Files:
    document, ids = finding.document, [finding.claim] if finding.claim else None
    if action is Action.APPROVE:
        return approval_files(base, tip, document, reason, ids, key=key)
    if action is Action.RESTORE:
        return restored_files(base, tip, document, ids)
    path, ledger = paths.status_path(document), tip.ledger(document) or Ledger()
    kept = tuple(replace(c, status=Status.RETIRED) if c.id == finding.claim else c for c in ledger.claims)
    retired: Files = {path: write_status(tip.read(path), replace(ledger, claims=kept), path, tip.config.claim_fields)}
    edited = Tree(tip.repo, tip.repo.edited_tree(tip.oid, retired))
    return retired | approval_files(base, edited, document, reason, ids, key=key)
