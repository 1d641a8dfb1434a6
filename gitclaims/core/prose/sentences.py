"""Cuts drafts into sentences and ties blocks to their headings and lead-ins."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise

import sentencex

from gitclaims.core.prose.document import Block, Document, Protected, Sentence
from gitclaims.core.prose.draft import Draft
from gitclaims.core.state import Syntax

_HAS_WORD = re.compile(r"\w")
# The splitter keeps quotations and brackets whole, also where they end a sentence.
_CLOSED_ASIDE = re.compile(r"[a-z0-9]{2}[.!?][)\"] (?=[A-Z])")


def assemble(text: str, syntax: Syntax, drafts: list[Draft], protected: list[Protected]) -> Document:
    blocks: dict[Draft, Block] = {}
    sentences: list[Sentence] = []
    headings: list[tuple[Block, str]] = []
    for draft in drafts:
        draft.trim()
        visible = "".join(draft.characters)
        if not _HAS_WORD.search(visible):
            continue
        if draft.kind == "heading":
            headings = [(block, title) for block, title in headings if block.level < draft.level]
        edges = [draft.offsets[0], draft.offsets[-1] + 1, *(edge for pair in draft.markup for edge in pair)]
        blocks[draft] = block = Block(
            draft.kind,
            min(edges),
            max(edges + [end for _, end, _ in draft.citations]),
            draft.level,
            tuple(title for _, title in headings),
            headings[-1][0] if headings else None,
            blocks.get(draft.lead) if draft.lead else None,
            draft.label,
            tuple(draft.markup),
        )
        if draft.kind == "heading":
            headings.append((block, visible))
        sentences += _sentences(draft, visible, block, len(sentences))
    return Document(
        text, syntax, tuple(blocks.values()), tuple(sentences), tuple(sorted(protected, key=lambda part: part.start))
    )


def _sentences(draft: Draft, visible: str, block: Block, first_index: int) -> Iterator[Sentence]:
    cuts = [0, *_cuts(draft, visible), len(visible)]
    for index, (first, following) in enumerate(pairwise(cuts), first_index):
        text = visible[first:following].rstrip()
        offsets = tuple(draft.offsets[first : first + len(text)])
        start, end = offsets[0], offsets[-1] + 1
        limit = draft.offsets[following] if following < len(visible) else block.end
        cited = [
            citation
            for citation in draft.citations
            if start < citation[1] <= max(limit, end) or citation[0] < end < citation[1]
        ]
        # Markup around the whole sentence stays outside it; any other is taken in whole.
        inside = [(a, b) for a, b in draft.markup if a < end and b > start and not (a < start and b > end)]
        inside += [(a, b) for a, b, _ in cited if a >= start]
        start, end = min([start, *(a for a, _ in inside)]), max([end, *(b for _, b in inside)])
        yield Sentence(text, start, end, block, index, offsets, tuple(key for _, _, key in cited))


def _cuts(draft: Draft, visible: str) -> list[int]:
    if draft.kind in ("heading", "row"):
        return []
    shielded = list(visible)
    for start, end in draft.literals:
        shielded[start:end] = ("X" if character != " " else " " for character in visible[start:end])
    text = "".join(shielded)
    found = {match.end() for match in _CLOSED_ASIDE.finditer(text)}
    position = 0
    for piece in sentencex.segment("en", text):
        position = text.find(piece.strip(), position)
        if position > 0 and (text[position - 1] == " " or not text[position - 1].isascii()):
            found.add(position)
        position = max(position, 0) + len(piece.strip())
    cuts = sorted(cut for cut in found if _HAS_WORD.search(visible, cut) and _HAS_WORD.search(visible, 0, cut))
    return _outside_markup(cuts, draft, visible)


def _outside_markup(cuts: list[int], draft: Draft, visible: str) -> list[int]:
    """Drops the cuts inside markup that covers only part of a sentence."""
    for start, end in draft.markup:
        first, following = bisect_left(draft.offsets, start), bisect_left(draft.offsets, end)
        following += visible[following : following + 1] == " "
        if not {first, following} <= {0, len(visible), *cuts}:
            cuts = [cut for cut in cuts if not first < cut < following]
    return cuts
