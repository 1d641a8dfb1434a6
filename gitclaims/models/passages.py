"""The stretches of prose that an editor may replace, and how a replacement is set into the document."""

import re
import textwrap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from gitclaims.core.prose import Block, Document, parse
from gitclaims.core.prose.document import LINE_END
from gitclaims.core.state import Syntax
from gitclaims.errors import GitclaimsError
from gitclaims.models.replies import one_line

Item = TypeVar("Item")

# Inline code, comments, tags, template calls, link targets, footnote marks, citation keys and MyST labels: not prose,
# so not the editor's.
_LITERAL = re.compile(
    r"(`+)(?:(?!\1).)+\1|<!--.*?-->|</?[A-Za-z][^<>]*>|\{[{%].*?[%}]\}|\]\([^)]*\)|\[[@^][^\]]+\]|\([^()]+\)=(?!\S)"
)
_CONTINUATION = re.compile(r"(?:\r\n|\r|\n)[ \t>]*")


@dataclass(frozen=True)
class Passage:
    block: Block
    # The source on one line, without the marks of the quotation or list that holds it.
    text: str


def passages_of(document: Document, section: str = "") -> list[Passage]:
    """Paragraphs, list items and footnotes. Headings and tables are structure, and stay."""
    wanted = _title(section)
    titles = [" ".join(s.text for s in document.sentences_of(b)) for b in document.blocks if b.kind == "heading"]
    if wanted and wanted not in map(_title, titles):
        raise GitclaimsError(
            f"there is no section named {section!r}", remedy=f"The headings are: {'; '.join(titles[:30]) or 'none'}."
        )
    return [
        Passage(block, _CONTINUATION.sub(" ", document.text[block.start : block.end]))
        for block in document.blocks
        if block.kind not in ("heading", "row") and document.sentences_of(block)
        if not wanted or wanted in map(_title, block.headings)
    ]


def batches(items: Sequence[Item], text_of: Callable[[Item], str], most_words: int) -> list[list[Item]]:
    """Consecutive items in groups of about equal length, each short enough for one request."""
    lengths = [len(text_of(item).split()) for item in items]
    count = max(1, -(-sum(lengths) // most_words))
    groups: dict[int, list[Item]] = {}
    before, total = 0, sum(lengths) + 1
    for item, length in zip(items, lengths, strict=True):
        groups.setdefault(before * count // total, []).append(item)
        before += length
    return list(groups.values())


def replace_passages(text: str, syntax: Syntax, edits: Mapping[Passage, str]) -> str:
    """The text with each passage replaced. An edit that would touch code or change the structure is left out."""
    original = parse(text, syntax)
    outline = _outline(original)
    for passage in sorted(edits, key=lambda passage: passage.block.start, reverse=True):
        wording = one_line(edits[passage])
        if not wording or wording == one_line(passage.text) or _literals(wording) != _literals(passage.text):
            continue
        # Wrapping can move a dash or a number to the start of a line, where it would open a list.
        for layout in dict.fromkeys((_laid_out(wording, passage.block, original), wording)):
            edited = text[: passage.block.start] + layout + text[passage.block.end :]
            if _outline(parse(edited, syntax)) == outline:
                text = edited
                break
    return text


def _title(heading: str) -> str:
    return " ".join(heading.lstrip("# ").casefold().split())


def _literals(source: str) -> set[str]:
    return {found.group() for found in _LITERAL.finditer(one_line(source))}


def _outline(document: Document) -> tuple[list[str], list[str]]:
    protected = [document.text[part.start : part.end] for part in document.protected]
    return [block.kind for block in document.blocks], protected


def _laid_out(wording: str, block: Block, document: Document) -> str:
    """Broken into lines as the passage was: not at all, after each sentence, or at its width."""
    start = document.line_start(block.start)
    source = document.text[start : block.end]
    continuation = _CONTINUATION.search(source)
    if not continuation:
        return wording
    lines = LINE_END.split(source)
    if all(line.rstrip().endswith((".", "?", "!")) for line in lines[:-1]):
        return continuation.group().join(re.split(r"(?<=[a-z)][.?!]) (?=[A-Z])", wording))
    wrapped = textwrap.wrap(
        # Spaces inside a literal must not become line ends.
        _LITERAL.sub(lambda found: found.group().replace(" ", "\0"), wording),
        width=max(40, *map(len, lines)),
        initial_indent=" " * (block.start - start),
        subsequent_indent=" " * len(continuation.group().lstrip("\r\n")),
        break_long_words=False,
        break_on_hyphens=False,
    )
    return continuation.group().join(line.strip() for line in wrapped).replace("\0", " ")
