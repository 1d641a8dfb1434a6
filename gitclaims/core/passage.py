"""A pinned span within the whole sentences that hold it, and how to find one in a document."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from gitclaims.core.prose import Document, Sentence, parse, plain
from gitclaims.core.prose.words import Word, split_words
from gitclaims.core.state import Claim, Syntax


@dataclass(frozen=True)
class Passage:
    document: Document
    sentences: tuple[Sentence, ...]
    # The pinned characters of `text`.
    span: tuple[int, int]

    @property
    def text(self) -> str:
        return join(self.sentences)

    @property
    def keys(self) -> list[tuple[str, ...]]:
        return [sentence.key for sentence in self.sentences]

    @property
    def is_whole(self) -> bool:
        return not split_words(self.text[: self.span[0]] + " " + self.text[self.span[1] :])


def spoken(sentence: Sentence) -> str:
    """A sentence as it runs in a line of others: items and rows need a stop of their own."""
    return sentence.text if sentence.text.rstrip("\"')")[-1:] in ".!?:;," else f"{sentence.text}."


def join(sentences: Sequence[Sentence]) -> str:
    return " ".join([*map(spoken, sentences[:-1]), *(sentence.text for sentence in sentences[-1:])])


def whole_passage(document: Document, sentences: Sequence[Sentence]) -> Passage:
    return Passage(document, tuple(sentences), (0, len(join(sentences))))


def source_of(document: Document, sentences: Sequence[Sentence]) -> str:
    """The sentences with their inline markup: one line for each block, and blank lines between."""
    blocks = dict.fromkeys(sentence.block for sentence in sentences)
    pieces = ([_inline_source(document, one) for one in sentences if one.block is block] for block in blocks)
    return "\n\n".join(" ".join(piece) for piece in pieces)


def _inline_source(document: Document, sentence: Sentence) -> str:
    source = re.sub(r"[ \t]*[\r\n][\s>]*", " ", document.text[sentence.start : sentence.end])
    # Markup that needs the rest of the document, such as a reference link or a table row, is left out.
    reads_alone = [one.key for one in parse(source, document.syntax).sentences] == [sentence.key]
    return source if reads_alone and sentence.block.kind != "row" else sentence.text


def find_span(document: Document, span: str) -> list[Passage]:
    """Every place where a reader sees the span's words, whatever the wrapping and markup."""
    for wording in dict.fromkeys((plain(span, document.syntax), plain(span, "text"), span)):
        if found := list(_by_words(document, [word.text for word in split_words(wording)])):
            return found
    return list(_by_source(document, span))


def find_sentences(document: Document, passage: Passage) -> list[Passage]:
    """Every place where the passage's sentences stand, whole and in order."""
    starts = document.copies(passage.sentences[0])
    runs = (document.sentences[first.index : first.index + len(passage.sentences)] for first in starts)
    return [Passage(document, run, passage.span) for run in runs if [one.key for one in run] == passage.keys]


def quoted_passage(claim: Claim, syntax: Syntax) -> Passage:
    """A claim's approved wording as a passage of its own."""
    around = _read_alone(claim.wording, syntax)
    for inner in find_span(around, claim.span)[:1] if claim.sentence else ():
        lead = len(join(around.sentences[: inner.sentences[0].index + 1])) - len(inner.sentences[0].text)
        return Passage(around, around.sentences, (lead + inner.span[0], lead + inner.span[1]))
    # A span that was edited by hand, and is no longer in its sentence, stands for itself.
    alone = _read_alone(claim.span, syntax)
    return whole_passage(alone, alone.sentences)


def approved_context(claim: Claim, syntax: Syntax) -> list[Sentence]:
    return [sentence for passage in claim.context for sentence in parse(passage, syntax).sentences]


def _read_alone(wording: str, syntax: Syntax) -> Document:
    document = parse(wording, syntax)
    return document if document.sentences else parse(wording, "text")


@lru_cache(maxsize=16)
def _index(document: Document) -> tuple[list[tuple[Sentence, Word]], dict[str, list[int]]]:
    words = [(sentence, word) for sentence in document.sentences for word in sentence.words]
    places: dict[str, list[int]] = {}
    for position, (_, word) in enumerate(words):
        places.setdefault(word.text, []).append(position)
    return words, places


def _by_words(document: Document, wanted: list[str]) -> Iterator[Passage]:
    if not wanted:
        return
    words, places = _index(document)
    rarest = min(range(len(wanted)), key=lambda position: len(places.get(wanted[position], ())))
    for place in places.get(wanted[rarest], ()):
        run = words[max(place - rarest, 0) : place - rarest + len(wanted)]
        if [word.text for _, word in run] == wanted:
            yield _passage(document, run)


def _by_source(document: Document, span: str) -> Iterator[Passage]:
    """For a span that starts or ends in the middle of markup, and so does not read the same alone."""
    pieces = span.split()
    if not pieces or max(pieces, key=len) not in document.text:
        return
    for found in re.finditer(r"[\s>]+".join(map(re.escape, pieces)), document.text):
        start, end = found.span()
        run = [
            (sentence, word)
            for sentence in document.between(start, end)
            for word in sentence.words
            if sentence.offsets[word.start] < end and sentence.offsets[word.end - 1] >= start
        ]
        if run and run[0][0].offsets[run[0][1].start] >= start and run[-1][0].offsets[run[-1][1].end - 1] < end:
            yield _passage(document, run)


def _passage(document: Document, run: list[tuple[Sentence, Word]]) -> Passage:
    (first, first_word), (last, last_word) = run[0], run[-1]
    sentences = document.sentences[first.index : last.index + 1]
    after = 0 if last_word == last.words[-1] else len(last.text) - last_word.end
    return Passage(
        document, sentences, (0 if first_word == first.words[0] else first_word.start, len(join(sentences)) - after)
    )
