"""What accepting and rejecting share: under a lock, one commit and one move of the target."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from gitclaims.core.candidate.records import Decision, Ruling
from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo
from gitclaims.store.record_file import dump_record
from gitclaims.store.tree import Base, Tree
from gitclaims.workflow import landing
from gitclaims.workflow.candidates import PREFIX, Candidate, Decided, find, target_branch
from gitclaims.workflow.verification import Verified

_ATTEMPTS = 5


@dataclass(frozen=True)
class Prepared:
    verified: Verified | None
    # The tree to commit, before `files` and the decision go in. None if the candidate may not land.
    tree: str | None = None
    files: Mapping[str, bytes | None] = field(default_factory=dict)
    parents: tuple[str, ...] = ()


@dataclass(frozen=True)
class Outcome:
    id: str
    # As the user typed it, which for an ordinary branch is not the id.
    name: str
    target: str
    verified: Verified | None = None
    decision: Decision | None = None
    # None if this run made no commit: the candidate was refused, or had been decided before.
    commit: str | None = None


def decide(
    repo: Repo, name: str, into: str | None, ruling: Ruling, reason: str, prepare: Callable[[Tree, Candidate], Prepared]
) -> Outcome:
    branch = target_branch(repo, name, into)
    with landing.locked(repo):
        # Plain git does not take the lock, so the target can still move. Then it is all done again on the new tip.
        for _ in range(_ATTEMPTS):
            target = Base(repo, repo.run("rev-parse", f"refs/heads/{branch}"))
            candidate = find(repo, name, target)
            if isinstance(candidate, Decided):
                return _already(repo, candidate.decision, ruling, branch)
            if target.read(candidate.folder.direction) is not None:
                remedy = "It came in without `accept`, as by a squash merge. Delete its branch."
                raise GitclaimsError(f"{candidate.id} is already on {branch}", remedy=remedy)
            prepared = prepare(target, candidate)
            if prepared.tree is None:
                return Outcome(candidate.id, name, branch, prepared.verified)
            decision = _decision(target, candidate, prepared, ruling, reason)
            tree = repo.edited_tree(prepared.tree, {**prepared.files, candidate.folder.decision: dump_record(decision)})
            commit = landing.commit(repo, tree, prepared.parents, _message(candidate, decision))
            if landing.advance(repo, branch, target.oid, commit):
                _close(repo, candidate.branch, candidate.commit)
                return Outcome(candidate.id, name, branch, prepared.verified, decision, commit)
    raise GitclaimsError(f"{branch} keeps moving", remedy="Run this again when the other work on it has finished.")


def _already(repo: Repo, decision: Decision, ruling: Ruling, branch: str) -> Outcome:
    """Running the same command again finishes one that was interrupted."""
    _close(repo, PREFIX + decision.id, decision.candidate)
    if decision.decision is not ruling:
        problem = f"{decision.id} was already {decision.decision}, by {decision.decided_by}"
        raise GitclaimsError(problem, remedy="See `gitclaims log`. To change course, propose a new edit.")
    return Outcome(decision.id, decision.id, branch, decision=decision)


def _close(repo: Repo, branch: str, commit: str) -> None:
    """claims/ holds open candidates only. Any other branch is the user's own."""
    if PREFIX in branch:
        local = branch[branch.index(PREFIX) :]
        if (tip := repo.resolve(f"refs/heads/{local}")) and repo.merge_base(tip, commit) == tip:
            landing.delete_branch(repo, local, tip)


def _decision(target: Tree, candidate: Candidate, prepared: Prepared, ruling: Ruling, reason: str) -> Decision:
    repo = target.repo
    who, when = str(repo.user()), landing.time_of(repo, f"{ruling} {candidate.commit} {target.oid}")
    if prepared.verified is None:
        return Decision(candidate.id, ruling, who, when, "not checked", target.oid, candidate.commit, reason)
    found = prepared.verified.verification
    details = (found.problems, found.not_assessed, tuple(map(str, found.operations)))
    return Decision(candidate.id, ruling, who, when, found.verdict, target.oid, candidate.commit, reason, *details)


def _message(candidate: Candidate, decision: Decision) -> str:
    trailers = {
        "Claims-Candidate": candidate.id,
        "Claims-Document": candidate.document,
        "Claims-Part": candidate.part,
        "Claims-Operations": "; ".join(decision.operations),
        "Claims-Verdict": decision.verdict,
        "Claims-Decision": decision.decision,
        "Claims-Decided-By": decision.decided_by,
    }
    verb = "Accept" if decision.decision is Ruling.ACCEPTED else "Reject"
    return landing.message(f"{verb}: {candidate.intent}", decision.reason, trailers)
