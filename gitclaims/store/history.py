"""A branch's own line of commits: the first parent of each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gitclaims.git import Person, Repo, fields


class Step(NamedTuple):
    oid: str
    parent: str | None


@dataclass(frozen=True)
class Commit:
    oid: str
    author: Person
    at: str
    subject: str

    @property
    def short(self) -> str:
        return self.oid[:10]


def describe(repo: Repo, oid: str) -> Commit:
    shown = repo.run("rev-list", "-1", "--no-commit-header", "--format=%an%x00%ae%x00%aI%x00%s", oid)
    name, email, at, subject = shown.split("\0")
    return Commit(oid, Person(name, email), at, subject)


def first_parents(repo: Repo, tip: str, after: str | None = None) -> list[Step]:
    """Oldest first."""
    lines = repo.run("rev-list", "--first-parent", "--reverse", "--parents", tip, *[f"^{after}"] if after else [], "--")
    return [Step(oid, parents[0] if parents else None) for oid, *parents in map(str.split, lines.splitlines())]


def changed_paths(repo: Repo, steps: Sequence[Step]) -> Iterator[tuple[Step, list[str]]]:
    """What each step changed, from one run of git."""
    asked = "".join(f"{step.oid} {step.parent or ''}".strip() + "\n" for step in steps)
    items = iter(fields(repo.raw("diff-tree", "--stdin", "--root", "-r", "-z", "--no-renames", stdin=asked)))
    changed: dict[str, list[str]] = {}
    current: list[str] = []
    for item in items:
        if item.startswith(":"):
            current.append(next(items))
        else:
            current = changed.setdefault(item, [])
    return ((step, changed.get(step.oid, [])) for step in steps)
