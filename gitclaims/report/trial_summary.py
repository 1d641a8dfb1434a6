"""The figures of one trial or many, for the terminal and as JSON."""

from collections.abc import Sequence
from dataclasses import asdict

from gitclaims.core.trial.hypotheses import conclude
from gitclaims.core.trial.intervals import Share
from gitclaims.core.trial.results import ArmFigures, Scorecard, arm_figures
from gitclaims.report.style import Screen, plural, safe
from gitclaims.report.trial_report import arm_rows, scoring


def show_summary(cards: Sequence[Scorecard], screen: Screen) -> None:
    screen.wrapped("", safe(f"{plural(len(cards), 'trial')}. {scoring(cards)} Brackets give 95% intervals."))
    for figures in arm_figures(cards):
        screen.line(f"\n{screen.paint(figures.arm, 'bold')} ({plural(figures.runs, 'finished run')})")
        rows = arm_rows(figures)
        for name, value in rows.items():
            screen.wrapped(f"  {name:<{max(map(len, rows))}}  ", value, indent=4)
    screen.line()
    for conclusion in conclude(cards):
        screen.wrapped(f"{conclusion.name}: ", conclusion.statement, indent=4)
        screen.wrapped("    ", f"{screen.paint(conclusion.answer.capitalize(), 'bold')}. {conclusion.evidence}")


def summary_data(cards: Sequence[Scorecard]) -> dict[str, object]:
    return {
        "trials": [card.plan.name for card in cards],
        "scorers": [asdict(scorer) for scorer in dict.fromkeys(s for card in cards for s in card.scorers)],
        "arms": [_arm_data(figures) for figures in arm_figures(cards)],
        "hypotheses": [asdict(conclusion) for conclusion in conclude(cards)],
    }


def _arm_data(figures: ArmFigures) -> dict[str, object]:
    cost = figures.effort.cost
    return {
        "arm": figures.arm,
        "runs": figures.runs,
        "passes": figures.passes,
        "major_drift": _share(figures.major),
        "any_drift": _share(figures.drifted),
        "gate_stopped": _share(figures.gate_stopped),
        "shortening": asdict(figures.shortening),
        "edited": asdict(figures.edited),
        "edits": dict(figures.fates),
        "effort": asdict(figures.effort) | {"cost": None if cost is None else str(cost)},
    }


def _share(share: Share) -> dict[str, object]:
    return asdict(share) | {"interval": share.interval}
