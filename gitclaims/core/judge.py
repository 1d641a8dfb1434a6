"""Decides whether a new wording still makes the approved claim."""

from dataclasses import dataclass

from gitclaims.core.findings import Change, Verdict
from gitclaims.core.language import is_english
from gitclaims.core.locate import Edit, Placement
from gitclaims.core.rules import Weight, shifts


@dataclass(frozen=True)
class Ruling:
    verdict: Verdict
    changes: tuple[Change, ...] = ()


HOLDS = Ruling(Verdict.PASS)


def judge_wording(placement: Placement, edit: Edit) -> Ruling:
    if placement.is_verbatim:
        return HOLDS
    if not placement.after:
        return Ruling(Verdict.FAIL, (Change("gone", note="the claim is no longer in the text"),))
    wordings = placement.wordings
    found = shifts(wordings)
    firm = tuple(shift.change for shift in found if shift.weight >= Weight.FIRM)
    if not is_english(placement.after, edit.new):
        return Ruling(
            Verdict.REVIEW, (Change("language", note="not English, which is the only language that is checked"), *firm)
        )
    kept, nothing_added = edit.reader.entail([(wordings.new, wordings.pinned), (wordings.old, wordings.restated)])
    if any(shift.weight is Weight.CLEAR for shift in found) or max(kept.contradicts, nothing_added.contradicts) > 0.9:
        return Ruling(Verdict.FAIL, firm or (Change("meaning", note="contradicts the approved wording"),))
    if firm or min(kept.entails, nothing_added.entails) < 0.5:
        return Ruling(Verdict.REVIEW, firm or (Change("meaning", note="does not say the same"),))
    return HOLDS
