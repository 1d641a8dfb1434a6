"""Prompts are the Markdown files beside this one. A repository overrides one with `.gitclaims/prompts/NAME.md`.

A prompt is the whole system message. Users' text goes only into the user message, through `quoted`.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from gitclaims.errors import GitclaimsError
from gitclaims.store.paths import on_disk
from gitclaims.store.text import decode, read_bytes

OVERRIDES = ".gitclaims/prompts"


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
        text = "\n".join(decode(override, path).text.splitlines()).strip()
        if not text:
            raise GitclaimsError("this prompt is empty", remedy="Delete the file to use the built-in one.", path=path)
        return text


def quoted(**parts: str) -> str:
    """Each part that is not empty between tags of its name, which nothing inside a part can close or open."""
    suffix = ""
    while any(re.search(rf"</?\s*{name}{suffix}\s*>", text, re.I) for name in parts for text in parts.values()):
        suffix += "_"
    return "\n".join(f"<{name}{suffix}>\n{text}\n</{name}{suffix}>" for name, text in parts.items() if text)
