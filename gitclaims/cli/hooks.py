"""What each hook judges and prints. Click stays out of it, for the sake of start-up time."""

import os
import sys
from dataclasses import replace
from functools import partial

from gitclaims.core.findings import Verdict
from gitclaims.core.judgement import Judgement, Kind
from gitclaims.git import HookRepo, Repo
from gitclaims.report.style import Screen, safe
from gitclaims.store import paths
from gitclaims.store.config import Policy
from gitclaims.store.tree import Base, Tree
from gitclaims.workflow.check import commit_gate
from gitclaims.workflow.gate import Gate
from gitclaims.workflow.worktree import move_ledger

# A candidate is pushed so that someone can review it. `accept` is its gate.
_CANDIDATES = "claims/"


def before_commit(*, merging: bool = False) -> int:
    repo, screen = HookRepo.discover(), Screen(sys.stderr)
    # A merge's tree is fixed before its hook runs, so no ledger can be moved into it.
    gate = replace(commit_gate(repo), quick=True, ledgers_follow=not merging)
    judgement = gate.judge()
    moves = [pair for pair in gate.pairs if pair.home != pair.path]
    if code := _conclude(judgement, gate.rules.policy, "commit", screen):
        _mention_ledgers_left_out(gate, judgement, screen)
        return code
    for pair in moves:
        move_ledger(repo, pair.home, pair.path)
        screen.line(safe(f"gitclaims: moved the ledger of {pair.home} to {paths.ledger_folder(pair.path)}"))
    return 0


def _mention_ledgers_left_out(gate: Gate, judgement: Judgement, screen: Screen) -> None:
    for document in judgement.documents:
        path = paths.status_path(document.path)
        on_disk = gate.old.repo.attempt("diff", "--quiet", "--no-ext-diff", gate.new.oid, "--", path)
        if document.verdict is not Verdict.PASS and on_disk.status == 1:
            folder = paths.ledger_folder(document.path)
            screen.wrapped("", safe(f"{path} has changes that this commit leaves out. Commit {folder} too."))


def before_push(arguments: list[str]) -> int:
    repo, screen = HookRepo.discover(), Screen(sys.stderr)
    remote = arguments[0] if arguments else os.environ.get("PRE_COMMIT_REMOTE_NAME", "origin")
    codes = [0]
    for tip, ref, known in _pushed():
        if ref.startswith("refs/heads/") and not ref.startswith(f"refs/heads/{_CANDIDATES}") and repo.resolve(tip):
            codes.append(
                _check_push(repo, tip, ref.removeprefix("refs/heads/"), _published(repo, remote, tip, known), screen)
            )
    return Verdict.FAIL.exit_code if Verdict.FAIL.exit_code in codes else max(codes)


def _pushed() -> list[tuple[str, str, str]]:
    """What is pushed, the ref that it goes to, and what the remote has there."""
    if ref := os.environ.get("PRE_COMMIT_REMOTE_BRANCH"):  # The pre-commit framework has read git's list itself.
        tip = os.environ.get("PRE_COMMIT_TO_REF") or os.environ.get("PRE_COMMIT_LOCAL_BRANCH", "HEAD")
        return [(tip, ref, os.environ.get("PRE_COMMIT_FROM_REF", ""))]
    lines = (line.rsplit(" ", 3) for line in sys.stdin.read().splitlines() if line)
    return [(tip, ref, known) for _, tip, ref, known in lines]


def _published(repo: Repo, remote: str, tip: str, known: str) -> str | None:
    """The remote's version of the branch or, for a new or rewritten one, the last commit that the remote has."""
    if known and repo.resolve(known) and repo.merge_base(known, tip) == known:
        return known
    refs = repo.run("for-each-ref", "--format=%(objectname) %(refname:lstrip=3)", f"refs/remotes/{remote}/")
    theirs = [
        oid for oid, _, name in (ref.partition(" ") for ref in refs.splitlines()) if not name.startswith(_CANDIDATES)
    ]
    theirs += filter(None, [known and repo.resolve(known)])
    return repo.merge_base(tip, *dict.fromkeys(theirs)) if theirs else None


def _check_push(repo: Repo, tip: str, branch: str, base: str | None, screen: Screen) -> int:
    if base is None:
        from gitclaims.report.history import show_lapse
        from gitclaims.workflow.audit import audit

        result = audit(repo, tip)
        for lapse in result.open:
            show_lapse(lapse.finding, lapse.commit, lapse.base, screen)
        return _exit_code(result.verdict, Base(repo, tip).config.policy, f"push of {branch}", screen)
    old = Base(repo, base)
    may_wait = branch not in old.config.policy.branches
    gate = Gate(old, Tree(repo, repo.resolve(tip) or tip), quick=True, signatures_may_wait=may_wait)
    judgement = gate.judge()
    # The notes were shown when the commits were made.
    return (
        0
        if judgement.verdict is Verdict.PASS
        else _conclude(judgement, old.config.policy, f"push of {branch}", screen, base[:10])
    )


def _conclude(judgement: Judgement, policy: Policy, what: str, screen: Screen, base: str | None = None) -> int:
    documents = (
        replace(document, findings=tuple(f for f in document.findings if f.blocks or f.kind is not Kind.MOVED))
        for document in judgement.documents
    )
    shown = replace(judgement, documents=tuple(document for document in documents if document.findings))
    if shown.findings:
        from gitclaims.report import remedies, terminal

        terminal.show(shown, screen, partial(remedies.remedies, base=base))
    return _exit_code(judgement.verdict, policy, what, screen)


def _exit_code(verdict: Verdict, policy: Policy, what: str, screen: Screen) -> int:
    if verdict is Verdict.PASS:
        return 0
    warns = verdict is Verdict.REVIEW and policy.on_review == "warn"
    outcome = "goes ahead, as the policy only warns" if warns else "was stopped"
    screen.wrapped("", f"gitclaims: {screen.verdict(verdict)}: the {safe(what)} {outcome}")
    return 0 if warns else verdict.exit_code
