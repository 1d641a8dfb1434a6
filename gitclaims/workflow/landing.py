"""Commits built away from the work tree, and the one step in which a branch moves to them."""

import re
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock

from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo, decode, fields
from gitclaims.report.style import safe
from gitclaims.store.text import write_bytes

_WAITS = 30
_WAIT_SECONDS = 0.1
_SUBJECT_LENGTH = 72


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def message(subject: str, body: str = "", trailers: Mapping[str, str] | None = None) -> str:
    """Users' words stay on one line each, so that they cannot pose as a trailer."""
    title = safe(subject)
    if len(title) > _SUBJECT_LENGTH:
        title = re.sub(r"\s+\S*$", "", title[: _SUBJECT_LENGTH - 2]) + "…"
    lines = "\n".join(f"{key}: {safe(value)}" for key, value in (trailers or {}).items() if value)
    return "\n\n".join(filter(None, (title, body and f"Reason: {safe(body)}", lines))) + "\n"


def commit(repo: Repo, tree: str, parents: Sequence[str], text: str) -> str:
    # commit-tree ignores commit.gpgSign.
    signs = repo.attempt("config", "--type=bool", "commit.gpgSign").stdout.strip() == b"true"
    options = [word for parent in parents for word in ("-p", parent)]
    return repo.run("commit-tree", *(["-S"] if signs else []), *options, tree, stdin=text)


@contextmanager
def locked(repo: Repo) -> Iterator[None]:
    """One decision at a time in all of a repository's work trees. The system frees the lock of a killed process."""
    with FileLock(_common(repo) / "gitclaims.lock"):
        yield


def time_of(repo: Repo, attempt: str) -> str:
    """Now, unless this same attempt was cut short: it may have left its files in the index, and they must match."""
    note = _common(repo) / "gitclaims-attempt"
    noted, _, when = note.read_text(errors="replace").partition("\n") if note.exists() else ("", "", "")
    if noted != attempt or not when:
        when = now()
        write_bytes(note, f"{attempt}\n{when}".encode())
    return when


def work_tree_of(repo: Repo, branch: str) -> Path | None:
    folder = None
    for line in fields(repo.raw("worktree", "list", "--porcelain", "-z")):
        if line.startswith("worktree "):
            folder = Path(line.removeprefix("worktree "))
        elif line == f"branch refs/heads/{branch}" and folder and folder.is_dir():
            return folder
    return None


def advance(repo: Repo, branch: str, old: str, new: str) -> bool:
    """Move a branch from `old` to its descendant `new`. False if someone else moved it first."""
    ref = f"refs/heads/{branch}"
    _refuse_during_rebase(repo, ref)
    said = ""
    for _ in range(_WAITS):
        if repo.resolve(ref) != old:
            return False
        # On a branch that is checked out, a bare ref move would stage a reversal of the edit.
        if folder := work_tree_of(repo, branch):
            _stage_what_agrees(Repo(folder), old, new)
            said = _fast_forward(folder, new)
        else:
            said = repo.attempt("update-ref", "-m", "gitclaims", ref, new, old).stderr
        if repo.resolve(ref) == new:
            (_common(repo) / "gitclaims-attempt").unlink(missing_ok=True)
            return True
        if ".lock" not in said and repo.resolve(ref) == old:
            break
        time.sleep(_WAIT_SECONDS)
    remedy = "Commit or stash the changes that are in the way, and run this again. Nothing of yours was touched."
    raise GitclaimsError(f"{branch} did not move. Git says: {safe(said)}", remedy="" if ".lock" in said else remedy)


def delete_branch(repo: Repo, branch: str, expected: str) -> None:
    """Unless it is checked out, or someone has added to it."""
    if work_tree_of(repo, branch) is None:
        repo.attempt("update-ref", "-d", f"refs/heads/{branch}", expected)


def _stage_what_agrees(repo: Repo, old: str, new: str) -> None:
    """A user who proposed a file as it is on disk still has it there. Git minds that unless it is staged."""
    edited = [path for path, how in repo.changes(old, new).items() if how == "M"]

    def differing(*options: str) -> set[str]:
        return set(fields(repo.raw("diff", "-z", "--name-only", "--no-renames", *options, "--", *edited)))

    if edited and (agreeing := differing() - differing(new) - differing("--cached", old)):
        repo.stage(*agreeing)


def _fast_forward(folder: Path, new: str) -> str:
    """In a session of its own and without pipes, so that git finishes even if this process is killed."""
    options = ("--quiet", "--ff-only", "--no-squash", "--no-autostash", "--no-overwrite-ignore")
    with tempfile.TemporaryFile() as said:
        command = ["git", "merge", *options, new]
        subprocess.Popen(
            command, cwd=folder, stdin=subprocess.DEVNULL, stdout=said, stderr=said, start_new_session=True
        ).wait()
        said.seek(0)
        return decode(said.read())


def _refuse_during_rebase(repo: Repo, ref: str) -> None:
    common = _common(repo)
    for name in (*common.glob("rebase-*/head-name"), *common.glob("worktrees/*/rebase-*/head-name")):
        if decode(name.read_bytes()).strip() == ref:
            raise GitclaimsError(f"{ref} is being rebased", remedy="Finish or abort the rebase first.")


def _common(repo: Repo) -> Path:
    return repo.root / repo.run("rev-parse", "--git-common-dir")
