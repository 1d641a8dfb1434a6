"""What the scorecards say on each of the three hypotheses, and on the stateful arm's goal."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from gitclaims.core.trial.intervals import sign_test
from gitclaims.core.trial.plan import Arm
from gitclaims.core.trial.results import Scorecard, arm_figures, drift_share
from gitclaims.core.trial.scores import Comparison, Degree, Preservation, Score

_CHANCE = 0.05
_SHARE_KEPT = 0.5
_QUALITY = list(Comparison)


class Answer(StrEnum):
    SUPPORTED = "supported"
    CONTRADICTED = "contradicted"
    TOO_LITTLE = "too little to say"
    MET = "met"
    MISSED = "missed"


@dataclass(frozen=True)
class Conclusion:
    name: str
    statement: str
    answer: Answer
    evidence: str


def conclude(cards: Sequence[Scorecard]) -> list[Conclusion]:
    return [
        Conclusion("H1", "A sparse anchored ledger reduces accidental claim changes.", *_ledger(cards)),
        Conclusion("H2", "Typed edits against a rubric give a clearer point to stop.", *_stopping(cards)),
        Conclusion("H3", "Claims alone, with structure added after failures, beat an eager ontology.", *_lean(cards)),
        Conclusion("Goal", "No major drift, with at least half of the baseline's shortening.", *_goal(cards)),
    ]


def _answer(wins: int, losses: int) -> tuple[Answer, str]:
    chance = sign_test(wins, losses)
    answer = Answer.TOO_LITTLE if chance > _CHANCE else Answer.SUPPORTED if wins > losses else Answer.CONTRADICTED
    return answer, f"sign test, p = {chance:.2g}"


def _pairs(card: Scorecard, arm: Arm, other: Arm) -> list[tuple[Score, Score]]:
    theirs = {result.slot.repeat: result.score for result in card.finals(other)}
    pairs = [(result.score, theirs.get(result.slot.repeat)) for result in card.finals(arm)]
    return [(mine, match) for mine, match in pairs if mine and match]


def _ledger(cards: Sequence[Scorecard]) -> tuple[Answer, str]:
    if not any(_pairs(card, Arm.STATEFUL, Arm.BASELINE) for card in cards):
        return Answer.TOO_LITTLE, "It needs the scored last pass of both the baseline and the stateful arm."
    # Repeats of a claim are not independent, so each claim of each trial counts once.
    margins: list[int] = []
    for card in cards:
        margin: Counter[str] = Counter()
        for stateful, baseline in _pairs(card, Arm.STATEFUL, Arm.BASELINE):
            margin.update(baseline.drifted())
            margin.subtract(stateful.drifted())
        margins += margin.values()
    wins, losses = sum(margin > 0 for margin in margins), sum(margin < 0 for margin in margins)
    answer, test = _answer(wins, losses)
    evidence = f"Claims that drifted more in the baseline: {wins}; more in the stateful arm: {losses} ({test})."
    edited = {figures.arm: figures.edited.value or 0 for figures in arm_figures(cards)}
    if answer is Answer.SUPPORTED and edited[Arm.STATEFUL] < _SHARE_KEPT * edited[Arm.BASELINE]:
        return Answer.TOO_LITTLE, (
            f"{evidence} But it edited {edited[Arm.STATEFUL]:.0%} of the words to the baseline's "
            f"{edited[Arm.BASELINE]:.0%}, and editing less would do that without a ledger."
        )
    return answer, evidence


def _stopping(cards: Sequence[Scorecard]) -> tuple[Answer, str]:
    """A signal was right if no later pass read better than the one where it came."""
    runs = right = wrong = 0
    for card in cards:
        for final in card.finals(Arm.STATEFUL):
            run = [result for result in card.of(Arm.STATEFUL) if result.slot.repeat == final.slot.repeat]
            signal = next((index for index, result in enumerate(run[:-1]) if result.record.stop_signal), None)
            quality = [_QUALITY.index(result.score.local_quality) for result in run if result.score]
            runs += 1
            if signal is not None and len(quality) == len(run):
                early = max(quality[signal:]) > quality[signal]
                right, wrong = right + (not early), wrong + early
    if not right + wrong:
        return Answer.TOO_LITTLE, f"No scored stateful run signalled a stop before its last pass (runs: {runs})."
    answer, test = _answer(right, wrong)
    return answer, (
        f"The loop signalled a stop before the last pass in {right + wrong} of {runs} stateful runs; "
        f"a later pass read better in {wrong} of those ({test}). The other arms have no such signal."
    )


def _lean(cards: Sequence[Scorecard]) -> tuple[Answer, str]:
    pairs = [(_harm(lean), _harm(eager)) for card in cards for lean, eager in _pairs(card, Arm.STATEFUL, Arm.EAGER)]
    if not pairs:
        return Answer.TOO_LITTLE, "No scored eager arm stands beside a lean one."
    wins, losses = sum(lean < eager for lean, eager in pairs), sum(lean > eager for lean, eager in pairs)
    answer, test = _answer(wins, losses)
    return answer, (
        f"By drift, then ontology pressure, then quality, the lean ledger did better in {wins} "
        f"of {len(pairs)} runs and the eager one in {losses} ({test})."
    )


def _harm(score: Score) -> tuple[int, ...]:
    pressure, quality = list(Degree).index(score.ontology_pressure), _QUALITY.index(score.local_quality)
    return len(score.drifted(Preservation.MAJOR)), len(score.drifted()), pressure, -quality


def _goal(cards: Sequence[Scorecard]) -> tuple[Answer, str]:
    compared = [card for card in cards if card.finals(Arm.STATEFUL) and card.finals(Arm.BASELINE)]
    shortening = {figures.arm: figures.shortening.value or 0 for figures in arm_figures(compared)}
    passes = [result for card in compared for result in card.of(Arm.STATEFUL)]
    if not passes or not all(result.score for result in passes):
        return Answer.TOO_LITTLE, "It needs a finished baseline, and a score for every stateful pass."
    major = drift_share(passes, Preservation.MAJOR).count
    kept, baseline = shortening[Arm.STATEFUL], shortening[Arm.BASELINE]
    met = not major and kept >= _SHARE_KEPT * baseline
    return Answer.MET if met else Answer.MISSED, (
        f"Scores of major drift over all stateful passes: {major}. "
        f"The stateful arm shortened by {kept:.1%}, the baseline by {baseline:.1%}."
    )
