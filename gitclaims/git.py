"""Git plumbing. Only `git.Git` is used, since GitPython's object API misreads indexes and newer repository formats."""

import os
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from gitclaims.errors import GitclaimsError

Environment = Mapping[str, str]
_ALWAYS = {"GIT_LITERAL_PATHSPECS": "1"}


def decode(output: bytes) -> str:
    return output.decode("utf-8", "surrogateescape")


def encode(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def fields(output: bytes) -> list[str]:
    """The items that a `-z` command printed."""
    return decode(output).split("\0")[:-1]


@dataclass(frozen=True)
class Outcome:
    status: int
    stdout: bytes
    stderr: str


@dataclass(frozen=True)
class Person:
    name: str
    email: str

    def __str__(self) -> str:
        return f"{self.name} <{self.email}>"


class Repo:
    """A work tree. Paths are relative to its root, with forward slashes, and are never patterns."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._reading = threading.Lock()

    @classmethod
    def discover(cls, start: Path | None = None) -> "Repo":
        if shutil.which(os.environ.get("GIT_PYTHON_GIT_EXECUTABLE", "git")) is None:
            raise GitclaimsError("git was not found", remedy="Install git, and put it on the PATH.")
        found = cls(start or Path.cwd()).attempt("rev-parse", "--show-toplevel")
        if found.status:
            said = found.stderr.strip().removeprefix("fatal: ")
            raise GitclaimsError(said, remedy="Run this inside a git work tree. `gitclaims compare` needs none.")
        return cls(Path(decode(found.stdout).removesuffix("\n")))

    def attempt(self, *args: str, stdin: bytes | str | None = None, env: Environment | None = None) -> Outcome:
        """Run git, whatever its exit status."""
        running = self._start(args, env)
        stdout, stderr = running.communicate(encode(stdin) if isinstance(stdin, str) else stdin)
        return Outcome(running.returncode, stdout, decode(stderr))

    def raw(self, *args: str, stdin: bytes | str | None = None, env: Environment | None = None) -> bytes:
        outcome = self.attempt(*args, stdin=stdin, env=env)
        if outcome.status:
            raise GitclaimsError(f"git {args[0]} failed: {(outcome.stderr or decode(outcome.stdout)).strip()}")
        return outcome.stdout

    def run(self, *args: str, stdin: bytes | str | None = None, env: Environment | None = None) -> str:
        """Git's output without its last newline."""
        return decode(self.raw(*args, stdin=stdin, env=env)).removesuffix("\n")

    def _start(self, args: Sequence[str], env: Environment | None = None) -> Any:
        """A running git, as something with Popen's pipes and methods."""
        from git import Git

        execute: Callable[..., Any] = Git(self.root).execute
        command = [Git.GIT_PYTHON_GIT_EXECUTABLE, *args]
        return execute(command, istream=subprocess.PIPE, as_process=True, env={**_ALWAYS, **(env or {})})

    def _answer(self, *args: str) -> str | None:
        outcome = self.attempt(*args)
        return None if outcome.status else decode(outcome.stdout).removesuffix("\n")

    def resolve(self, revision: str, kind: str = "commit") -> str | None:
        return self._answer("rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{{kind}}}")

    def config(self, key: str) -> str | None:
        return self._answer("config", "--get", key)

    def branch(self) -> str | None:
        """The branch that is checked out."""
        ref = self._answer("symbolic-ref", "--quiet", "HEAD")
        return ref and ref.removeprefix("refs/heads/")

    def merge_base(self, one: str, *others: str) -> str | None:
        return self._answer("merge-base", one, *others)

    def is_shallow(self) -> bool:
        return self.run("rev-parse", "--is-shallow-repository") == "true"

    def git_path(self, name: str) -> Path:
        """Where git keeps `name`, heeding linked work trees, core.hooksPath and GIT_INDEX_FILE."""
        return self.root / self.run("rev-parse", "--git-path", name)

    def user(self) -> Person:
        ident = self._answer("var", "GIT_AUTHOR_IDENT")
        if ident is None:
            raise GitclaimsError("git does not know who you are", remedy="Set user.name and user.email: git config.")
        name, _, rest = ident.partition(" <")
        return Person(name, rest.partition(">")[0])

    @cached_property
    def empty_tree(self) -> str:
        return self.run("hash-object", "-t", "tree", "--stdin")

    def head(self) -> str:
        """HEAD's commit, or the empty tree before the first commit."""
        return self.resolve("HEAD") or self.empty_tree

    @cached_property
    def _batch(self) -> Any:
        return self._start(["cat-file", "--batch"])

    def read(self, tree: str, path: str) -> bytes | None:
        """A file of a tree or commit, or None. A symbolic link reads as its target's name, and is never followed."""
        if "\n" in path or path.endswith("\r"):  # The batch protocol is made of lines.
            outcome = self.attempt("cat-file", "blob", f"{tree}:{path}")
            return None if outcome.status else outcome.stdout
        with self._reading:
            process = self._batch
            process.stdin.write(encode(f"{tree}:{path}\n"))
            process.stdin.flush()
            header = process.stdout.readline()
            if not header:
                raise GitclaimsError(f"git cannot read it: {decode(process.stderr.read()).strip()}", path=path)
            if header.endswith(b" missing\n"):
                return None
            _, kind, size = header.split()
            content: bytes = process.stdout.read(int(size) + 1)[:-1]
        return content if kind == b"blob" else None

    def files(self, tree: str, folder: str = "") -> list[str]:
        return fields(self.raw("ls-tree", "-r", "-z", "--name-only", tree, "--", folder or "."))

    def changes(self, old: str, new: str) -> dict[str, str]:
        """Each path that differs, with git's letter for how: A, D, M or T."""
        items = fields(self.raw("diff-tree", "-r", "-z", "--name-status", "--no-renames", old, new, "--"))
        return dict(zip(items[1::2], items[::2], strict=True))

    def renames(self, old: str, new: str) -> dict[str, str]:
        """The new name of each file that moved."""
        options = ("-r", "-z", "--name-status", "-M30%", "-l0", "--diff-filter=R")
        items = fields(self.raw("diff-tree", *options, old, new, "--"))
        return dict(zip(items[1::3], items[2::3], strict=True))

    def stage(self, *paths: str, env: Environment | None = None) -> None:
        """Make the index agree with the work tree on these files, ignored and deleted ones included."""
        self.run("update-index", "--add", "--remove", "-z", "--stdin", stdin="".join(f"{p}\0" for p in paths), env=env)

    def stage_contents(self, files: Mapping[str, bytes]) -> None:
        """Put contents in the index, whatever the work tree has."""
        if not files:
            return
        listed = (entry.partition("\t") for entry in fields(self.raw("ls-files", "-z", "--stage", "--", *files)))
        modes = {path: details.split()[0] for details, _, path in listed}
        for path, content in files.items():
            blob = self.run("hash-object", "-w", "--stdin", stdin=content)
            self.run("update-index", "--add", "--cacheinfo", modes.get(path, "100644"), blob, path)

    @contextmanager
    def scratch_index(self) -> Iterator[dict[str, str]]:
        """An environment in which git uses an empty index of its own."""
        with tempfile.TemporaryDirectory(prefix="gitclaims-") as folder:
            yield {"GIT_INDEX_FILE": os.fspath(Path(folder, "index"))}

    def staged_tree(self, also: Callable[[str], bool] | None = None) -> str:
        """The tree that a commit would record, with the work tree's version of each path that `also` accepts."""
        index = self.git_path("index")
        with self.scratch_index() as env:
            if index.exists():
                shutil.copy2(index, env["GIT_INDEX_FILE"])  # Git needs the index's time to spot same-second edits.
            if also:
                listed = fields(self.raw("ls-files", "-z", "--modified", "--others", "--exclude-standard", env=env))
                self.stage(*filter(also, dict.fromkeys(listed)), env=env)
            written = self.attempt("write-tree", env=env)
        if written.status and self.run("ls-files", "--unmerged"):
            raise GitclaimsError("a merge conflict is still open", remedy="Resolve it and `git add` the files.")
        if written.status:
            raise GitclaimsError(f"git write-tree failed: {written.stderr.strip()}")
        return decode(written.stdout).strip()

    def edited_tree(self, tree: str, files: Mapping[str, bytes | None]) -> str:
        """A tree with these files written, or deleted where None. The user's index and work tree are not touched."""
        listed = fields(self.raw("ls-tree", "-r", "-z", tree, "--", *files))
        executable = {entry.partition("\t")[2] for entry in listed if entry.startswith("100755")}
        entries = []
        for path, content in files.items():
            if content is None:
                entries.append(f"0 {'0' * len(self.empty_tree)}\t{path}\0")
            else:
                blob = self.run("hash-object", "-w", "--stdin", stdin=content)
                entries.append(f"{'100755' if path in executable else '100644'} {blob}\t{path}\0")
        with self.scratch_index() as env:
            self.run("read-tree", tree, env=env)
            self.run("update-index", "-z", "--index-info", stdin="".join(entries), env=env)
            return self.run("write-tree", env=env)

    def merged_tree(self, ours: str, theirs: str) -> tuple[str, list[str]]:
        """The tree that merging would give, and the paths that conflict."""
        outcome = self.attempt("merge-tree", "--write-tree", "-z", "--name-only", "--no-messages", ours, theirs)
        if not outcome.stdout or outcome.status not in (0, 1):
            raise GitclaimsError(f"git cannot merge: {outcome.stderr.strip()}", remedy="This needs git 2.38 or later.")
        tree, *conflicts = fields(outcome.stdout)
        return tree, conflicts


class HookRepo(Repo):
    """Starts git without GitPython, whose import would be a seventh of the time that a hook adds to each commit."""

    def _start(self, args: Sequence[str], env: Environment | None = None) -> Any:
        pipe, variables = subprocess.PIPE, {**os.environ, **_ALWAYS, **(env or {})}
        return subprocess.Popen(["git", *args], cwd=self.root, env=variables, stdin=pipe, stdout=pipe, stderr=pipe)
