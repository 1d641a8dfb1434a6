import re
import sys
from pathlib import Path
from typing import get_args

import click

from gitclaims.cli.options import echo_json, finish, format_option
from gitclaims.core.findings import Verdict
from gitclaims.core.judgement import judgement_of
from gitclaims.core.state import Syntax
from gitclaims.report import terminal
from gitclaims.report.data import coverage_data, judgement_data
from gitclaims.report.style import Screen, safe
from gitclaims.store.status import parse_status
from gitclaims.store.text import MAX_FILE_BYTES, decode, read_bytes, syntax_of, write_bytes
from gitclaims.workflow.compare import compare, load_ledger

_BACKUP = re.compile(r"(?:\.(?:orig|bak|old|new|tmp|\d+)|~)$")
_SOURCE = click.Path(readable=False, allow_dash=True)


@click.command("compare")
@click.argument("old", type=_SOURCE)
@click.argument("new", type=_SOURCE)
@click.option("--ledger", metavar="STATUS", type=_SOURCE, help="A status file. Without one, every sentence is a claim.")
@click.option(
    "--salvage", metavar="OUT", type=click.Path(dir_okay=False), help="Write NEW with the flagged passages put back."
)
@click.option("--syntax", type=click.Choice(get_args(Syntax)), help="By default, from the file's suffix.")
@format_option()
def command(old: str, new: str, ledger: str | None, salvage: str | None, syntax: Syntax | None, output: str) -> None:
    """Say what an edit did to a text's meaning. Needs no set-up.

    OLD and NEW are files, git revisions such as main:docs/a.md, or - for standard input.
    """
    if [old, new, ledger].count("-") > 1:
        raise click.UsageError("only one input can be standard input")
    before, after = decode(_read(old), old), decode(_read(new), new)
    syntax = syntax or _syntax(old, new)
    claims = (
        None
        if ledger is None
        else load_ledger(ledger)
        if Path(ledger).exists()
        else parse_status(_read(ledger), ledger)
    )
    report = compare(before.text, after.text, claims, syntax=syntax)
    if salvage:
        write_bytes(Path(salvage).resolve(), after.form.encode(report.salvage(), salvage))
    judgement = judgement_of(new, report)
    if output == "json":
        data = judgement_data(judgement)
        echo_json(
            {key: data[key] for key in ("verdict", "claims", "unpinned")} | {"coverage": coverage_data(report.coverage)}
        )
        finish(report.verdict)
    screen = Screen()
    terminal.show(judgement, screen, lambda finding: (), has_ledger=claims is not None)
    terminal.show_verdict(report.verdict, judgement.findings, screen)
    if salvage:
        screen.line(safe(f"Wrote {salvage}, with the flagged passages put back."))
    elif report.verdict is not Verdict.PASS:
        screen.wrapped("", "Add --salvage OUT to keep the edit and put these passages back.")
    finish(report.verdict)


def _syntax(old: str, new: str) -> Syntax:
    """From the names that have a suffix: a pipe has none, and a backup has its own after the real one."""
    names = (_BACKUP.sub("", name) for name in (new, old))
    return next(iter([syntax_of(name) for name in names if Path(name).suffix]), "markdown")


def _read(source: str) -> bytes:
    if source == "-":
        return sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    if Path(source).exists() or ":" not in source or Path(source).drive:
        return read_bytes(Path(source))
    from gitclaims.git import Repo
    from gitclaims.workflow.revisions import read_at

    return read_at(Repo.discover(), source)
