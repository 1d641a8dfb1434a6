"""The parsed form of a document. Every offset counts characters of the source."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from gitclaims.core.findings import Location
from gitclaims.core.prose.words import Word, identity, split_words
from gitclaims.core.state import Syntax

BlockKind = Literal["paragraph", "heading", "item", "row", "footnote"]
LINE_END = re.compile(r"\r\n|\r|\n")


class Protected(NamedTuple):
    kind: Literal["code", "front-matter"]
    start: int
    end: int


@dataclass(frozen=True, eq=False)
class Block:
    kind: BlockKind
    start: int
    end: int
    level: int = 0
    headings: tuple[str, ...] = ()
    # The heading that the block stands under.
    section: "Block | None" = None
    # The block that introduces this one: a list's lead-in, a parent item, a table's header.
    lead: "Block | None" = None
    # A footnote's label.
    label: str = ""
    # Where each piece of inline markup opens and closes.
    markup: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True, eq=False)
class Sentence:
    text: str
    start: int
    end: int
    block: Block
    index: int
    # Where each character of `text` stands in the source.
    offsets: tuple[int, ...]
    # Links, citation keys and footnote labels (which start with ^).
    citations: tuple[str, ...] = ()

    @cached_property
    def words(self) -> tuple[Word, ...]:
        return split_words(self.text)

    @cached_property
    def key(self) -> tuple[str, ...]:
        """Equal for two sentences that differ only in typography."""
        return identity(self.text)


@dataclass(frozen=True, eq=False)
class Document:
    text: str
    syntax: Syntax
    blocks: tuple[Block, ...]
    sentences: tuple[Sentence, ...]
    protected: tuple[Protected, ...]

    def locate(self, start: int, end: int) -> Location:
        first, last = (bisect_right(self._line_starts, offset) for offset in (start, end))
        return Location(first, start - self._line_starts[first - 1] + 1, last, end - self._line_starts[last - 1] + 1)

    def sentences_of(self, block: Block) -> list[Sentence]:
        return self._by_block.get(block, [])

    def between(self, start: int, end: int) -> tuple[Sentence, ...]:
        """The sentences that overlap a stretch of the source."""
        first = bisect_right(self.sentences, start, key=lambda sentence: sentence.end)
        return self.sentences[first : bisect_left(self.sentences, end, key=lambda sentence: sentence.start)]

    def leads(self, sentence: Sentence) -> list[Sentence]:
        """The sentences that introduce the list or table that holds this one, outermost first."""
        found: list[Sentence] = []
        block = sentence.block.lead
        while block is not None:
            found[:0] = self.sentences_of(block)[-1:]
            block = block.lead
        return found

    def headings(self, sentence: Sentence) -> list[Sentence]:
        """The headings above a sentence, nearest first."""
        found: list[Sentence] = []
        block = sentence.block.section
        while block is not None:
            found += self.sentences_of(block)
            block = block.section
        return found

    def footnotes(self, sentence: Sentence) -> list[Sentence]:
        labels = {citation[1:] for citation in sentence.citations if citation.startswith("^")}
        notes = [block for block in self.blocks if block.label in labels] if labels else []
        return [note for block in notes for note in self.sentences_of(block)]

    def copies(self, sentence: Sentence) -> list[Sentence]:
        """This document's sentences that read the same as one from any document."""
        return self._by_key.get(sentence.key, [])

    @cached_property
    def line_end(self) -> str:
        found = LINE_END.search(self.text)
        return found.group() if found else "\n"

    def line_start(self, offset: int) -> int:
        return self._line_starts[bisect_right(self._line_starts, offset) - 1]

    @cached_property
    def _line_starts(self) -> list[int]:
        return line_starts(self.text)

    @cached_property
    def _by_block(self) -> dict[Block, list[Sentence]]:
        groups: dict[Block, list[Sentence]] = {}
        for sentence in self.sentences:
            groups.setdefault(sentence.block, []).append(sentence)
        return groups

    @cached_property
    def _by_key(self) -> dict[tuple[str, ...], list[Sentence]]:
        groups: dict[tuple[str, ...], list[Sentence]] = {}
        for sentence in self.sentences:
            groups.setdefault(sentence.key, []).append(sentence)
        return groups


def line_starts(text: str) -> list[int]:
    return [0, *(found.end() for found in LINE_END.finditer(text))]
