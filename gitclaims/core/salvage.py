"""Puts flagged passages back into an edit, and leaves the rest of it as it is."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from gitclaims.core.locate import Edit
from gitclaims.core.passage import Passage, source_of
from gitclaims.core.prose import Block, Document, Sentence

_WRAP = re.compile(r"[ \t]*(?:\r\n|\r|\n)[ \t>]*")
_REST_OF_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)?")
_BLANK_LINE = re.compile(r"[ \t>]*(?:\r\n|\r|\n)")
_ONLY_MARKS = re.compile(r"(?:[\s>*+|#\ufeff-]|\d+[.)]|\[\^[^\]]+\]:|\.\. \[[^\]]+\])*")


@dataclass(frozen=True)
class Repair:
    """New sentences that give way to the old ones they came from. Either side can be empty."""

    before: tuple[Sentence, ...]
    after: tuple[Sentence, ...]
    # The wording to put back, when the old text did not have it either.
    approved: Passage | None = None


class _Splice(NamedTuple):
    start: int
    end: int
    text: str = ""
    is_lines: bool = False


def repaired(edit: Edit, repairs: Sequence[Repair], *, whole_blocks: bool = False) -> str:
    """With `whole_blocks`, each repair takes its paragraphs along, for when sentences cannot be told apart."""
    wordings = {repair.before: repair.approved for repair in repairs if repair.approved}
    splices = []
    for before, after in _groups(edit, repairs, whole_blocks):
        splices += _Mender(edit, wordings).mend(before, after)
    splices += (
        _appended(edit.new, repair.approved)
        for repair in repairs
        if repair.approved and not repair.before + repair.after
    )
    text, position, pieces = edit.new.text, 0, []
    for splice in sorted(splices, key=lambda splice: splice[:2]):
        # A splice that overlaps an earlier one waits for the next round.
        if splice.start >= position or (not splice.text and splice.end > position):
            pieces += [text[position : splice.start], splice.text]
            position = splice.end
            if splice.is_lines:
                position = _past_spare_blank_line(text, position, "".join(pieces))
    return "".join(pieces) + text[position:]


def _past_spare_blank_line(text: str, position: int, written: str) -> int:
    """Where lines were removed, the blank lines above and below them would meet."""
    blank = _BLANK_LINE.match(text, position)
    is_parted = not written or _BLANK_LINE.fullmatch(written.splitlines(keepends=True)[-1])
    return blank.end() if blank and is_parted else position


def _groups(edit: Edit, repairs: Sequence[Repair], whole_blocks: bool) -> list[tuple[list[Sentence], list[Sentence]]]:
    """Widens each repair to all that was split or merged with it, so that nothing is doubled or lost."""
    groups: list[tuple[set[Sentence], set[Sentence]]] = []
    for repair in repairs:
        before, after = set(repair.before), set(repair.after)
        if whole_blocks:
            before.update(*(edit.old.sentences_of(sentence.block) for sentence in repair.before))
            after.update(*(edit.new.sentences_of(sentence.block) for sentence in repair.after))
        old, new = edit.alignment.group([*before, *edit.alignment.partners(after)])
        before, after = set(old), after.union(new)
        for other in [group for group in groups if group[0] & before or group[1] & after]:
            groups.remove(other)
            before, after = before | other[0], after | other[1]
        groups.append((before, after))
    ordered = [(_in_order(before), _in_order(after)) for before, after in groups if before or after]
    return sorted(ordered, key=lambda group: group[0][0].index if group[0] else -1)


def _in_order(sentences: set[Sentence]) -> list[Sentence]:
    return sorted(sentences, key=lambda sentence: sentence.index)


class _Mender:
    def __init__(self, edit: Edit, wordings: dict[tuple[Sentence, ...], Passage]) -> None:
        self._edit, self._old, self._new = edit, edit.old, edit.new
        self._wordings = wordings

    def mend(self, before: list[Sentence], after: list[Sentence]) -> list[_Splice]:
        olds, news = _stretches(before), _stretches(after)
        if not before:
            approved = self._wordings.get(())
            kept = [_Splice(news[0][0].start, news[0][-1].end, _quote(approved))] if approved else []
            return kept + [self._delete(stretch) for stretch in news[len(kept) :]]
        if not after:
            return [self._insert(stretch) for stretch in olds]
        if [_shape(stretch) for stretch in olds] == [_shape(stretch) for stretch in news] or len(olds) == len(
            news
        ) == 1:
            return [self._replace(new, [old]) for old, new in zip(olds, news, strict=True)]
        return list(self._reshape(olds, news))

    def _reshape(self, olds: list[list[Sentence]], news: list[list[Sentence]]) -> Iterator[_Splice]:
        """For an edit that changed the layout too, such as a list turned into a sentence."""
        host = news[0]
        if (
            len(olds) > 1
            and host[0].block.kind == "paragraph"
            and any(stretch[0].block.kind != "paragraph" for stretch in olds)
        ):
            breaks = self._new.line_end * 2
            text = (
                self._source(olds[0], host[0].start)
                if olds[0][0].block.kind == "paragraph"
                else breaks + self._as_block(olds[0])
            )
            for previous, stretch in pairwise(olds):
                tight = previous[0].block.kind == stretch[0].block.kind != "paragraph"
                text += (self._new.line_end if tight else breaks) + self._as_block(stretch)
            follower = self._new.sentences_of(host[0].block)[-1] is not host[-1]
            end = self._new.sentences[host[-1].index + 1].start if follower else host[-1].end
            yield _Splice(host[0].start, end, text + breaks * follower)
        else:
            yield self._replace(host, olds)
        yield from map(self._delete, news[1:])

    def _replace(self, new: list[Sentence], olds: list[list[Sentence]]) -> _Splice:
        start, end = _extent(self._new, new)
        if new[0].block.kind != "row" and any(old[0].block.kind == "row" for old in olds):
            return _Splice(start, end, " ".join(sentence.text for old in olds for sentence in old))
        text = " ".join(self._source(old, start) for old in olds)
        return _Splice(start, end, _WRAP.sub(" ", text) if new[0].block.kind in ("row", "heading") else text)

    def _insert(self, stretch: list[Sentence]) -> _Splice:
        block, alignment = stretch[0].block, self._edit.alignment
        siblings = self._old.sentences_of(block)
        if earlier := alignment.partners(one for one in siblings if one.index < stretch[0].index):
            space = self._fit(
                self._old.text[self._old.sentences[stretch[0].index - 1].end : stretch[0].start], earlier[-1].start
            )
            return _Splice(
                earlier[-1].end,
                earlier[-1].end,
                (space if space.strip(">").isspace() else " ") + self._source(stretch, earlier[-1].start),
            )
        if later := alignment.partners(one for one in siblings if one.index > stretch[-1].index):
            return _Splice(later[0].start, later[0].start, self._source(stretch, later[0].start) + " ")
        return self._insert_block(stretch)

    def _insert_block(self, stretch: list[Sentence]) -> _Splice:
        gap, kind, line_end = self._edit.alignment.gap(stretch[0]), stretch[0].block.kind, self._new.line_end
        previous = self._new.sentences[gap.start - 1].block if gap.start else None
        following = self._new.sentences[gap.start].block if gap.start < len(self._new.sentences) else None
        if (
            following
            and following is not previous
            and (not previous or previous.kind != kind == following.kind != "paragraph")
        ):
            start = self._new.line_start(following.start)
            return _Splice(
                start, start, self._as_block(stretch) + line_end * (1 if following.kind == kind != "paragraph" else 2)
            )
        end = _end_of_block(self._new, previous) if previous else len(self._new.text)
        ended = self._new.text[:end].endswith(("\n", "\r")) or not end
        tight = not end or (previous is not None and previous.kind == kind != "paragraph")
        return _Splice(end, end, line_end * (2 - ended - tight) + self._as_block(stretch) + line_end)

    def _delete(self, stretch: list[Sentence]) -> _Splice:
        block, text = stretch[0].block, self._new.text
        siblings = self._new.sentences_of(block)
        if stretch[0] is not siblings[0]:
            previous = self._new.sentences[stretch[0].index - 1]
            return _Splice(_extent(self._new, [previous])[1], _extent(self._new, stretch)[1])
        if stretch[-1] is not siblings[-1]:
            return _Splice(
                _extent(self._new, stretch)[0], _extent(self._new, [self._new.sentences[stretch[-1].index + 1]])[0]
            )
        start = self._new.line_start(block.start)
        if not _ONLY_MARKS.fullmatch(text, start, block.start):
            return _Splice(block.start, block.end)
        end = _end_of_block(self._new, block)
        if start and end == len(text) and _BLANK_LINE.fullmatch(text, self._new.line_start(start - 1), start):
            start = self._new.line_start(start - 1)
        return _Splice(start, end, is_lines=True)

    def _source(self, stretch: list[Sentence], at: int) -> str:
        """Old sentences as they were typed, or the approved wording where the old text had lost it already."""
        for sentences, approved in self._wordings.items():
            if sentences and sentences[0] in stretch:
                first = stretch.index(sentences[0])
                sides = stretch[:first], [one for one in stretch[first:] if one not in sentences]
                head, tail = (self._source(side, at) if side else "" for side in sides)
                return " ".join(filter(None, (head, _quote(approved), tail)))
            if set(stretch) <= set(sentences):
                return ""
        start, end = _extent(self._old, stretch)
        if _margin(self._old, start) == _margin(self._new, at) and self._old.line_end == self._new.line_end:
            return self._old.text[start:end]
        return self._fit(self._old.text[start:end], at)

    def _fit(self, source: str, at: int) -> str:
        return _WRAP.sub(lambda _: self._new.line_end + _margin(self._new, at), source)

    def _as_block(self, stretch: list[Sentence]) -> str:
        """Old sentences as lines of their own, with their bullet, quotation mark or table borders."""
        block = stretch[0].block
        start = self._old.line_start(block.start)
        is_replaced = any(set(stretch) & set(sentences) for sentences in self._wordings)
        if len(stretch) == len(self._old.sentences_of(block)) and not is_replaced:
            lines = self._old.text[start : _end_of_block(self._old, block)].rstrip("\r\n")
            return self._new.line_end.join(re.split(r"\r\n|\r|\n", lines))
        return self._old.text[start : block.start] + _WRAP.sub(" ", self._source(stretch, 0))


def _stretches(sentences: list[Sentence]) -> list[list[Sentence]]:
    """Sentences that follow one another within a block."""
    runs = groupby(enumerate(sentences), key=lambda pair: (pair[1].block, pair[1].index - pair[0]))
    return [[sentence for _, sentence in run] for _, run in runs]


def _shape(stretch: list[Sentence]) -> bool:
    return stretch[0].block.kind in ("item", "row")


def _extent(document: Document, stretch: Sequence[Sentence]) -> tuple[int, int]:
    """Where the sentences stand, widened to any emphasis that closes or opens between them."""
    start, end = stretch[0].start, stretch[-1].end
    for first, following in stretch[0].block.markup:
        if first < start < following < end or start < first < end < following:
            start, end = min(start, first), max(end, following)
    return start, end


def _margin(document: Document, offset: int) -> str:
    """What a continuation line starts with at this place."""
    holder = next(iter(document.between(offset, offset + 1)), None)
    start = holder.block.start if holder else offset
    marks = document.text[document.line_start(start) : start].lstrip("\ufeff")
    return re.sub(r"[^>\t]", " ", marks) if _ONLY_MARKS.fullmatch(marks) or document.syntax == "rst" else ""


def _end_of_block(document: Document, block: Block) -> int:
    """Past the block's last line, and a heading's underline or a table's rule."""
    rest = _REST_OF_LINE.match(document.text, block.end)
    end = rest.end() if rest else block.end
    rule = re.compile(r"[ \t>]*[|+:]?[ :]?([=~^-])\1[^\w\r\n]*(?:\r\n|\r|\n|\Z)").match(document.text, end)
    return rule.end() if rule and block.kind in ("heading", "row") else end


def _quote(approved: Passage) -> str:
    return source_of(approved.document, approved.sentences).replace("\n\n", " ")


def _appended(document: Document, approved: Passage) -> _Splice:
    """A claim that neither version has can only go at the end."""
    end, line_end = len(document.text), document.line_end
    return _Splice(
        end,
        end,
        line_end * (bool(end) + (not document.text.endswith(line_end) and bool(end))) + _quote(approved) + line_end,
    )
