"""Colour and escaping for the terminal. Written without rich, which would cost the hook its start-up time."""

import os
import re
import shlex
import shutil
import sys
from typing import TextIO

from gitclaims.core.findings import Verdict

_CODES = {"bold": 1, "dim": 2, "underline": 4, "strike": 9, "red": 31, "green": 32, "yellow": 33, "cyan": 36}
VERDICT_COLOURS = {Verdict.PASS: "green", Verdict.REVIEW: "yellow", Verdict.FAIL: "red"}
# Control characters, bidirectional overrides, and the surrogates that stand for a file name's stray bytes.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_ESCAPE = re.compile("\x1b\\[[0-9;]*m")


def safe(text: object) -> str:
    """A user's text on one line, with nothing in it that a terminal would obey."""
    line = re.sub(r"\s*[\n\r\t\u2028\u2029]\s*", " ", str(text))
    return _UNSAFE.sub(lambda found: found.group().encode("unicode_escape").decode(), line)


def shell_word(word: str) -> str:
    """A path or an id as it must be typed in a command."""
    return shlex.quote(f"./{word}" if word.startswith("-") else word)


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


class Screen:
    def __init__(self, stream: TextIO | None = None) -> None:
        self.stream = stream or sys.stdout
        terminal = self.stream.isatty()
        capable = terminal and os.environ.get("TERM") != "dumb"
        self.colour = not os.environ.get("NO_COLOR") and (capable or bool(os.environ.get("FORCE_COLOR")))
        # In a pipe, lines stay whole so that they can be searched.
        self.width = max(shutil.get_terminal_size().columns, 30) if terminal else None

    def paint(self, text: object, *styles: str) -> str:
        """Escaped, and coloured word by word so that it can be wrapped."""
        if not self.colour or not styles:
            return safe(text)
        codes = ";".join(str(_CODES[style]) for style in styles)
        return re.sub(r"\S+", lambda word: f"\x1b[{codes}m{word.group()}\x1b[0m", safe(text))

    def verdict(self, verdict: Verdict) -> str:
        return self.paint(verdict, "bold", VERDICT_COLOURS[verdict])

    def line(self, text: str = "") -> None:
        """Print text that `paint` or `safe` has been through."""
        encoding = self.stream.encoding or "utf-8"
        if "utf" not in encoding.lower():
            text = text.replace("→", "->").encode(encoding, "backslashreplace").decode(encoding)
        print(text, file=self.stream, flush=True)

    def wrapped(self, lead: str, text: str, indent: int | None = None) -> None:
        """Print `text` after `lead`, folded to the terminal's width."""
        indent = _length(lead) if indent is None else indent
        first, *words = text.split(" ")
        line = lead + first
        for word in words:
            if self.width and _length(line) + 1 + _length(word) > self.width:
                self.line(line)
                line = " " * indent + word
            else:
                line += " " + word
        self.line(line)


def _length(text: str) -> int:
    return len(_ESCAPE.sub("", text))
