"""Bytes to text and back, remembering how a file was saved."""

import codecs
import os
import re
import shutil
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from gitclaims.core.state import Syntax
from gitclaims.errors import GitclaimsError

MAX_FILE_BYTES = 5_000_000

SYNTAXES: dict[str, Syntax] = {
    **dict.fromkeys([".md", ".markdown", ".mdown", ".mkd", ".mdx", ".qmd", ".rmd"], "markdown"),
    **dict.fromkeys([".rst", ".rest"], "rst"),
    **dict.fromkeys([".txt", ".text", ""], "text"),
}
# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_SAVE_AS_UTF8 = "Save it as UTF-8 text."


@dataclass(frozen=True)
class Form:
    encoding: str = "utf-8"
    mark: bytes = b""
    newline: str = "\n"

    def encode(self, text: str, path: str | None = None) -> bytes:
        if self.newline != "\n":
            text = re.sub("\r?\n", self.newline, text)
        try:
            return self.mark + text.encode(self.encoding)
        except UnicodeEncodeError as error:
            problem = f"{text[error.start]!r} cannot be written in this file's encoding, {self.encoding}"
            raise GitclaimsError(problem, path=path, remedy=_SAVE_AS_UTF8) from error


@dataclass(frozen=True)
class Text:
    """A file's text with LF line ends. A file that mixes line ends keeps its own, so that it can be written back."""

    text: str
    form: Form = Form()


def decode(data: bytes, path: str) -> Text:
    if len(data) > MAX_FILE_BYTES:
        raise _too_large(path)
    mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
    body = data[len(mark) :]
    encoding = _MARKS.get(mark) or _guess_encoding(body)
    try:
        text = body.decode(encoding)
    except UnicodeDecodeError as error:
        line = body.count(b"\n", 0, error.start) + 1
        problem = f"this is a binary file, or text that is not valid {encoding}"
        raise GitclaimsError(problem, path=path, line=line, remedy=_SAVE_AS_UTF8) from error
    if "\0" in text or text.startswith("%PDF-") or len(_CONTROL.findall(text)) > len(text) / 20:
        raise GitclaimsError("this is a binary file", path=path, remedy="Only text documents can be checked.")
    newline = _newline(text)
    return Text(text.replace(newline, "\n"), Form(encoding, mark, newline))


def _guess_encoding(body: bytes) -> str:
    even, odd = body[0::2].count(0), body[1::2].count(0)
    if max(even, odd) > len(body) / 4 and min(even, odd) <= len(body) / 100:
        return "utf-16-le" if odd > even else "utf-16-be"
    lenient = body.decode("utf-8", "ignore")
    # One stray byte among real UTF-8 sequences is damage, not Windows-1252.
    return "utf-8" if not lenient.isascii() or len(lenient) == len(body) else "cp1252"


def _newline(text: str) -> str:
    if "\n" not in text:
        return "\r" if "\r" in text else "\n"
    return "\r\n" if text.count("\r\n") == text.count("\n") else "\n"


def _too_large(path: str) -> GitclaimsError:
    return GitclaimsError(f"the file is over the limit of {MAX_FILE_BYTES:,} bytes", path=path, remedy="Split it.")


def read_bytes(path: Path, name: str | None = None) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise GitclaimsError(f"cannot read it: {error.strerror}", path=name or str(path)) from error
    if len(data) > MAX_FILE_BYTES:
        raise _too_large(name or str(path))
    return data


def read_text(path: Path, name: str | None = None) -> Text:
    return decode(read_bytes(path, name), name or str(path))


def write_bytes(path: Path, data: bytes) -> None:
    """Replace a file in one step, so that an interruption leaves the old content or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".gitclaims-{os.urandom(6).hex()}.tmp")
    try:
        draft.write_bytes(data)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def is_supported(path: str) -> bool:
    return PurePosixPath(path).suffix.lower() in SYNTAXES


def syntax_of(path: str) -> Syntax:
    suffix = PurePosixPath(path).suffix.lower()
    if suffix not in SYNTAXES:
        remedy = "Supported: Markdown (.md, .mdx), reStructuredText (.rst) and plain text (.txt, or no suffix)."
        raise GitclaimsError(f"the format {suffix} is not supported", path=path, remedy=remedy)
    return SYNTAXES[suffix]
