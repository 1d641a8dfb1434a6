"""`audit`: judge a stretch of history afresh, trusting no hook and no stored report."""

from dataclasses import dataclass, field, replace

from gitclaims.core.findings import Verdict, worst
from gitclaims.core.judgement import Finding, Kind, Standing, at_line
from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo
from gitclaims.store import paths
from gitclaims.store.history import Commit, changed_paths, describe, first_parents
from gitclaims.store.status import parse_status
from gitclaims.store.tree import Base, Tree
from gitclaims.workflow.gate import Gate, contract
from gitclaims.workflow.gate.pairs import Pair, find_pair, find_pairs
from gitclaims.workflow.gate.rules import Rules
from gitclaims.workflow.revisions import commit_named, missing_history


@dataclass(frozen=True)
class Lapse:
    """A finding, the commit that brought it in, and the last commit at which its document passed."""

    finding: Finding
    commit: Commit
    base: str
    resolved_in: Commit | None = None


@dataclass(frozen=True)
class Audit:
    commits: int
    judged: int
    lapses: tuple[Lapse, ...]
    # Changes to claims that had their approval, as (commit, document, claim).
    approved: tuple[tuple[Commit, str, str], ...]

    @property
    def open(self) -> list[Lapse]:
        return [lapse for lapse in self.lapses if lapse.resolved_in is None]

    @property
    def verdict(self) -> Verdict:
        return worst(lapse.finding.verdict for lapse in self.open)


def audit(repo: Repo, revisions: str = "HEAD") -> Audit:
    """`revisions` is `A..B`, or one revision for all of its history."""
    start, dots, end = revisions.partition("...") if "..." in revisions else revisions.partition("..")
    tip = commit_named(repo, (end if dots else start) or "HEAD")
    steps = first_parents(repo, tip, commit_named(repo, start or "HEAD") if dots else None)
    if not steps:
        return Audit(0, 0, (), ())
    if steps[0].parent is None and repo.is_shallow():
        raise missing_history(repo, "this shallow clone lacks the start of the range")
    walk = _Walk(repo, Base(repo, steps[0].parent or repo.empty_tree))
    tracked, judged = set(walk.policy.documents()), 0
    for step, changed in changed_paths(repo, steps):
        tracked.update(filter(None, map(paths.document_of, changed)))
        if any(path in tracked or paths.document_of(path) or paths.bears_on_policy(path) for path in changed):
            judged += 1
            tracked.update(walk.take(step.parent or repo.empty_tree, step.oid, changed))
    return Audit(len(steps), judged, (*walk.resolved, *walk.open.values()), tuple(walk.approved))


@dataclass
class _Walk:
    """Each document's base advances only when it passes, so one lapse neither fades nor hides another."""

    repo: Repo
    policy: Tree
    # For each document that does not pass, the commit at which it last did, and its name there.
    held: dict[str, tuple[Tree, str]] = field(default_factory=dict)
    open: dict[tuple[str, str, str], Lapse] = field(default_factory=dict)
    resolved: list[Lapse] = field(default_factory=list)
    approved: list[tuple[Commit, str, str]] = field(default_factory=list)

    def take(self, parent: str, oid: str, changed: list[str]) -> set[str]:
        """Judge one commit. Returns the names that its documents now have."""
        gate = Gate(Base(self.repo, parent), Base(self.repo, oid), quick=True, policy_from=self.policy)
        names = set()
        for pair in find_pairs(gate.old, gate.new, gate.changed, also=self.held.keys() & changed):
            base, name = next((self.held[n] for n in sorted(pair.names) if n in self.held), (gate.old, pair.old_path))
            findings = self._judge(gate, pair if base is gate.old else find_pair(base, gate.new, name))
            self._note(name, findings, oid, base.oid)
            self.held = {key: value for key, value in self.held.items() if value != (base, name)}
            if findings:
                names |= (known := pair.names | {finding.document for finding in findings})
                self.held |= dict.fromkeys(known, (base, name))
        if any(map(paths.bears_on_policy, changed)):
            self._judge_policy(Tree(self.repo, oid))
        elif not any(name == paths.CONFIG for name, _, _ in self.open):
            self.policy = gate.new
        return names

    def _judge(self, gate: Gate, pair: Pair) -> list[Finding]:
        # Unlike a base, the commit being judged gets no stand-in for a broken status file.
        try:
            path = paths.status_path(pair.home)
            if (status := pair.new.read(path)) is not None:
                parse_status(status, path, pair.new.config.claim_fields)
            document = replace(gate, old=pair.old).document(pair)
        except GitclaimsError as error:
            if not error.path or pair.names.isdisjoint([error.path, paths.document_of(error.path)]):
                raise
            return [_unreadable(pair.path, error)]
        findings = [finding for finding in document.findings if finding.blocks]
        if not findings:
            ids = [change.old.id for change in document.changes if change.standing is Standing.APPROVED]
            self.approved += [(describe(self.repo, pair.new.oid), pair.path, id_) for id_ in ids]
        return findings

    def _judge_policy(self, new: Tree) -> None:
        try:
            findings = contract.policy_findings(Rules(self.policy), new, signatures_may_wait=False)
        except GitclaimsError as error:
            findings = [_unreadable(paths.CONFIG, error)]
        self._note(paths.CONFIG, findings, new.oid, self.policy.oid)
        if not findings:
            self.policy = new

    def _note(self, name: str, findings: list[Finding], oid: str, base: str) -> None:
        now = {
            (name, finding.claim, finding.path if finding.kind is Kind.RECORD else _family(finding)): finding
            for finding in findings
        }
        for key in [key for key in self.open if key[0] == name and key not in now]:
            self.resolved.append(replace(self.open.pop(key), resolved_in=describe(self.repo, oid)))
        for key, finding in now.items():
            earlier = self.open.get(key)
            self.open[key] = (
                replace(earlier, finding=finding) if earlier else Lapse(finding, describe(self.repo, oid), base)
            )


def _family(finding: Finding) -> str:
    """A claim that drifts and later disappears is one lapse, which began with the drift."""
    return Kind.DRIFT if finding.kind is Kind.GONE else finding.kind


def _unreadable(document: str, error: GitclaimsError) -> Finding:
    path, line = error.path or document, at_line(error.line or 1)
    return Finding(Kind.UNREADABLE, document, path, error.problem, line, remedy=error.remedy)
