"""Decides whether a new wording still makes the approved claim.

Rules catch the quiet words, which the model forgives. The model catches the rest, by reading both ways:
the new wording must say all that the approved one did, and nothing more.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from gitclaims.core.findings import Change, Verdict
from gitclaims.core.given import given_words, leave_out, refers_back, support, unexcused, with_acronyms
from gitclaims.core.language import is_english
from gitclaims.core.locate import Edit, Placement
from gitclaims.core.passage import spoken
from gitclaims.core.prose import Sentence
from gitclaims.core.prose.words import Word, identity
from gitclaims.core.reader import Entailment
from gitclaims.core.rules import Shift, Weight, shifts
from gitclaims.core.wording import Wordings

# Probabilities from the entailment model.
_FOLLOWS = 0.5
_FOLLOWS_DESPITE_HINT = 0.7
_SURE = 0.9
_CONTRADICTS = 0.8
_IN_DOUBT = 0.5
# The cosine from which two words are taken for synonyms.
_SYNONYMS = 0.45
# Shares of the pinned content words.
_MOSTLY_KEPT = 0.6
_MOSTLY_GONE = 0.25
# A firm change of one of these kinds alters the commitment itself.
_COMMITTING = frozenset(("certainty", "obligation", "bound", "number", "date", "roles", "cause", "condition", "and/or"))


@dataclass(frozen=True)
class Ruling:
    verdict: Verdict
    changes: tuple[Change, ...] = ()


HOLDS = Ruling(Verdict.PASS)
_GONE = Ruling(Verdict.FAIL, (Change("gone", note="the claim is no longer in the text"),))
_NOT_ENGLISH = Change("language", note="the wording changed, and the model knows no language but English")


def judge_wording(placement: Placement, edit: Edit) -> Ruling:
    if placement.is_verbatim:
        return HOLDS
    if not placement.after:
        return _GONE
    wordings = placement.wordings
    if not is_english(placement.after, edit.new) or not is_english(placement.approved.sentences, edit.old):
        return Ruling(Verdict.REVIEW, (_NOT_ENGLISH,))
    found = shifts(wordings)
    if identity(wordings.pinned) == identity(wordings.restated) and not found:
        return HOLDS
    old, new = with_acronyms(wordings.old, wordings.new), with_acronyms(wordings.new, wordings.old)
    pinned, restated = with_acronyms(wordings.pinned, wordings.new), with_acronyms(wordings.restated, wordings.old)
    forward, backward = edit.reader.entail([(new, pinned), (old, restated)])
    if min(forward.entails, backward.entails) >= _SURE:
        found = [shift for shift in found if not _is_paraphrased(shift, wordings, edit)]
    firm = tuple(shift.change for shift in found if shift.weight >= Weight.FIRM)
    if _is_clear(found, forward, backward, wordings):
        return Ruling(Verdict.FAIL, firm or _words_at_stake("contradiction", found, wordings))
    if firm:
        return Ruling(Verdict.REVIEW, firm)
    given = given_words(wordings, placement.after, edit.new, edit.old)
    if lone := _lone_edit(wordings, given):
        return Ruling(Verdict.REVIEW, (lone,))
    floor = _FOLLOWS_DESPITE_HINT if found else _FOLLOWS
    keeps_all = forward.entails >= floor or _keeps_all_in_context(placement, given, edit, forward, floor)
    adds_nothing = backward.entails >= floor or _adds_nothing_in_context(placement, edit, backward, floor)
    if keeps_all and adds_nothing:
        return HOLDS
    kind = "added detail" if keeps_all else "lost detail" if adds_nothing else "meaning"
    is_gone = not keeps_all and _kept_share(wordings) < _MOSTLY_GONE and forward.entails < 0.05 > backward.entails
    return Ruling(Verdict.FAIL if is_gone else Verdict.REVIEW, _words_at_stake(kind, found, wordings))


def _is_paraphrased(shift: Shift, wordings: Wordings, edit: Edit) -> bool:
    """Whether a marker on one side stands for words on the other that no rule lists."""
    change = shift.change
    if shift.offset is None or shift.weight < Weight.FIRM or change.kind in ("number", "date"):
        return False
    for old, new in wordings.replacements():
        own, other = (old, new) if change.lost else (new, old)
        if own and own[0].start <= shift.offset < own[-1].end:
            # Word for word, something took its place.
            replaced = 1 + sum(word.is_content and word.start != shift.offset for word in own)
            if sum(word.is_content for word in other) >= replaced:
                return True
    if change.gained and len(unexcused([wordings.new_stretch(shift.offset)], wordings.new, wordings.old_words)) >= 2:
        return True
    others = [word.text for word in (wordings.added_words() if change.lost else wordings.lost_words())]
    return (
        bool(others) and max(edit.reader.similarity([(change.lost or change.gained).lower()], others)[0]) >= _SYNONYMS
    )


def _is_clear(found: list[Shift], forward: Entailment, backward: Entailment, wordings: Wordings) -> bool:
    """Whether the change is beyond doubt: a value replaced, a contradiction, or a rule and the model agreeing."""
    if any(shift.weight is Weight.CLEAR for shift in found):
        return True
    if _kept_share(wordings) < _MOSTLY_KEPT:
        return min(forward.contradicts, backward.contradicts) >= _CONTRADICTS
    committing = [shift.change for shift in found if shift.weight is Weight.FIRM and shift.change.kind in _COMMITTING]
    model_doubts = min(forward.entails, backward.entails) < _IN_DOUBT
    is_replaced = any(bool(change.lost) == bool(change.gained) for change in committing)
    return (
        max(forward.contradicts, backward.contradicts) >= _CONTRADICTS
        or is_replaced
        or (model_doubts and any(change.lost or change.kind != "number" for change in committing))
    )


def _lone_edit(wordings: Wordings, given: list[Word]) -> Change | None:
    """Words cut from or put into a wording that otherwise stands. The model overlooks a lone qualifier."""
    if not wordings.added_words() and (cut := unexcused(wordings.cuts(), wordings.old, wordings.new_words, given)):
        return Change("lost detail", lost=_phrases(wordings.old, cut))
    if not wordings.lost_words() and (put := unexcused(wordings.insertions(), wordings.new, wordings.old_words)):
        return Change("added detail", gained=_phrases(wordings.new, put))
    return None


def _keeps_all_in_context(placement: Placement, given: list[Word], edit: Edit, first: Entailment, floor: float) -> bool:
    """Asks again without what the reader already knows, and then with the neighbours that took over some words."""
    wordings = placement.wordings
    if first.contradicts >= _IN_DOUBT or _kept_share(wordings) < _MOSTLY_GONE:
        return False
    needed = leave_out(wordings, given)
    if given and _follows(wordings.new, needed, edit, floor):
        return True
    neighbours = support(wordings.lost_words(), placement.after, edit.new)
    return bool(neighbours) and _follows(_among(neighbours, placement.after[0], wordings.new), needed, edit, floor)


def _adds_nothing_in_context(placement: Placement, edit: Edit, first: Entailment, floor: float) -> bool:
    """Asks again with the old neighbours that the added words may have come from."""
    wordings = placement.wordings
    if first.contradicts >= _IN_DOUBT or not placement.before:
        return False
    # Words come from a neighbour when they leave it, or when they spell out what a pronoun stood for.
    neighbours = [
        one
        for one in support(wordings.added_words(), placement.before, edit.old)
        if one not in placement.merged and (refers_back(wordings.pinned) or not edit.alignment.is_unchanged(one))
    ]
    return bool(neighbours) and _follows(
        _among(neighbours, placement.before[0], wordings.old), wordings.restated, edit, floor
    )


def _follows(premise: str, hypothesis: str, edit: Edit, floor: float) -> bool:
    return edit.reader.entail([(premise, hypothesis)])[0].entails >= floor


def _among(neighbours: Sequence[Sentence], first: Sentence, text: str) -> str:
    earlier = [spoken(one) for one in neighbours if one.index < first.index]
    return " ".join([*earlier, text, *(spoken(one) for one in neighbours if one.index > first.index)])


def _kept_share(wordings: Wordings) -> float:
    pinned = sum(word.is_content and wordings.is_pinned(word.start) for word in wordings.old_words)
    return 1 - len(wordings.lost_words()) / max(pinned, 1)


def _words_at_stake(kind: str, hints: list[Shift], wordings: Wordings) -> tuple[Change, ...]:
    lost = "" if kind == "added detail" else _phrases(wordings.old, wordings.lost_words())
    gained = "" if kind == "lost detail" else _phrases(wordings.new, wordings.added_words())
    changes = [hint.change for hint in hints]
    if (lost or gained) and not any((change.lost, change.gained) == (lost, gained) for change in changes):
        changes.append(Change(kind, lost, gained))
    return tuple(changes) or (Change(kind, note="the same words now say something else"),)


def _phrases(text: str, words: list[Word]) -> str:
    """Words as they stand in the text, those close together as one phrase."""
    spans: list[tuple[int, int]] = []
    for word in words:
        joins = spans and len(text[spans[-1][1] : word.start].split()) <= 2
        spans.append((spans.pop()[0] if joins else word.start, word.end))
    return " … ".join(text[start:end] for start, end in spans)
