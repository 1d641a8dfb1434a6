from dataclasses import replace

import pytest

from gitclaims.core.trial.hypotheses import conclude
from gitclaims.core.trial.intervals import Share, mean_of, sign_test
from gitclaims.core.trial.plan import Arm, Effort, Fate, PassRecord, Plan, Slot
from gitclaims.core.trial.results import PassResult, Scorecard
from gitclaims.core.trial.scores import Comparison, Preservation, unchanged_score

IDS = tuple("ABCDEFGH")


def run(arm, *, drifts=0, words=80, edited=0.5, repeat=1, signal="", last_quality=Comparison.NEUTRAL):
    clean = unchanged_score(IDS)
    claims = [replace(claim, preservation=Preservation.MAJOR) for claim in clean.claims[:drifts]]
    last = replace(clean, claims=(*claims, *clean.claims[drifts:]), local_quality=last_quality)
    record = PassRecord("model", Fate.KEPT, Effort(), stop_signal=signal)
    return [PassResult(Slot(arm, repeat, n), record, words, edited, (), score) for n, score in ((1, clean), (2, last))]


def answers(*runs):
    plan = Plan("t", "a.md", "markdown", "Shorten", tuple(Arm), 2, 1, 0)
    card = Scorecard(plan, 100, IDS, tuple(result for each in runs for result in each))
    return {conclusion.name: conclusion.answer for conclusion in conclude([card])}


@pytest.mark.parametrize(
    ("baseline", "stateful", "answer"), [(6, 0, "supported"), (5, 0, "too little to say"), (1, 8, "contradicted")]
)
def test_h1(baseline, stateful, answer):
    assert answers(run(Arm.BASELINE, drifts=baseline), run(Arm.STATEFUL, drifts=stateful))["H1"] == answer


def test_an_arm_that_hardly_edits_does_not_support_h1():
    assert answers(run(Arm.BASELINE, drifts=8), run(Arm.STATEFUL, edited=0.2))["H1"] == "too little to say"


def test_one_claim_that_drifts_in_every_repeat_counts_once():
    runs = [run(arm, drifts=arm is Arm.BASELINE, repeat=n) for n in range(9) for arm in (Arm.BASELINE, Arm.STATEFUL)]
    assert answers(*runs)["H1"] == "too little to say"


@pytest.mark.parametrize(
    ("signal", "quality", "answer"),
    [
        ("polish only", "neutral", "supported"),
        ("polish only", "better", "contradicted"),
        ("", "neutral", "too little to say"),
    ],
)
def test_h2(signal, quality, answer):
    runs = [run(Arm.STATEFUL, repeat=n, signal=signal, last_quality=Comparison(quality)) for n in range(6)]
    assert answers(*runs)["H2"] == answer


@pytest.mark.parametrize(("worse", "answer"), [(Arm.EAGER, "supported"), (Arm.STATEFUL, "contradicted")])
def test_h3(worse, answer):
    runs = [run(arm, drifts=arm is worse, repeat=n) for n in range(6) for arm in (Arm.STATEFUL, Arm.EAGER)]
    assert answers(*runs)["H3"] == answer


@pytest.mark.parametrize(("drifts", "words", "answer"), [(0, 85, "met"), (1, 85, "missed"), (0, 100, "missed")])
def test_refusing_every_edit_misses_the_goal(drifts, words, answer):
    assert answers(run(Arm.BASELINE, words=80), run(Arm.STATEFUL, drifts=drifts, words=words))["Goal"] == answer


def test_intervals_match_worked_values():
    assert Share(0, 10).interval == pytest.approx((0, 0.2775), abs=1e-4)
    assert Share(5, 10).interval == pytest.approx((0.2366, 0.7634), abs=1e-4)
    assert mean_of([0.1, 0.2, 0.3]).interval == pytest.approx((-0.0484, 0.4484), abs=1e-4)
    assert (sign_test(6, 0), sign_test(0, 0), mean_of([0.5]).interval) == (1 / 32, 1, None)
