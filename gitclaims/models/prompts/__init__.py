"""Prompts are the Markdown files beside this one. A repository overrides one with `.gitclaims/prompts/NAME.md`.

A prompt is the system message, and then any example turns. Users' text goes only into the last message, through
`quoted`.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from importlib.resources import files
from itertools import cycle
from pathlib import Path

from gitclaims.errors import GitclaimsError
from gitclaims.store.paths import on_disk
from gitclaims.store.text import decode, read_bytes

OVERRIDES = ".gitclaims/prompts"
_TURN = re.compile(r"^\[(user|assistant)\][ \t]*$", re.M)


@dataclass(frozen=True)
class Prompts:
    # Gives the content of a path in the repository, or None where there is no such file.
    read: Callable[[str], bytes | None] = lambda path: None

    @classmethod
    def of_work_tree(cls, root: Path | None) -> "Prompts":
        def read(path: str) -> bytes | None:
            # A prompt is sent to a server, so a symbolic link could send it any of the user's files.
            return read_bytes(on_disk(root, path), path) if root and (root / path).is_file() else None

        return cls(read)

    def is_overridden(self, name: str) -> bool:
        return self.read(f"{OVERRIDES}/{name}.md") is not None

    def get(self, name: str) -> str:
        path = f"{OVERRIDES}/{name}.md"
        override = self.read(path)
        if override is None:
            return files(__name__).joinpath(f"{name}.md").read_text(encoding="utf-8").strip()
        text = "\n".join(decode(override, path).text.splitlines())
        if not text.strip():
            raise GitclaimsError("this prompt is empty", remedy="Delete the file to use the built-in one.", path=path)
        _check_turns(text, path)
        return text.strip()


def messages_of(prompt: str) -> list[tuple[str, str]]:
    """The role and the text of each message. A small model follows example turns better than instructions."""
    system, *turns = (piece.strip() for piece in _TURN.split(prompt))
    return [("system", system), *zip(turns[::2], turns[1::2], strict=True)]


def _check_turns(text: str, path: str) -> None:
    turns = list(_TURN.finditer(text))
    misplaced = [turn for turn, role in zip(turns, cycle(("user", "assistant"))) if turn[1] != role]
    unanswered = turns[-1:] if len(turns) % 2 else []
    if faults := misplaced or unanswered:
        remedy = "Write each example as a [user] line and its text, then an [assistant] line and the reply."
        line = text.count("\n", 0, faults[0].start()) + 1
        raise GitclaimsError(f"this [{faults[0][1]}] turn has no partner", remedy=remedy, path=path, line=line)


def quoted(**parts: str) -> str:
    """Each part that is not empty between tags of its name, which nothing inside a part can close or open."""
    suffix = ""
    while any(re.search(rf"</?\s*{name}{suffix}\s*>", text, re.I) for name in parts for text in parts.values()):
        suffix += "_"
    return "\n".join(f"<{name}{suffix}>\n{text}\n</{name}{suffix}>" for name, text in parts.items() if text)
