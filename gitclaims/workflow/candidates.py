"""Finding candidates: branches that `propose` made, here or on a remote, and ordinary branches."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime

from gitclaims.core.candidate.parts import changed_parts
from gitclaims.core.candidate.records import HAND_MADE, Decision, Proposal
from gitclaims.core.direction import Direction
from gitclaims.core.state import Part
from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo
from gitclaims.store import paths
from gitclaims.store.candidates import CandidateFolder, candidate_folders
from gitclaims.store.tree import Tree

PREFIX = "claims/"
_SLUG_WORDS = 4


@dataclass(frozen=True)
class Candidate:
    proposal: Proposal
    # As git abbreviates it: claims/ID, or origin/claims/ID.
    branch: str
    commit: str
    # Where it left the branch that it is meant for.
    fork: str

    @property
    def id(self) -> str:
        return self.proposal.id

    @property
    def document(self) -> str:
        return self.proposal.document

    @property
    def part(self) -> Part:
        return self.proposal.direction.part

    @property
    def intent(self) -> str:
        return self.proposal.direction.intent

    @property
    def folder(self) -> CandidateFolder:
        return CandidateFolder(self.document, self.id)


@dataclass(frozen=True)
class Decided:
    folder: CandidateFolder
    decision: Decision


def slug(text: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", text.lower())[:_SLUG_WORDS])[:32].strip("-") or "edit"


def open_candidates(repo: Repo, target: Tree | None = None) -> list[Candidate]:
    """The claims/ branches that HEAD has neither merged nor decided. One that is no candidate is left out."""
    found: dict[str, Candidate] = {}
    head = target or Tree.head(repo)
    for name, branch in _claims_branches(repo).items():
        try:
            candidate = _read(repo, name, branch, head)
        except GitclaimsError:
            continue
        if isinstance(candidate, Candidate) and head.read(candidate.folder.direction) is None:
            found[candidate.id] = candidate
    return list(found.values())


def find(repo: Repo, name: str, target: Tree) -> Candidate | Decided:
    """By id, by the start of one, or by any branch's name."""
    branches, id_ = _claims_branches(repo), name.removeprefix(PREFIX)
    if id_ in branches:
        return _read(repo, id_, branches[id_], target)
    if branch := _branch_named(repo, name):
        return _read(repo, name.rpartition(PREFIX)[2], branch, target)
    if decided := _decided(id_, target):
        return decided
    matches = [known for known in branches if id_ and (known.startswith(id_) or known.endswith(f"-{id_}"))]
    if len(matches) == 1:
        return _read(repo, matches[0], branches[matches[0]], target)
    opened = {candidate.id: candidate for candidate in open_candidates(repo, target)}
    if id_ in opened:
        return opened[id_]
    names = ", ".join(matches or opened) or "none; try `git fetch`"
    problem = f"several candidates match {name!r}" if matches else f"there is no candidate or branch {name!r}"
    raise GitclaimsError(problem, remedy=f"Open candidates: {names}.")


def target_branch(repo: Repo, name: str, into: str | None) -> str:
    """The branch that is checked out, unless that is the candidate's own: then the one that it was proposed for."""
    current = repo.branch()
    if into is None and current and not current.startswith(PREFIX) and current != name:
        into = current
    if into is None and current:
        head = Tree.head(repo)
        own = (f.read_proposal(head) for f in candidate_folders(head) if PREFIX + f.id == current)
        into = next((proposal.onto for proposal in own if proposal), None)
    if not into:
        raise GitclaimsError("it is not clear which branch this is for", remedy="Check that one out, or pass --into.")
    if repo.resolve(f"refs/heads/{into}") is None:
        raise GitclaimsError(f"there is no branch {into!r} with a commit on it", remedy="Name a local one with --into.")
    return into


def local_name(repo: Repo, branch: str) -> str:
    """A branch's name without its remote."""
    ref = repo.run("rev-parse", "--symbolic-full-name", branch)
    if not (repo.resolve(f"refs/heads/{branch}") or ref.startswith("refs/remotes/")):
        raise GitclaimsError(f"{branch} is not a branch", remedy="Make one for it with `git branch NAME`.")
    return ref.split("/", 3)[3] if ref.startswith("refs/remotes/") else branch


def _claims_branches(repo: Repo) -> dict[str, str]:
    """Each id with its branch. A remote's stands in where the local one is missing or behind."""
    refs = repo.run("for-each-ref", "--format=%(refname)", "refs/heads/claims/", "refs/remotes/*/claims/*")
    found: dict[str, str] = {}
    for ref in refs.splitlines():
        id_, branch = ref.partition(f"/{PREFIX}")[2], ref.split("/", 2)[2]
        if id_ not in found or _behind(repo, found[id_], branch):
            found[id_] = branch
    return found


def _behind(repo: Repo, one: str, other: str) -> bool:
    return repo.resolve(other) != repo.resolve(one) == repo.merge_base(one, other)


def _branch_named(repo: Repo, name: str) -> str | None:
    remote = (f"{remote}/{name}" for remote in repo.run("remote").splitlines())
    return next((branch for branch in (name, *remote) if repo.resolve(branch)), None)


def _decided(id_: str, target: Tree) -> Decided | None:
    for folder in candidate_folders(target):
        if folder.id == id_ and (decision := folder.read_decision(target)):
            return Decided(folder, decision)
    return None


def _read(repo: Repo, name: str, branch: str, target: Tree) -> Candidate | Decided:
    commit = repo.resolve(f"refs/heads/{branch}") or repo.run("rev-parse", f"{branch}^{{commit}}")
    fork = repo.merge_base(target.oid, commit)
    if fork is None:
        remedy = "Run `git fetch --unshallow`." if repo.is_shallow() else "Start the branch from this history."
        raise GitclaimsError(f"{branch} shares no history with the target", remedy=remedy)
    tip, changed = Tree(repo, commit), repo.changes(fork, commit)
    folders = [folder for path, how in changed.items() if how == "A" and (folder := CandidateFolder.of_direction(path))]
    folder = next((folder for folder in folders if folder.id == name), None)
    id_ = name if folder else f"{slug(name)}-{commit[:6]}"
    if decided := _decided(name, target) if folder or fork == commit else None:
        if commit == decided.decision.candidate or fork == commit:
            return decided
        # Work that was added after a decision is a new candidate.
        folder, id_ = None, f"{slug(name)}-{commit[:6]}"
    if decided := _decided(id_, target):
        return decided
    proposal = folder.read_proposal(tip) if folder else None
    if folder and proposal and (proposal.id, proposal.document) != (folder.id, folder.document):
        problem = "its id or document is not that of its folder"
        raise GitclaimsError(problem, path=f"{branch}:{folder.direction}", remedy="Propose the edit again.")
    return Candidate(proposal or _hand_made(id_, branch, Tree(repo, fork), tip), branch, commit, fork)


def touched_documents(base: Tree, changed: list[str]) -> list[str]:
    owners = (paths.document_of(path) or path for path in changed)
    return [document for document in dict.fromkeys(owners) if base.tracks(document)]


def _hand_made(id_: str, branch: str, fork: Tree, tip: Tree) -> Proposal:
    """An ordinary branch has no direction on file, so its commits' messages serve as one."""
    repo = tip.repo
    documents = touched_documents(fork, list(repo.changes(fork.oid, tip.oid)))
    if not documents:
        remedy = "It may be merged already. Otherwise merge it with git; the hooks still check it."
        raise GitclaimsError(f"{branch} changes no tracked document or ledger", remedy=remedy)
    document = documents[0]
    try:
        parts = changed_parts(fork.state(document), tip.state(document))
    except GitclaimsError:
        parts = []  # Verification says what is wrong with it.
    log = ("log", "--no-show-signature")
    subjects = repo.run(*log, "--reverse", "--no-merges", "--format=%s", f"{fork.oid}..{tip.oid}", "--").splitlines()
    author, seconds, body = repo.run(*log, "-1", "--format=%an <%ae>%x00%at%x00%b", tip.oid, "--").split("\0", 2)
    direction = Direction(parts[0] if parts else Part.TEXT, "; ".join(subjects) or branch, rationale=body.strip())
    when = datetime.fromtimestamp(int(seconds), UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    return Proposal(id_, document, direction, HAND_MADE, author, when)
