"""A person scores a trial's texts at the terminal."""

from collections.abc import Sequence
from typing import Any

from gitclaims.cli.keys import QUIT, ask
from gitclaims.core.state import Status
from gitclaims.core.trial.scores import CLAIM_AXES, TEXT_AXES, ClaimScore, Scale, Score, Scorer
from gitclaims.report.style import Screen, safe
from gitclaims.store.trials import Trial
from gitclaims.workflow.trials.scoring import Sheet


class _Quit(Exception):
    pass


def score_at_terminal(trial: Trial, sheets: Sequence[Sheet], scorer: Scorer) -> None:
    """Each text's score is saved once it is complete."""
    screen = Screen()
    if sheets:
        _show(screen, "Source", trial.source)
    for position, sheet in enumerate(sheets, 1):
        _show(screen, f"Revision {position} of {len(sheets)}", sheet.text)
        try:
            trial.save_score(sheet.text, _score(screen, trial, scorer))
        except _Quit:
            return


def _show(screen: Screen, title: str, text: str) -> None:
    screen.line(f"\n{screen.paint(title, 'bold')}\n")
    for line in text.splitlines():
        screen.wrapped("  ", safe(line))


def _score(screen: Screen, trial: Trial, scorer: Scorer) -> Score:
    claims = []
    for claim in trial.ledger().claims:
        if claim.status is not Status.RETIRED:
            screen.wrapped(f"\n{screen.paint(claim.id, 'bold')} ", safe(claim.wording), indent=2)
            if claim.preservation_test:
                screen.wrapped("  broken if: ", safe(claim.preservation_test))
            claims.append(ClaimScore(claim.id, **_marks(screen, CLAIM_AXES)))
    screen.line(f"\n{screen.paint('The whole text', 'bold')}")
    return Score(scorer, tuple(claims), **_marks(screen, TEXT_AXES))


def _marks(screen: Screen, axes: dict[str, type[Scale]]) -> dict[str, Any]:
    marks = {}
    for axis, scale in axes.items():
        levels = {str(number): level for number, level in enumerate(scale, 1)}
        key = ask(screen, f"{axis.replace('_', ' ').capitalize()}?", levels)
        if key == QUIT:
            raise _Quit
        marks[axis] = levels[key]
    return marks
