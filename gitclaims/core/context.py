"""What stands around a claim: a neighbour, heading, lead-in or footnote can take back words that never changed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gitclaims.core.findings import Change
from gitclaims.core.locate import Edit, Placement
from gitclaims.core.passage import Passage, join, spoken
from gitclaims.core.prose import Document, Sentence, parse
from gitclaims.core.rules import compare_wording
from gitclaims.core.rules.framing import frames, retractions
from gitclaims.core.state import Claim
from gitclaims.core.wording import whole

_CONTRADICTS = 0.9
# A changed neighbour counts as new from this many words that its old self did not have.
_NEW_WORDS = 3
_POINTS_AHEAD = re.compile(r"\b(?:following|follows|below|next)\b|:$", re.IGNORECASE)


@dataclass(frozen=True)
class Reframing:
    """A sentence of the new text that changes how the claim reads."""

    sentence: Sentence
    change: Change
    # What stood in its place, when that is not simply its own old self.
    restores: Passage | None = None


def reframings(claim: Claim, placement: Placement, edit: Edit) -> list[Reframing]:
    if not placement.after:
        return []
    approved = [one for passage in claim.context for one in parse(passage, edit.new.syntax).sentences]
    settled = {one.key for one in (*approved, *placement.after)}
    found = [*_leads(approved, placement, edit), *_headings(placement, edit), *_neighbours(placement, edit)]
    return list({one.sentence: one for one in reversed(found) if one.sentence.key not in settled}.values())[::-1]


def _leads(approved: Sequence[Sentence], placement: Placement, edit: Edit) -> Iterator[Reframing]:
    before = edit.old.leads(placement.before[0]) if placement.before else []
    after = [lead for lead in edit.new.leads(placement.after[0]) if lead not in placement.after]
    known = {lead.key for lead in before}
    # Judged against the approved lead-in where there is one, since small losses add up here too.
    reference = [lead for lead in approved if lead.text.endswith(":")][-len(before) :] or before
    for lead in after:
        if lead.key in known:
            continue
        sources = reference or edit.alignment.partners([lead])
        changes = compare_wording(join(reference), join(after)) if reference else []
        cues = _new_cues(
            frames(lead.text) + retractions(lead.text), [*sources, *placement.merged, *placement.approved.sentences]
        )
        if firm := [change for change in changes if change.kind != "open list" or change.lost]:
            yield Reframing(lead, Change("context", firm[0].lost, firm[0].gained))
        elif cues:
            yield Reframing(lead, Change("context", gained=cues[0]))
        elif reference and _clash(join(reference), join(after), edit):
            yield Reframing(lead, Change("context", join(reference), lead.text))


def _headings(placement: Placement, edit: Edit) -> Iterator[Reframing]:
    before = edit.old.headings(placement.before[0]) if placement.before else edit.old.sentences
    known = {heading.key for heading in before}
    gone = [one for one in before if one.key not in {heading.key for heading in edit.new.headings(placement.after[0])}]
    for heading in edit.new.headings(placement.after[0]):
        if heading.key in known:
            continue
        if cues := _new_cues(frames(heading.text), before):
            yield Reframing(heading, Change("context", gained=cues[0]))
        for old in gone if placement.before else ():
            # Headings with nothing in common are different topics, which the model takes for a contradiction.
            if whole(old.text, heading.text).runs and _clash(old.text, heading.text, edit):
                yield Reframing(heading, Change("context", old.text, heading.text))


def _neighbours(placement: Placement, edit: Edit) -> Iterator[Reframing]:
    claim = join(placement.after)
    was_near = set(_around(placement.before, edit.old))
    for neighbour in _around(placement.after, edit.new):
        sources = edit.alignment.partners([neighbour])
        if edit.alignment.is_unchanged(neighbour) and (
            neighbour.block.kind != "footnote" or was_near.intersection(sources)
        ):
            continue
        sources = [] if edit.alignment.is_unchanged(neighbour) else sources
        precedes = neighbour.index < placement.after[0].index and neighbour.block.kind != "footnote"
        cues = frames(neighbour.text) if precedes and _POINTS_AHEAD.search(neighbour.text) else []
        cues = _new_cues(cues + ([] if precedes else retractions(neighbour.text)), sources)
        is_new = not sources or len(whole(join(sources), neighbour.text).added_words()) >= _NEW_WORDS
        if cues and is_new:
            yield Reframing(neighbour, Change("context", gained=cues[0]))
        elif (
            is_new
            and _contradicts(neighbour.text, claim, edit)
            and not (sources and _contradicts(join(sources), claim, edit))
        ):
            yield Reframing(neighbour, Change("context", gained=neighbour.text))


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


def _new_cues(cues: list[str], sources: Sequence[Sentence]) -> list[str]:
    known = " ".join(map(spoken, sources)).lower()
    return [cue for cue in cues if cue.lower() not in known]


def _contradicts(premise: str, hypothesis: str, edit: Edit) -> bool:
    return edit.reader.entail([(premise, hypothesis)])[0].contradicts >= _CONTRADICTS


def _clash(old: str, new: str, edit: Edit) -> bool:
    return _contradicts(old, new, edit) and _contradicts(new, old, edit)
