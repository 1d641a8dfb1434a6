"""Which two trees `check` and the hooks judge."""

from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo, fields
from gitclaims.store import paths
from gitclaims.store.tree import Base, Tree
from gitclaims.workflow.gate import Gate
from gitclaims.workflow.revisions import commit_named, fork_point

_NOBODY = {f"GIT_{role}_{part}": "gitclaims" for role in ("AUTHOR", "COMMITTER") for part in ("NAME", "EMAIL")}


def commit_gate(repo: Repo, *, worktree: bool = False) -> Gate:
    """HEAD against the next commit."""
    head = Tree.head(repo)
    new = Tree.working(repo) if worktree else Tree.staged(repo)
    policy = head.config.policy
    return Gate(
        head, new, signatures_may_wait=policy.signs and repo.branch() not in policy.branches, ledgers_follow=True
    )


def merge_gate(repo: Repo, base: str, *, worktree: bool = False) -> Gate:
    """The tip of `base` against what merging this branch would make of it."""
    target, tip = commit_named(repo, base), commit_named(repo, "HEAD")
    new = Tree.working(repo) if worktree else Tree(repo, tip)
    old = Base(repo, target)
    if fork_point(repo, base) == target:
        return Gate(old, new)
    if worktree:
        tip = repo.run("commit-tree", "-p", tip, "-m", "work tree", new.oid, env=_NOBODY)
    merged, conflicts = repo.merged_tree(target, tip)
    for path in conflicts:
        if paths.document_of(path) or paths.bears_on_policy(path) or old.tracks(path) or new.tracks(path):
            remedy = f"Merge or rebase onto {base}, then check again."
            raise GitclaimsError(
                f"this conflicts with {base}, so there is no result to judge", path=path, remedy=remedy
            )
    return Gate(old, Tree(repo, merged))


def unjudged(gate: Gate, *, staged_too: bool) -> list[str]:
    """Tracked documents and ledger files with edits on disk that the gate did not see."""
    listed = fields(gate.old.repo.raw("ls-files", "-z", "--modified", "--others", "--exclude-standard"))
    if staged_too:
        listed += fields(gate.old.repo.raw("diff-index", "-z", "--cached", "--name-only", "HEAD", "--"))
    return [path for path in dict.fromkeys(listed) if paths.document_of(path) or gate.new.tracks(path)]
