"""Follows a claim from its approved wording, through the old text, to its place in the new one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from gitclaims.core.align import Alignment, all_stems, stems
from gitclaims.core.findings import Location
from gitclaims.core.passage import Passage, approved_context, find_sentences, find_span, join, quoted_passage, spoken
from gitclaims.core.prose import Document, Sentence, parse, plain
from gitclaims.core.prose.words import identity, split_words
from gitclaims.core.reader import Reader
from gitclaims.core.state import Claim, Syntax
from gitclaims.core.wording import Wordings

# Cosines at which a sentence without shared words is worth judging as the claim's paraphrase.
_ALIKE_IN_PLACE = 0.3
_ALIKE_ELSEWHERE = 0.55
_ALIKE_ANYWHERE = 0.45
_MORE_WORDS = 3
_MOST_CANDIDATES = 24
_MOST_EMBEDDED = 200
_CLAUSE_EDGE = re.compile(r"(?<=[.;:,]) |—| (?=\()|(?<=\)) | (?=(?:and|but) )")
# A clause that opens like this qualifies the claim, however few words they share.
_QUALIFIER = re.compile(r"\(?(?:but )?(?:if|unless|except|only|provided|when|until|not)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Placement:
    approved: Passage
    # The claim's sentences in the old text and in the new. Either can be empty.
    before: tuple[Sentence, ...]
    after: tuple[Sentence, ...]
    # Other old sentences that share a new one with the claim.
    merged: tuple[Sentence, ...] = ()

    @property
    def is_verbatim(self) -> bool:
        return bool(self.after) and _keys(self.after) == self.approved.keys

    @property
    def was_verbatim(self) -> bool:
        return bool(self.before) and _keys(self.before) == self.approved.keys

    @property
    def is_untouched(self) -> bool:
        return _keys(self.before) == _keys(self.after)

    @property
    def held_more(self) -> bool:
        """Whether the claim's old sentences also say something that the approved wording does not."""
        approved = all_stems(self.approved.sentences)
        old = all_stems(self.before)
        return len(old - approved) >= len(approved - old) + _MORE_WORDS

    @cached_property
    def wordings(self) -> Wordings:
        first = self.before[0].index if self.before else 0
        head = "".join(f"{spoken(one)} " for one in self.merged if one.index < first)
        tail = [spoken(one) for one in self.merged if one.index >= first] + self._merged_earlier()
        text = " ".join(map(spoken, self.approved.sentences)) if tail else self.approved.text
        start, end = self.approved.span
        return Wordings(" ".join([head + text, *tail]), join(self.after), (len(head) + start, len(head) + end))

    def _merged_earlier(self) -> list[str]:
        """Clauses that an earlier edit joined to the claim's sentence, and that were never part of the claim."""
        if self.was_verbatim:
            return []
        approved = all_stems(self.approved.sentences)
        clauses = _CLAUSE_EDGE.split(join(self.before))
        foreign = []
        for clause in clauses:
            words = [word.stem for word in split_words(clause) if word.is_content]
            if (
                len(words) > 1
                and 3 * sum(map(approved.__contains__, words)) <= len(words)
                and not _QUALIFIER.match(clause)
            ):
                foreign.append(clause)
        return foreign if len(foreign) < len(clauses) else []


class Edit:
    """Two versions of a document."""

    def __init__(self, old: Document, new: Document, reader: Reader) -> None:
        self.old, self.new, self.reader = old, new, reader
        self.alignment = Alignment(old.sentences, new.sentences)

    def place(self, claim: Claim) -> list[Placement]:
        """One placement for each copy of the claim that is worth judging."""
        quoted = quoted_passage(claim, self.old.syntax)
        if copies := _copies(self.old, claim, quoted):
            placements = [self.follow(passage, passage.sentences) for passage in copies]
            # Deleting one of two copies loses nothing.
            return [placement for placement in placements if placement.after] or placements[:1]
        before = self._search(claim, quoted, self.old)
        if copies := _copies(self.new, claim, quoted):
            return [Placement(passage, before, passage.sentences) for passage in copies[:1]]
        followed = self.follow(quoted, before)
        if followed.after and not followed.is_untouched:
            return [followed]
        # The edit may have written the claim afresh, somewhere else.
        found = self._search(claim, quoted, self.new) if self.old is not self.new else followed.after
        is_fresh = any(not self.alignment.is_unchanged(sentence) for sentence in found)
        return [Placement(quoted, before, found) if is_fresh else followed]

    def follow(self, approved: Passage, before: Sequence[Sentence]) -> Placement:
        after = set(self.alignment.partners(before))
        for sentence in before:
            if not self.alignment.partners([sentence]):
                after.update(self.new.copies(sentence)[:1] or self._paraphrase(sentence))
        after = self._under_present_leads(before, after)
        ordered = tuple(sorted(after, key=lambda sentence: sentence.index))
        merged = (
            one
            for one in self.alignment.partners(ordered)
            if one not in before and not self.alignment.is_unchanged(one)
        )
        return Placement(approved, tuple(before), ordered, tuple(merged))

    def location(self, before: Sequence[Sentence], after: Sequence[Sentence]) -> Location:
        """Where sentences stand in the new text, or where they would have."""
        if after:
            return self.new.locate(after[0].start, after[-1].end)
        following = self.alignment.gap(before[0]).start if before else 0
        offset = self.new.sentences[following - 1].end if following else 0
        if following < len(self.new.sentences):
            offset = self.new.sentences[following].start
        return self.new.locate(offset, offset)

    def _under_present_leads(self, before: Sequence[Sentence], after: set[Sentence]) -> set[Sentence]:
        """A claim that spans a lead-in and an item is read with the lead-in that the item has now."""
        for item in before:
            for lead in set(self.old.leads(item)[-1:]).intersection(before):
                present = {one for moved in self.alignment.partners([item]) for one in self.new.leads(moved)[-1:]}
                # Above a table's header, the lead-in is one step further out.
                above = {one for moved in self.alignment.partners([item]) for one in self.new.leads(moved)}
                if present and not above & after:
                    after = after.difference(self.alignment.partners([lead])) | present
        return after

    def _paraphrase(self, sentence: Sentence) -> list[Sentence]:
        gap = self.alignment.gap(sentence)
        nearby = range(gap.start - 1, gap.stop + 1)
        changed = [
            one for one in self.new.sentences if not self.alignment.is_unchanged(one) and one.block.kind != "heading"
        ]
        changed.sort(
            key=lambda one: (one.index not in nearby, -len(stems(one) & stems(sentence)), abs(one.index - gap.start))
        )
        candidates = changed[:_MOST_CANDIDATES]
        floors = [_ALIKE_IN_PLACE if one.index in gap else _ALIKE_ELSEWHERE for one in candidates]
        return self._nearest(sentence, candidates, floors)

    def _search(self, claim: Claim, passage: Passage, document: Document) -> tuple[Sentence, ...]:
        """Finds a wording that an earlier edit changed. A list item is looked for under its own lead-in."""
        leads = approved_context(claim, document.syntax)
        found: set[Sentence] = set()
        for sentence in passage.sentences:
            found.update(self._best(sentence, leads[-1:], document))
            leads = [sentence] if sentence.text.endswith(":") else leads
        return tuple(sorted(found, key=lambda sentence: sentence.index))

    def _best(self, sentence: Sentence, lead: list[Sentence], document: Document) -> list[Sentence]:
        anywhere = self._alike(sentence, document.sentences)
        if not lead or not any(one.block.lead for one in anywhere):
            return anywhere
        introducers = set(Alignment(lead, document.sentences, positional=False).partners(lead))
        return (
            self._alike(sentence, [one for one in document.sentences if introducers.intersection(document.leads(one))])
            or anywhere
        )

    def _alike(self, sentence: Sentence, among: Sequence[Sentence]) -> list[Sentence]:
        if alike := Alignment([sentence], among, positional=False).partners([sentence]):
            return alike
        candidates = sorted(among, key=lambda one: -len(stems(one) & stems(sentence)))[:_MOST_EMBEDDED]
        return self._nearest(sentence, candidates, [_ALIKE_ANYWHERE] * len(candidates))

    def _nearest(self, sentence: Sentence, candidates: list[Sentence], floors: list[float]) -> list[Sentence]:
        if not candidates:
            return []
        (cosines,) = self.reader.similarity([sentence.text], [one.text for one in candidates])
        margins = [cosine - floor for cosine, floor in zip(cosines, floors, strict=True)]
        return [candidates[margins.index(max(margins))]] if max(margins) >= 0 else []


def has_wording(text: str, claim: Claim, syntax: Syntax) -> bool:
    """Whether a text holds the approved wording itself."""
    return bool(_copies(parse(text, syntax), claim, quoted_passage(claim, syntax)))


def _keys(sentences: Sequence[Sentence]) -> list[tuple[str, ...]]:
    return [sentence.key for sentence in sentences]


def _copies(document: Document, claim: Claim, quoted: Passage) -> list[Passage]:
    """Where the approved wording stands unchanged."""
    copies = find_sentences(document, quoted) if quoted.sentences else []
    if not copies and quoted.is_whole:
        copies = [passage for passage in find_span(document, claim.span) if _has_same_edges(passage, quoted.text)]
    # The same words under another lead-in are another claim.
    leads = {identity(plain(passage, document.syntax)) for passage in claim.context}
    led = [one for one in copies if leads & {lead.key for lead in document.leads(one.sentences[0])}]
    return led or copies


def _has_same_edges(passage: Passage, quote: str) -> bool:
    """A quote that is a whole sentence does not stand unchanged inside a longer one."""
    start, end = passage.span
    if quote[:1].isupper() and quote[-1:] in ".!?":
        return end == len(passage.text) and not passage.text[start].islower()
    return True
