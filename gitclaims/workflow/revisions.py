"""Finding the commit to judge against, or saying how to fetch it."""

from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo
from gitclaims.store import paths
from gitclaims.store.tree import Base, Tree


def commit_named(repo: Repo, revision: str) -> str:
    """A CI checkout often has `origin/main` and no `main`, so that is tried too."""
    commit = repo.resolve(revision) or repo.resolve(f"refs/remotes/origin/{revision}")
    if commit is None:
        raise missing_history(repo, f"this clone does not have the revision `{revision}`", revision)
    return commit


def missing_history(repo: Repo, problem: str, revision: str = "") -> GitclaimsError:
    remotes = repo.run("remote").split()
    if not remotes:
        return GitclaimsError(problem, remedy="Check the name with `git branch --all` or `git log`.")
    named = revision.partition("/")[0]
    remote = named if named in remotes else "origin" if "origin" in remotes else remotes[0]
    deepen = " --unshallow" if repo.is_shallow() else ""
    return GitclaimsError(
        problem, remedy=f"Fetch it: git fetch{deepen} {remote} '+refs/heads/*:refs/remotes/{remote}/*'"
    )


def read_at(repo: Repo, source: str) -> bytes:
    """The file that `REV:PATH` names: from the root, or else from this folder. With no REV, the staged one."""
    revision, _, path = source.partition(":")
    tree = commit_named(repo, revision) if revision else repo.staged_tree()
    data = None if path.startswith(("./", "../")) else repo.read(tree, path)
    if data is None:
        data = repo.read(tree, paths.from_argument(repo.root, path))
    if data is None:
        raise GitclaimsError(f"{revision or 'the index'} has no such file", path=path, remedy="Check the name.")
    return data


def fork_point(repo: Repo, revision: str, tip: str = "HEAD") -> str:
    fork = repo.merge_base(commit_named(repo, revision), tip)
    if fork is None:
        raise missing_history(repo, f"this clone has no history that joins `{revision}` and {tip}", revision)
    return fork


def branch_base(head: Tree) -> Tree | None:
    """Where the work that has yet to reach a main branch begins, if there is such work."""
    repo = head.repo
    forks = (
        repo.merge_base(ref, head.oid)
        for branch in head.config.policy.branches
        for ref in (f"refs/remotes/origin/{branch}", f"refs/heads/{branch}")
    )
    behind = [fork for fork in forks if fork and fork != head.oid]
    return Base(repo, repo.run("merge-base", "--independent", *behind).split()[0]) if behind else None
