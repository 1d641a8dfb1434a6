"""`gitclaims trial`: does a ledger reduce drift, on your text and with your model?"""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from gitclaims.cli.options import echo_json, format_option, profile_option
from gitclaims.cli.scoring import score_at_terminal
from gitclaims.core.trial.failures import Failure, FailureClass, Severity
from gitclaims.core.trial.plan import NO_EFFORT, Arm
from gitclaims.core.trial.scores import Scorer, ScorerKind
from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo
from gitclaims.models.client import connect
from gitclaims.report.style import Screen, plural, safe
from gitclaims.report.trial_report import pooled_report
from gitclaims.report.trial_summary import show_summary, summary_data
from gitclaims.store.trials import Trial, failure_name, load_scorecards
from gitclaims.workflow.trials import promote as promotion
from gitclaims.workflow.trials import scorecard, scoring, start
from gitclaims.workflow.trials.run import pending, run_passes

_ARM = click.Choice([arm.value for arm in Arm], case_sensitive=False)
_FILE = click.Path(path_type=Path, dir_okay=False)


@click.group("trial")
def command() -> None:
    """Measure whether a ledger reduces drift over repeated edits."""


@command.command()
@click.argument("document", metavar="DOC", type=_FILE)
@click.option("--name", help="The folder under trials/.  [default: the document's name]")
@click.option("--ledger", type=_FILE, help="A status file to use instead of the committed one.")
@click.option("--request", metavar="TEXT", help="What each pass is asked to do.  [default: clarity and concision]")
@click.option("--arm", "arms", type=_ARM, multiple=True, help="Run this arm alone; may be repeated.")
@click.option("--passes", type=click.IntRange(1), help="Passes in each run.  [default: 3]")
@click.option("--repeats", type=click.IntRange(1), help="Runs of each arm.  [default: 1]")
@click.option("--retries", type=click.IntRange(0), help="Retries before the loop salvages.  [default: 1]")
@click.option("--eager", type=_FILE, help="A richer status file, which adds the arm `eager`.")
@click.option("--field", "fields", metavar="NAME", multiple=True, help="A claim field that this trial alone admits.")
@click.option(
    "--from", "side_loads", type=click.Path(exists=True, file_okay=False, path_type=Path), help="Passes, as ARM/N.md."
)
@click.option("--limit", type=click.IntRange(0), metavar="N", help="Stop after N passes. Run again to resume.")
@profile_option
@format_option()
def run(
    document: Path,
    ledger: Path | None,
    eager: Path | None,
    side_loads: Path | None,
    limit: int | None,
    profile: str | None,
    output: str,
    **wished: Any,
) -> None:
    """Edit DOC several times in each arm, or resume doing so. A judge model, if one is set, scores the result."""
    root, log = start.trial_root(), Screen(sys.stderr)
    arms = tuple(map(Arm, wished["arms"]))
    wishes = replace(start.Wishes(**wished), arms=arms or None, fields=wished["fields"] or None)
    client = connect(start.config_of(root), profile, root)
    trial = start.start(root, document, wishes, ledger, eager)
    for warning in start.warnings(trial):
        log.line(f"warning: {warning}")
    total, spent, slots = len(list(trial.plan.slots())), NO_EFFORT, pending(trial, arms)
    for slot, record in run_passes(trial, slots[:limit], client, side_loads):
        spent += record.effort
        progress = f"[{total - len(pending(trial))}/{total}] {slot}: {record.fate} in {record.effort.seconds:.0f} s"
        log.line(f"{progress}; so far {spent.tokens:,} tokens, cost {spent.price}")
    if left := pending(trial, arms):
        if output == "json":
            return echo_json({"name": trial.plan.name, "folder": trial.shown(), "pending": len(left)})
        return Screen().line(f"Passes left: {len(left)}. Run the command again to resume.")
    if client.has("judge"):
        scoring.score_with_model(trial, scoring.unscored(trial), client)
    return _report(trial, output)


@command.command()
@click.argument("name")
@click.option("--sheets", is_flag=True, help="Write a blind sheet for each text, to fill in with an editor.")
@click.option("--collect", is_flag=True, help="Read the sheets that are filled in.")
@click.option("--model", "model", metavar="NAME", help="With --collect: a model filled them in, not you.")
@click.option("--judge", is_flag=True, help="Let the judge model score; the default without a terminal.")
@click.option("--again", is_flag=True, help="Also score texts that have a score, replacing it.")
@profile_option
@format_option()
def score(
    name: str,
    sheets: bool,
    collect: bool,
    model: str | None,
    judge: bool,
    again: bool,
    profile: str | None,
    output: str,
) -> None:
    """Score a trial's texts on the six axes, in a shuffled order and without the arms' names."""
    if sheets + collect + judge > 1 or (model and not collect):
        raise click.UsageError("Choose one of --sheets, --collect and --judge. --model goes with --collect.")
    root = start.trial_root()
    trial = Trial.named(root, name)
    waiting = scoring.unscored(trial, again=again)
    client = connect(start.config_of(root), profile, root)
    if collect:
        scorer = Scorer(ScorerKind.MODEL, model) if model else _person(root)
        Screen(sys.stderr).line(f"Collected {plural(len(list(scoring.collect_sheets(trial, scorer))), 'sheet')}.")
    elif sys.stdin.isatty() and not (sheets or judge):
        score_at_terminal(trial, waiting, _person(root))
    elif judge or (client.has("judge") and not sheets):
        scoring.score_with_model(trial, waiting, client)
    elif waiting:
        scoring.write_sheets(trial, waiting)
        folder = trial.shown(scoring.SHEETS)
        if output == "json":
            return echo_json({"name": trial.plan.name, "folder": folder, "sheets": [sheet.id for sheet in waiting]})
        then = f"gitclaims trial score {trial.plan.name} --collect"
        return Screen().line(safe(f"{plural(len(waiting), 'sheet')} in {folder}. Fill them in, then run: {then}"))
    return _report(trial, output)


@command.command()
@click.argument("name")
@click.option("--arm", type=_ARM, required=True)
@click.option("--class", "class_", type=FailureClass, metavar="CLASS", required=True, help=", ".join(FailureClass))
@click.option("--severity", type=Severity, metavar="minor|major", default="minor", show_default=True)
@click.option("--what", metavar="TEXT", required=True, help="What happened.")
@click.option("--claim", "claims", metavar="ID", multiple=True, help="A claim that it affected.")
@click.option("--why", metavar="TEXT", default="", help="Why the state did not prevent it.")
@click.option("--fix", metavar="TEXT", default="", help="What might prevent it.")
@click.option("--field", metavar="NAME", default="", help="A claim field that might have prevented it.")
def failure(
    name: str, arm: str, class_: FailureClass, severity: Severity, what: str, claims: tuple[str, ...], **more: str
) -> None:
    """Add an entry to a trial's failure log."""
    trial = Trial.named(start.trial_root(), name)
    known = [claim.id for claim in trial.ledger(Arm(arm) if arm in trial.plan.arms else Arm.STATEFUL).claims]
    if unknown := [id_ for id_ in claims if id_ not in known]:
        raise GitclaimsError(f"the trial has no claim {unknown[0]!r}", remedy=safe(f"It has: {', '.join(known)}."))
    entry = Failure(
        Arm(arm), trial.plan.request, class_, severity, what, claims, more["why"], more["fix"], more["field"]
    )
    Screen().line(safe(f"Logged {trial.shown(failure_name(scorecard.log_failure(trial, entry)))}"))


@command.command()
@click.argument("field")
@click.option("--failure", "cited", metavar="TRIAL/ID", multiple=True, help="A failure that the field would prevent.")
@click.option("--prevents", metavar="TEXT", default="", help="How the field would have prevented it.")
@click.option("--extraction", metavar="TEXT", default="", help="A conservative way to extract the field.")
@click.option("--acceptance-test", metavar="TEXT", default="", help="How to tell that an edit respects the field.")
@format_option()
def promote(
    field: str, cited: tuple[str, ...], prevents: str, extraction: str, acceptance_test: str, output: str
) -> None:
    """Move a trial's claim field into the repository's template. Exits with 1 while a condition is not met."""
    root = start.trial_root()
    case = promotion.Promotion(field, prevents, extraction, acceptance_test, *promotion.gather(root, field, cited))
    unmet = promotion.promote(root, case)
    if output == "json":
        echo_json({"field": field, "promoted": not unmet, "unmet": unmet})
    else:
        done = f"Added {field} to claim_fields in .gitclaims.yaml. Commit that with trials/promoted/{field}.yaml."
        for line in [f"{field} is not promoted. It still needs:", *(f"- {u}" for u in unmet)] if unmet else [done]:
            Screen().line(safe(line))
    raise click.exceptions.Exit(1 if unmet else 0)


@command.command()
@click.argument("names", metavar="[NAME]...", nargs=-1)
@format_option("markdown")
def summary(names: tuple[str, ...], output: str) -> None:
    """Pool trials, with intervals: all of them, or those named."""
    root = start.trial_root()
    named = (Trial.named(root, name).scorecard() for name in dict.fromkeys(names))
    cards = list(filter(None, named)) if names else load_scorecards(root)
    if not cards:
        raise GitclaimsError("no trial has a scorecard yet", remedy="Finish one with `gitclaims trial run`.")
    if output == "json":
        echo_json(summary_data(cards))
    elif output == "markdown":
        click.echo(pooled_report(cards), nl=False)
    else:
        show_summary(cards, Screen())


def _person(root: Path) -> Scorer:
    return Scorer(ScorerKind.PERSON, Repo(root).user().name)


def _report(trial: Trial, output: str) -> None:
    card, unscored = scorecard.update(trial), len(scoring.unscored(trial))
    if output == "json":
        state = {"name": trial.plan.name, "folder": trial.shown(), "pending": len(pending(trial)), "unscored": unscored}
        return echo_json(state | summary_data([card]))
    screen = Screen()
    show_summary([card], screen)
    screen.line(safe(f"Report: {trial.shown('report.md')}"))
    if unscored:
        screen.line(safe(f"{plural(unscored, 'text')} to score: gitclaims trial score {trial.plan.name}"))
    return None
