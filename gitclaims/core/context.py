"""What stands around a claim: a neighbour, heading, lead-in or footnote can take back words that never changed."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gitclaims.core.align import all_stems, stems
from gitclaims.core.findings import Change
from gitclaims.core.given import refers_back, surroundings
from gitclaims.core.locate import Edit, Placement
from gitclaims.core.passage import Passage, approved_context, join, whole_passage
from gitclaims.core.prose import Document, Sentence
from gitclaims.core.prose.words import stem
from gitclaims.core.rules import compare_wording
from gitclaims.core.rules.framing import disownings, frames, qualifications, retractions, settlements
from gitclaims.core.state import Claim, Status
from gitclaims.core.wording import whole

_CONTRADICTS = 0.8
_LIKELY = 0.75
# Put to the model as a hypothesis, this finds retractions in words that no list has.
_CORRECTS = "There is an exception or a correction."
# A changed neighbour counts as new from this many words that its old self did not have.
_NEW_WORDS = 3
# And as wholly new when this share of its words stood nowhere near.
_NEW_SHARE = 0.5
_OLD_REACH = 4
_GOVERNING = (
    "certainty",
    "obligation",
    "intent",
    "attribution",
    "frequency",
    "bound",
    "scope",
    "condition",
    "date",
    "framing",
)
_POINTS_AHEAD = re.compile(r"\b(?:following|follows|below|next)\b|:$", re.IGNORECASE)


@dataclass(frozen=True)
class Reframing:
    """A sentence of the new text that changes how the claim reads."""

    sentence: Sentence
    change: Change
    # What stood in its place, when that is not simply its own old self.
    restores: Passage | None = None


class _Neighbour(NamedTuple):
    sentence: Sentence
    # Its own old self, and that with all that stood near the claim.
    sources: Sequence[Sentence]
    earlier: Sequence[Sentence]
    is_new: bool
    is_wholly_new: bool

    @classmethod
    def of(cls, sentence: Sentence, sources: Sequence[Sentence], placement: Placement, edit: Edit) -> "_Neighbour":
        near = surroundings(placement.before, edit.old, _OLD_REACH) if placement.before else ()
        earlier = [*sources, *placement.before, *near]
        added = stems(sentence) - all_stems(sources)
        is_inserted = not sources and len(edit.new.sentences) > len(edit.old.sentences)
        is_wholly_new = is_inserted or len(added - all_stems(earlier)) >= _NEW_SHARE * len(stems(sentence))
        return cls(sentence, sources, earlier, not sources or len(added) >= _NEW_WORDS, is_wholly_new)


def reframings(claim: Claim, placement: Placement, edit: Edit) -> list[Reframing]:
    if not placement.after:
        return []
    approved = approved_context(claim, edit.new.syntax)
    settled = {one.key for one in (*approved, *placement.after)}
    found = [*_leads(approved, placement, edit), *_headings(placement, edit), *_neighbours(placement, edit)]
    if claim.status is Status.DISPUTED:
        found += _settlements(placement, edit)
    return list({one.sentence: one for one in reversed(found) if one.sentence.key not in settled}.values())[::-1]


def _leads(approved: Sequence[Sentence], placement: Placement, edit: Edit) -> Iterator[Reframing]:
    before = edit.old.leads(placement.before[0]) if placement.before else []
    after = [lead for lead in edit.new.leads(placement.after[0]) if lead not in placement.after]
    # Judged against the approved lead-in where there is one, since small losses add up here too.
    reference = list(approved[: len(before)]) or before
    old, new = join(reference), join(after)
    for lead in after:
        if lead.key in {one.key for one in before}:
            continue
        sources = edit.alignment.partners([lead])
        cues = _new_cues(frames, lead, [*reference, *sources, *placement.merged, *placement.approved.sentences])
        restores = whole_passage(edit.old, before[-1:]) if before and not set(sources) & set(before) else None
        changes = [one for one in compare_wording(old, new) if _governs(one)] if reference else []
        if changes:
            yield Reframing(lead, Change("context", changes[0].lost, changes[0].gained, changes[0].note), restores)
        elif cues:
            yield Reframing(lead, Change("context", gained=cues[0]), restores)
        elif reference and (
            _columns_moved(reference[-1], lead, placement)
            or _contradicts(old, new, edit)
            or _contradicts(new, old, edit)
        ):
            yield Reframing(lead, Change("context", old, new), restores)


def _columns_moved(old: Sentence, new: Sentence, placement: Placement) -> bool:
    """A table's headers changed order over a row that did not."""
    return new.block.kind == "row" and placement.is_untouched and sorted(old.key) == sorted(new.key)


def _governs(change: Change) -> bool:
    """Whether a change in a lead-in reaches its items. It may start to count them, or call them examples."""
    return change.kind in _GOVERNING or (change.kind in ("number", "open list") and bool(change.lost))


def _headings(placement: Placement, edit: Edit) -> Iterator[Reframing]:
    before = edit.old.headings(placement.before[0]) if placement.before else edit.old.sentences
    known = {heading.key for heading in before}
    after = edit.new.headings(placement.after[0])
    kept = {heading.key for heading in after}
    gone = [one for one in before if one.key not in kept] if placement.before else []
    for heading in after:
        if heading.key in known:
            continue
        if cues := _new_cues(frames, heading, before):
            yield Reframing(heading, Change("context", gained=cues[0]))
        for old in gone:
            # Headings with nothing in common are different topics, which the model takes for a contradiction.
            if whole(old.text, heading.text).runs and _clash(old.text, heading.text, edit):
                yield Reframing(heading, Change("context", old.text, heading.text))


def _neighbours(placement: Placement, edit: Edit) -> Iterator[Reframing]:
    was_near = _around(placement.before, edit.old)
    for neighbour in _around(placement.after, edit.new):
        sources = edit.alignment.partners([neighbour])
        if edit.alignment.is_unchanged(neighbour):
            if neighbour.block.kind != "footnote" or set(sources) & set(was_near) or not placement.before:
                continue
            sources = []
        if words := _taken_back(_Neighbour.of(neighbour, sources, placement, edit), placement, edit):
            yield Reframing(neighbour, Change("context", gained=words))


def _settlements(placement: Placement, edit: Edit) -> Iterator[Reframing]:
    for neighbour in _around(placement.after, edit.new):
        if cues := _new_cues(settlements, neighbour, edit.alignment.partners([neighbour])):
            yield Reframing(neighbour, Change("disputed", gained=cues[0]))


def _taken_back(neighbour: _Neighbour, placement: Placement, edit: Edit) -> str:
    """The words by which a new or changed neighbour goes back on the claim, if it does."""
    sentence = neighbour.sentence
    precedes = sentence.index < placement.after[0].index and sentence.block.kind != "footnote"
    if cues := _cues_before(neighbour) if precedes else _cues_after(neighbour, placement):
        return cues[0]
    if not neighbour.is_wholly_new:
        return ""
    return sentence.text if (not precedes and _corrects(neighbour, edit)) or _denies(neighbour, placement, edit) else ""


def _cues_before(neighbour: _Neighbour) -> list[str]:
    if _POINTS_AHEAD.search(neighbour.sentence.text):
        return _new_cues(frames, neighbour.sentence, neighbour.earlier)
    return _new_cues(disownings, neighbour.sentence, neighbour.earlier) if neighbour.is_wholly_new else []


def _cues_after(neighbour: _Neighbour, placement: Placement) -> list[str]:
    sentence, sources = neighbour.sentence, neighbour.sources
    cues = _new_cues(retractions, sentence, neighbour.earlier) if neighbour.is_new else []
    is_attached = sentence.index == placement.after[-1].index + 1 or sentence.block.kind == "footnote"
    if neighbour.is_wholly_new and (is_attached or not sources):
        cues += _new_cues(qualifications, sentence, sources)
    return cues


def _corrects(neighbour: _Neighbour, edit: Edit) -> bool:
    return not neighbour.sources and edit.reader.entail([(neighbour.sentence.text, _CORRECTS)])[0].entails >= _LIKELY


def _denies(neighbour: _Neighbour, placement: Placement, edit: Edit) -> bool:
    sentence, claim = neighbour.sentence, join(placement.after)
    # The model calls any two unrelated sentences a contradiction, so they must have a word in common.
    is_related = refers_back(sentence.text) or bool(stems(sentence) & all_stems(placement.after))
    if not (is_related and _contradicts(sentence.text, claim, edit)):
        return False
    return not (neighbour.sources and _contradicts(join(neighbour.sources), claim, edit))


def _around(sentences: Sequence[Sentence], document: Document) -> list[Sentence]:
    """The sentence before, the two after, and the footnotes."""
    if not sentences:
        return []
    first, last = sentences[0], sentences[-1]
    near = [
        *document.sentences[max(first.index - 1, 0) : first.index],
        *document.sentences[first.index + 1 : last.index + 3],
    ]
    near = [
        one
        for one in near
        if one.block.section is first.block.section and one.block.kind not in ("heading", "footnote")
    ]
    notes = [note for sentence in sentences for note in document.footnotes(sentence)]
    return [one for one in near + notes if one not in sentences]


def _new_cues(find: Callable[[str], list[str]], sentence: Sentence, earlier: Sequence[Sentence]) -> list[str]:
    known = {stem(cue.lower().split()[-1]) for one in earlier for cue in find(one.text)}
    known.update(word.stem for one in earlier if one.block.kind == "heading" for word in one.words)
    return [cue for cue in find(sentence.text) if stem(cue.lower().split()[-1]) not in known]


def _contradicts(premise: str, hypothesis: str, edit: Edit) -> bool:
    return edit.reader.entail([(premise, hypothesis)])[0].contradicts >= _CONTRADICTS


def _clash(old: str, new: str, edit: Edit) -> bool:
    return _contradicts(old, new, edit) and _contradicts(new, old, edit)
