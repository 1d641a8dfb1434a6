"""Changes outside the ledger. Rules alone find them, so they cost no model."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

from gitclaims.core.findings import Change, Unpinned
from gitclaims.core.locate import Edit
from gitclaims.core.passage import join
from gitclaims.core.prose import Block, Document, Protected, Sentence
from gitclaims.core.rules import compare_wording
from gitclaims.core.rules.framing import retractions
from gitclaims.core.rules.markers import find_markers
from gitclaims.core.rules.numbers import NUMBER

# A sentence with fewer words than this, such as "Thanks", asserts nothing.
_ASSERTION_WORDS = 2
_VERBS = {"insert": "added", "delete": "removed", "replace": "changed"}
_BINDING = ("obligation", "bound")
_HEDGES = ("certainty", "frequency", "degree", "intent")


@dataclass(frozen=True)
class Outside:
    """A finding with the sentences behind it, which salvage needs."""

    finding: Unpinned
    before: tuple[Sentence, ...] = ()
    after: tuple[Sentence, ...] = ()


def unpinned_changes(edit: Edit, pinned: Collection[Sentence]) -> list[Outside]:
    """`pinned` holds the sentences of either version that a claim's verdict already speaks for."""
    sections = list(_sections(edit))
    reported = {*pinned, *(sentence for one in sections for sentence in one.before)}
    found = [*_sentences(edit, pinned), *_dropped(edit, reported), *_citations(edit), *sections, *_protected(edit)]
    return sorted(found, key=lambda one: (one.finding.location.line, one.finding.location.column))


def _outside(edit: Edit, kind: str, before: list[Sentence], after: list[Sentence], *changes: Change) -> Outside:
    finding = Unpinned(kind, join(before), join(after), edit.location(before, after), changes)
    return Outside(finding, tuple(before), tuple(after))


def _sentences(edit: Edit, pinned: Collection[Sentence]) -> Iterator[Outside]:
    seen: set[Sentence] = set()
    for sentence in edit.new.sentences:
        if edit.alignment.is_unchanged(sentence) or sentence in pinned or sentence in seen:
            continue
        before, after = edit.alignment.group(edit.alignment.partners([sentence]))
        if not before:
            yield from _added(edit, sentence)
            continue
        seen.update(after)
        if changes := compare_wording(join(before), join(after)):
            yield _outside(edit, _kind(changes), before, after, *changes)


def _kind(changes: list[Change]) -> str:
    first = changes[0]
    if first.kind == "number" and first.gained:
        return "new-number"
    return "lost-hedge" if first.kind in _HEDGES and first.lost else "changed-meaning"


def _added(edit: Edit, sentence: Sentence) -> Iterator[Outside]:
    numbers = [Change("number", gained=marker.text) for marker in find_markers(sentence.text) if marker.rule is NUMBER]
    words = [word.stem for word in sentence.words if word.is_content]
    if sentence.block.kind == "heading" or edit.old.copies(sentence) or not words:
        return
    is_lead_in = sentence.text.endswith(":") and not numbers
    if not is_lead_in and (len(words) >= _ASSERTION_WORDS or numbers or len(sentence.words) > _ASSERTION_WORDS):
        yield _outside(edit, "new-assertion", [], [sentence], *numbers)


def _dropped(edit: Edit, reported: Collection[Sentence]) -> Iterator[Outside]:
    """Sentences that set a rule, a limit or an exception, and are gone."""
    for sentence in edit.old.sentences:
        if sentence not in reported and not edit.alignment.partners([sentence]) and not edit.new.copies(sentence):
            binding = [
                one.text for one in find_markers(sentence.text) if one.rule.kind in _BINDING and one.sense.is_closed
            ]
            if words := retractions(sentence.text) + binding:
                yield _outside(edit, "dropped-condition", [sentence], [], Change("scope", lost=words[0]))


def _citations(edit: Edit) -> Iterator[Outside]:
    known = {citation for sentence in edit.old.sentences for citation in sentence.citations}
    for sentence in edit.new.sentences:
        if added := [citation for citation in sentence.citations if citation not in known]:
            changes = (Change("citation", gained=citation) for citation in added)
            yield _outside(edit, "new-citation", edit.alignment.partners([sentence]), [sentence], *changes)


def _sections(edit: Edit) -> Iterator[Outside]:
    bodies: dict[Block, list[Sentence]] = {}
    for sentence in edit.old.sentences:
        if sentence.block.kind != "heading" and sentence.block.section:
            bodies.setdefault(sentence.block.section, []).append(sentence)
    for heading, body in bodies.items():
        title = edit.old.sentences_of(heading)
        replaced = any(
            not edit.alignment.partners([edit.new.sentences[index]]) for index in edit.alignment.gap(body[0])
        )
        if not edit.alignment.partners(body) and not (replaced and edit.alignment.partners(title)):
            change = Change("section", lost=join(title))
            yield Outside(
                Unpinned("dropped-section", join(title), "", edit.location(body, []), (change,)), (*title, *body)
            )


def _protected(edit: Edit) -> Iterator[Outside]:
    for kind in ("front-matter", "code"):
        old, new = ([part for part in document.protected if part.kind == kind] for document in (edit.old, edit.new))
        before, after = [_content(edit.old, part) for part in old], [_content(edit.new, part) for part in new]
        for tag, start, end, new_start, new_end in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
            if tag != "equal":
                offset = new[min(new_start, len(new) - 1)].start if new else 0
                change = Change(kind, note=f"{kind.replace('-', ' ')} {_VERBS[tag]}")
                texts = "\n".join(before[start:end]), "\n".join(after[new_start:new_end])
                yield Outside(Unpinned(f"changed-{kind}", *texts, edit.new.locate(offset, offset), (change,)))


def _content(document: Document, part: Protected) -> str:
    return "\n".join(document.text[part.start : part.end].strip("\ufeff\r\n").splitlines())
