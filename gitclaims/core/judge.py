"""Decides whether a new wording still makes the approved claim, and names the words at stake.

Rules catch the quiet words, which the model forgives. The model catches the rest, by reading both ways.
"""

from dataclasses import dataclass

from gitclaims.core.doubt import doubt, firm_shifts, is_plain, signals
from gitclaims.core.evidence import Evidence
from gitclaims.core.findings import Change, Verdict
from gitclaims.core.language import is_english
from gitclaims.core.locate import Edit, Placement
from gitclaims.core.prose.words import Word, identity
from gitclaims.core.rules import Shift, Weight
from gitclaims.core.weights import THRESHOLD

_BEYOND_DOUBT = 0.9
# Probabilities from the entailment model.
_CONTRADICTS = 0.8
_FOLLOWS = 0.5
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
_NOT_ENGLISH = Ruling(
    Verdict.REVIEW, (Change("language", note="the wording changed, and the model knows only English"),)
)


def judge_wording(placement: Placement, edit: Edit) -> Ruling:
    evidence = Evidence(placement, edit)
    if ruling := obvious_ruling(evidence):
        return ruling
    firm = firm_shifts(evidence)
    level = doubt(signals(evidence))
    if level < THRESHOLD and not any(is_plain(shift, evidence) for shift in firm):
        return HOLDS
    changes = tuple(dict.fromkeys(shift.change for shift in firm)) or _words_at_stake(evidence)
    return Ruling(Verdict.FAIL if level >= _BEYOND_DOUBT or _is_clear(firm, evidence) else Verdict.REVIEW, changes)


def obvious_ruling(evidence: Evidence) -> Ruling | None:
    """The ruling, if it needs no model."""
    placement, edit = evidence.placement, evidence.edit
    if placement.is_verbatim:
        return HOLDS
    if not placement.after:
        return _GONE
    if not is_english(placement.after, edit.new) or not is_english(placement.approved.sentences, edit.old):
        return _NOT_ENGLISH
    is_same = identity(evidence.wordings.pinned) == identity(evidence.wordings.restated)
    return HOLDS if is_same and not evidence.shifts else None


def _is_clear(firm: list[Shift], evidence: Evidence) -> bool:
    """Whether the change is beyond doubt: a value replaced, a contradiction, or a rule and the model agreeing."""
    if any(shift.weight is Weight.CLEAR for shift in firm):
        return True
    forward, backward = evidence.forward, evidence.backward
    if evidence.kept_share < _MOSTLY_KEPT:
        is_gone = evidence.kept_share < _MOSTLY_GONE and max(forward.entails, backward.entails) < 1 - _CONTRADICTS
        return is_gone or min(forward.contradicts, backward.contradicts) >= _CONTRADICTS
    model_doubts = min(evidence.forward_in_context, evidence.backward_in_context) < _FOLLOWS
    rule_agrees = any(shift.change.kind in _COMMITTING and shift.change.lost for shift in firm)
    return max(forward.contradicts, backward.contradicts) >= _CONTRADICTS or (model_doubts and rule_agrees)


def _words_at_stake(evidence: Evidence) -> tuple[Change, ...]:
    """For a doubt that no rule is sure of: the words without a counterpart, and any hints."""
    wordings = evidence.wordings
    says_less, says_more = evidence.forward_in_context < _FOLLOWS, evidence.backward_in_context < _FOLLOWS
    lost = _phrases(wordings.old, evidence.unmatched_lost or wordings.lost_words())
    gained = _phrases(wordings.new, evidence.unmatched_added or wordings.added_words())
    if max(evidence.forward.contradicts, evidence.backward.contradicts) >= _FOLLOWS:
        kind = "contradiction"
    elif says_less != says_more or not (lost and gained):
        kind = "added detail" if (says_more and not says_less) or (gained and not lost) else "lost detail"
    else:
        kind = "meaning"
    changes = [shift.change for shift in evidence.shifts]
    if (lost or gained) and not any(
        (lost or one.lost, gained or one.gained) == (one.lost, one.gained) for one in changes
    ):
        changes.append(Change(kind, lost, gained))
    return tuple(dict.fromkeys(changes)) or (Change(kind, note="the same words now say something else"),)


def _phrases(text: str, words: list[Word]) -> str:
    """Words as they stand in the text, those close together as one phrase."""
    spans: list[tuple[int, int]] = []
    for word in words:
        joins = spans and len(text[spans[-1][1] : word.start].split()) <= 2
        spans.append((spans.pop()[0] if joins else word.start, word.end))
    return " … ".join(text[start:end] for start, end in spans)
