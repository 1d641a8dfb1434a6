"""`gitclaims golden`: suites that measure the extractor, the matcher and the verifier."""

import math
from dataclasses import asdict
from pathlib import Path

import click

from gitclaims.cli.options import echo_json, finish, format_option, profile_option
from gitclaims.core.findings import Verdict
from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo
from gitclaims.models.client import connect
from gitclaims.report.goldens import show_agreement, show_history, show_run, step_data
from gitclaims.report.style import Screen, plural, safe
from gitclaims.store.config import Config, parse_config
from gitclaims.store.paths import CONFIG, on_disk
from gitclaims.store.scorecards import file_scorecard, load_scorecards
from gitclaims.store.suites import parse_labelled_pairs, suite_name
from gitclaims.store.text import read_bytes, read_text
from gitclaims.workflow.compare import default_reader
from gitclaims.workflow.goldens.agreement import measure_agreement
from gitclaims.workflow.goldens.history import history
from gitclaims.workflow.goldens.run import open_suite, run_suite, spending, with_judge

RUNS_SHOWN = 5


def _root() -> Path:
    """Suites need no repository: outside one, scorecards go under the current folder."""
    try:
        return Repo.discover().root
    except GitclaimsError:
        return Path.cwd()


def _config(root: Path) -> Config:
    return parse_config(read_bytes(on_disk(root, CONFIG), CONFIG) if (root / CONFIG).is_file() else None)


def _share(ctx: click.Context, param: click.Parameter, typed: str | None) -> float | None:
    if typed is None:
        return None
    try:
        share = float(typed.removesuffix("%")) / (100 if typed.endswith("%") else 1)
    except ValueError:
        share = math.nan
    if not 0 <= share <= 1:
        raise click.BadParameter("give a share of the cases, such as 0.8 or 80%")
    return share


@click.group("golden")
def command() -> None:
    """Run golden suites, and see what regressed."""


@command.command()
@click.argument("suite")
@click.option("--category", "categories", metavar="C", multiple=True, help="Run this category alone; may be repeated.")
@click.option("--min-pass", metavar="X", callback=_share, help="Exit 1 below this share.  [default: the config's]")
@profile_option
@click.option("--offline", is_flag=True, help="Use the local models, even if a server is set.")
@format_option()
def run(
    suite: str, categories: tuple[str, ...], min_pass: float | None, profile: str | None, offline: bool, output: str
) -> None:
    """Run SUITE, a file or a name under goldens/, and file its scorecard."""
    root = _root()
    config = _config(root)
    name, loaded = open_suite(root, suite)
    earlier = [card for card in load_scorecards(root) if (card.kind, card.suite) == (loaded.kind, name)]
    client = None if offline else connect(config, profile, root)
    card = run_suite(name, loaded, client, default_reader(), categories)
    path = file_scorecard(root, card)
    *past, step = history([*earlier, card])
    minimum = config.goldens.minimum(name) if min_pass is None else min_pass
    verdict = Verdict.PASS if minimum is None or card.tally.meets(minimum) else Verdict.FAIL
    errors = sum(case.verdict == "error" for case in card.cases)
    for warning in card.warnings:
        click.echo(f"gitclaims: warning: {warning}", err=True)
    if output == "json":
        outcome = {"verdict": "error" if errors else verdict, "min_pass": minimum, "scorecard": path}
        echo_json(outcome | card.model_dump(mode="json") | step_data(step) | {"history": list(map(step_data, past))})
    else:
        screen = Screen()
        show_run(step, screen)
        if client and card.inputs.models:
            screen.line(str(client.meter.total))
        if past:
            screen.line("History:")
            show_history([*past, step][-RUNS_SHOWN:], screen)
        screen.line(f"Scorecard: {safe(path)}")
        if minimum is not None and not errors:
            screen.line(f"{screen.verdict(verdict)}: the minimum is {minimum:.0%}")
    if errors:
        raise GitclaimsError(f"{plural(errors, 'case')} got no usable reply", remedy="Run it again to retry those.")
    finish(verdict)


@command.command("history")
@click.argument("suite", required=False)
@format_option()
def show(suite: str | None, output: str) -> None:
    """List the runs of SUITE, or of every suite, with what regressed in each."""
    names = {suite, suite_name(Path(suite).as_posix())} if suite else set()
    steps = history([card for card in load_scorecards(_root()) if not suite or names & {card.suite, card.kind}])
    if output == "json":
        echo_json({"runs": list(map(step_data, steps))})
    elif steps:
        show_history(steps, Screen())
    else:
        click.echo("No runs yet. `gitclaims golden run SUITE` files a scorecard.")


@command.command()
@click.argument("pairs", type=click.Path(path_type=Path, dir_okay=False))
@profile_option
@format_option()
def agreement(pairs: Path, profile: str | None, output: str) -> None:
    """Measure the pair judge against the labelled PAIRS, a JSON Lines file."""
    root = _root()
    labelled = parse_labelled_pairs(read_text(pairs).text, str(pairs))
    client = with_judge(connect(_config(root), profile, root))
    measured = measure_agreement(labelled, client, default_reader())
    if output == "json":
        usage = spending(client.meter.total).model_dump(mode="json")
        echo_json({"judge": client.model("judge"), **asdict(measured), "usage": usage})
    else:
        show_agreement(measured, Screen())
        click.echo(str(client.meter.total))
