"""Printing what the gate's commands did, in the format asked for."""

import json
from collections.abc import Sequence
from functools import partial

import click

from gitclaims.cli.options import echo_json
from gitclaims.core.judgement import Finding, Judgement
from gitclaims.report import ci, markdown, terminal
from gitclaims.report.data import judgement_data
from gitclaims.report.remedies import remedies
from gitclaims.report.style import Screen, safe
from gitclaims.store.approvals import Approval

CI_FORMATS = ("github", "sarif", "markdown")


def report(judgement: Judgement, output: str, base: str | None = None, detail: str = "") -> None:
    if output == "json":
        echo_json(judgement_data(judgement, base))
    elif output == "markdown":
        echo_utf8(markdown.render(judgement, base))
    elif output in CI_FORMATS:
        report_to_ci([(finding, base) for finding in judgement.findings], output)
    else:
        terminal.show(judgement, Screen(), partial(remedies, base=base))
    if output in ("text", "github"):
        terminal.show_verdict(judgement.verdict, judgement.findings, Screen(), detail)


def report_to_ci(findings: Sequence[tuple[Finding, str | None]], output: str) -> None:
    if output == "sarif":
        click.echo(json.dumps(ci.sarif(findings), indent=2))
    else:
        echo_utf8("".join(f"{ci.annotation(finding, base)}\n" for finding, base in findings))


def echo_utf8(text: str) -> None:
    """For output that a program reads, whatever the console's encoding."""
    click.echo(text.encode(), nl=False)


def approval_data(record: Approval) -> dict[str, object]:
    return {
        "id": record.id,
        "action": record.action,
        "old": record.old.wording,
        "new": record.new.wording,
        "by": record.by,
        "at": record.at,
        "reason": record.reason,
        "signed": bool(record.signature),
    }


def show_awaited(awaits: str, screen: Screen) -> None:
    if awaits:
        screen.wrapped("", safe(f"Still needed: {awaits}. They run `gitclaims approve` on this branch."))
