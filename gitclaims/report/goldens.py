"""Scorecards, their history and the judge's agreement, for the terminal and as JSON."""

from collections.abc import Sequence
from typing import Any

from gitclaims.report.style import Screen, safe
from gitclaims.store.scorecards import Scorecard, Tally
from gitclaims.workflow.goldens.agreement import Agreement
from gitclaims.workflow.goldens.history import Step


def score(tally: Tally) -> str:
    return f"{tally.passed}/{tally.total} ({tally.pass_rate:.0%})"


def models_of(card: Scorecard) -> str:
    return ", ".join(dict.fromkeys(card.inputs.models.values())) or "offline"


def step_data(step: Step) -> dict[str, Any]:
    summary = step.card.model_dump(mode="json", exclude={"format", "cases", "warnings"})
    return summary | {"regressed": step.regressed, "fixed": step.fixed, "changed": step.changed}


def show_run(step: Step, screen: Screen) -> None:
    card = step.card
    for case in card.cases:
        if case.verdict == "pass":
            continue
        regressed = screen.paint(" regressed", "bold", "red") if case.id in step.regressed else ""
        screen.line(f"{screen.paint(case.verdict, 'bold', 'red')} {safe(case.id)} ({safe(case.category)}){regressed}")
        for label, text in (("expected", case.expected), ("got", case.got), ("note", case.note)):
            if text:
                screen.wrapped(f"  {label:10}", safe(text))
    if card.passed < card.total:
        screen.line()
    width = max(len(safe(category)) for category in card.categories)
    for category, tally in card.categories.items():
        screen.line(f"  {safe(category):{width}}  {score(tally)}")
    screen.line(screen.paint(f"{card.suite}: {score(card.tally)} passed, {models_of(card)}", "bold"))
    if overruled := sum(bool(case.overruled) for case in card.cases):
        screen.line(f"The judge model passed {overruled} more, which the local checks failed.")


def show_history(steps: Sequence[Step], screen: Screen) -> None:
    for step in steps:
        card = step.card
        notes = [models_of(card)]
        notes += [f"only {', '.join(card.only)}"] if card.only else []
        notes += [f"new {' and '.join(step.changed)}"] if step.changed else []
        lead = (
            f"  {card.when:%Y-%m-%d %H:%M}  {safe(card.suite)}  {safe(card.fingerprint[:8])}  {score(card.tally):14} "
        )
        screen.wrapped(lead, safe("; ".join(notes)), indent=4)
        for label, ids, colour in (("regressed", step.regressed, "red"), ("fixed", step.fixed, "green")):
            if ids:
                screen.wrapped(f"    {screen.paint(label, colour)}: ", safe(", ".join(ids)))


def show_agreement(agreement: Agreement, screen: Screen) -> None:
    screen.line(f"{'':33}{'model alone':17}with local checks")
    for name, share in agreement.model_alone.items():
        screen.line(f"{name:33}{share!s:17}{agreement.with_local_checks[name]}")
