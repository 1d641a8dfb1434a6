"""Weighs the evidence into one figure: how doubtful it is that a new wording keeps its claim."""

import math
from typing import NamedTuple

from gitclaims.core.evidence import Evidence
from gitclaims.core.rules import Shift, Weight
from gitclaims.core.weights import BIAS, WEIGHTS

_SURE = 0.9
# Cosines: from the first a word can stand in for a marker; over the range, a marker's absence matters more and more.
_STANDS_IN = 0.6
_ALIKE, _UNLIKE = 0.8, 0.4


class Signals(NamedTuple):
    """Each rises with doubt. benchmarks/fit.py fits their weights."""

    # Log odds that the new wording says less, and that it says more.
    says_less: float
    says_more: float
    marker_replaced: float
    marker_lost: float
    marker_gained: float
    # A marker came or went with nothing in its place.
    marker_bare: float
    hint_lost: float
    # The same doubt means more when few words changed.
    kept_share: float
    # Words were cut or put in, and nothing else changed.
    lone_edit: float


def signals(evidence: Evidence) -> Signals:
    firm = firm_shifts(evidence)
    hints = [one for one in evidence.shifts if one.weight is Weight.HINT and one.marker and one.change.lost]
    unlikeness = max(((_ALIKE - evidence.likeness(hint)) / (_ALIKE - _UNLIKE) for hint in hints), default=0)
    wordings = evidence.wordings
    return Signals(
        _against(evidence.forward_in_context),
        _against(evidence.backward_in_context),
        any(not one.marker for one in firm),
        any(one.marker and one.change.lost for one in firm),
        any(one.marker and one.change.gained for one in firm),
        any(evidence.stand_ins(one) == 0 for one in firm),
        min(max(unlikeness, 0), 1),
        evidence.kept_share,
        bool((evidence.cut and not wordings.added_words()) or (evidence.inserted and not wordings.lost_words())),
    )


def doubt(found: Signals) -> float:
    return 1 / (1 + math.exp(-BIAS - sum(WEIGHTS[name] * value for name, value in found._asdict().items())))


def firm_shifts(evidence: Evidence) -> list[Shift]:
    """What the rules are sure of, less the markers that the model finds paraphrased."""
    return [one for one in evidence.shifts if one.weight >= Weight.FIRM and not _is_paraphrased(one, evidence)]


def is_plain(shift: Shift, evidence: Evidence) -> bool:
    """Whether a firm shift needs no weighing: a marker was replaced by another, or simply came or went."""
    return shift.marker is None or evidence.stand_ins(shift) == 0


def _is_paraphrased(shift: Shift, evidence: Evidence) -> bool:
    if shift.marker is None or shift.marker.sense.is_closed:
        return False
    if min(evidence.forward.entails, evidence.backward.entails) < _SURE:
        return False
    stand_ins = evidence.stand_ins(shift)
    return evidence.likeness(shift) >= _STANDS_IN if stand_ins is None else stand_ins > 0


def _against(probability: float) -> float:
    clipped = min(max(probability, 0.005), 0.995)
    return math.log((1 - clipped) / clipped)
