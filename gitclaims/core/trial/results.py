"""A trial's scorecard, and the figures of an arm over one trial or many."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from gitclaims.core.findings import Verdict
from gitclaims.core.trial.intervals import Mean, Share, mean_of
from gitclaims.core.trial.plan import NO_EFFORT, Arm, Effort, Fate, PassRecord, Plan, Slot
from gitclaims.core.trial.scores import Preservation, Score, Scorer, ScorerKind


@dataclass(frozen=True)
class GateVerdict:
    id: str
    verdict: Verdict
    # Whether the gate found the claim's passage at all.
    located: bool = True
    changes: str = ""


@dataclass(frozen=True)
class PassResult:
    slot: Slot
    record: PassRecord
    words: int
    # The share of words that differ from the source's.
    edited: float
    # The gate filtered the stateful arm, so its verdicts stand apart from the score.
    gate: tuple[GateVerdict, ...]
    score: Score | None = None


@dataclass(frozen=True)
class Scorecard:
    plan: Plan
    source_words: int
    claims: tuple[str, ...]
    passes: tuple[PassResult, ...]

    @property
    def scorers(self) -> list[Scorer]:
        found = dict.fromkeys(result.score.scorer for result in self.passes if result.score)
        return [scorer for scorer in found if scorer.kind is not ScorerKind.IDENTITY]

    def of(self, arm: Arm, number: int | None = None) -> list[PassResult]:
        return [result for result in self.passes if result.slot.arm is arm and number in (None, result.slot.number)]

    def finals(self, arm: Arm) -> list[PassResult]:
        return self.of(arm, self.plan.passes)


@dataclass(frozen=True)
class ArmFigures:
    """Drift, shortening and editing are those of each run's last pass; the rest covers every pass."""

    arm: Arm
    runs: int
    major: Share
    drifted: Share
    gate_stopped: Share
    shortening: Mean
    edited: Mean
    passes: int
    fates: Counter[Fate]
    effort: Effort


def drift_share(results: Sequence[PassResult], *levels: Preservation) -> Share:
    scores = [result.score for result in results if result.score]
    return Share(sum(len(score.drifted(*levels)) for score in scores), sum(len(score.claims) for score in scores))


def arm_figures(cards: Sequence[Scorecard]) -> list[ArmFigures]:
    return [_figures(arm, cards) for arm in Arm if any(card.of(arm) for card in cards)]


def _figures(arm: Arm, cards: Sequence[Scorecard]) -> ArmFigures:
    every = [result.record for card in cards for result in card.of(arm)]
    finals = [result for card in cards for result in card.finals(arm)]
    gate = [claim.verdict for result in finals for claim in result.gate]
    return ArmFigures(
        arm,
        runs=len(finals),
        major=drift_share(finals, Preservation.MAJOR),
        drifted=drift_share(finals),
        gate_stopped=Share(sum(verdict is not Verdict.PASS for verdict in gate), len(gate)),
        shortening=mean_of([1 - result.words / card.source_words for card in cards for result in card.finals(arm)]),
        edited=mean_of([result.edited for result in finals]),
        passes=len(every),
        fates=Counter(record.fate for record in every),
        effort=sum((record.effort for record in every), NO_EFFORT),
    )
