"""A document as the page shows it: the words that the verifier read, never the document's own markup."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest

from gitclaims.core.findings import ClaimResult, Verdict, worst
from gitclaims.core.prose import Block, Document, Sentence
from gitclaims.core.prose.document import line_starts


@dataclass(frozen=True)
class MarkedSentence:
    text: str
    # Positions in the report's claims.
    claims: tuple[int, ...] = ()
    verdict: Verdict = Verdict.PASS


@dataclass(frozen=True)
class MarkedBlock:
    kind: str
    level: int
    sentences: tuple[MarkedSentence, ...]


def marked(document: Document, results: Sequence[ClaimResult]) -> list[MarkedBlock]:
    starts = line_starts(document.text)
    holders: dict[Sentence, list[int]] = {}
    for position, result in enumerate(results):
        place = result.location
        start, end = starts[place.line - 1] + place.column - 1, starts[place.end_line - 1] + place.end_column - 1
        for sentence in document.between(start, end) if result.current else ():
            holders.setdefault(sentence, []).append(position)

    def mark(sentence: Sentence) -> MarkedSentence:
        held = sorted(holders.get(sentence, ()), key=lambda position: results[position].verdict is Verdict.PASS)
        return MarkedSentence(sentence.text, tuple(held), worst(results[position].verdict for position in held))

    blocks = [
        (block.start, MarkedBlock(block.kind, block.level, tuple(map(mark, document.sentences_of(block)))))
        for block in document.blocks
    ]
    blocks += [
        (part.start, MarkedBlock("code", 0, (MarkedSentence(document.text[part.start : part.end].rstrip()),)))
        for part in document.protected
        if part.kind == "code"
    ]
    return [block for _, block in sorted(blocks, key=lambda placed: placed[0]) if block.sentences]


def changed_passages(old: Document, new: Document) -> list[tuple[str, str]]:
    """Each passage that differs, beside the one that took its place. Either may be empty."""
    before, after = ([_text(document, block) for block in document.blocks] for document in (old, new))
    return [
        pair
        for tag, start, end, new_start, new_end in SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
        if tag != "equal"
        for pair in zip_longest(before[start:end], after[new_start:new_end], fillvalue="")
    ]


def _text(document: Document, block: Block) -> str:
    return " ".join(sentence.text for sentence in document.sentences_of(block))
