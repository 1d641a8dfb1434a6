from dataclasses import replace

import click

from gitclaims.cli.options import echo_json, finish, format_option
from gitclaims.cli.reporting import CI_FORMATS, echo_utf8, report_to_ci
from gitclaims.git import Repo
from gitclaims.report import markdown
from gitclaims.report.data import finding_data
from gitclaims.report.history import commit_data, commit_line, show_lapse
from gitclaims.report.style import Screen, plural, safe
from gitclaims.report.terminal import show_verdict
from gitclaims.workflow.audit import Audit, Lapse, audit


@click.command("audit")
@click.argument("revisions", metavar="[RANGE]", default="HEAD")
@format_option(*CI_FORMATS)
def command(revisions: str, output: str) -> None:
    """Judge history afresh, and name the commit at which each claim drifted.

    RANGE is A..B, or one revision for all of its history. A lapse that a later commit approved or undid is listed,
    and does not count.
    """
    result = audit(Repo.discover(), revisions)
    if output == "json":
        echo_json(_data(result))
    elif output == "markdown":
        echo_utf8(_markdown(result))
    elif output in CI_FORMATS:
        findings = [
            (replace(each.finding, message=f"{each.finding.message} in commit {each.commit.short}"), each.base[:10])
            for each in result.open
        ]
        report_to_ci(findings, output)
    else:
        _show(result, Screen())
    if output in ("text", "github"):
        show_verdict(result.verdict, [lapse.finding for lapse in result.open], Screen(), _extent(result))
    finish(result.verdict)


def _extent(result: Audit) -> str:
    return f"{plural(result.commits, 'commit')}, of which {result.judged:,} touched what is tracked"


def _settled(result: Audit) -> list[str]:
    lines = [
        f"{commit.short} {document}: the change to {id_} was approved" for commit, document, id_ in result.approved
    ]
    return lines + [
        f"{lapse.commit.short} {lapse.finding.document}: {lapse.finding.message}; resolved in {lapse.resolved_in.short}"
        for lapse in result.lapses
        if lapse.resolved_in
    ]


def _show(result: Audit, screen: Screen) -> None:
    for line in _settled(result):
        screen.wrapped("", safe(line), indent=4)
    if _settled(result) and result.open:
        screen.line()
    for lapse in result.open:
        show_lapse(lapse.finding, lapse.commit, lapse.base, screen)


def _markdown(result: Audit) -> str:
    lines = [markdown.heading(result.verdict, [lapse.finding for lapse in result.open]), "", f"{_extent(result)}.", ""]
    for lapse in result.open:
        lines += markdown.section(lapse.finding, lapse.base[:10], ("commit", commit_line(lapse.commit)))
    return "\n".join([*lines, *(f"- {markdown.escape(line)}" for line in _settled(result)), ""])


def _lapse_data(lapse: Lapse) -> dict[str, object]:
    resolved_in = lapse.resolved_in.oid if lapse.resolved_in else None
    where = {"base": lapse.base, "resolved_in": resolved_in}
    return commit_data(lapse.commit) | finding_data(lapse.finding, lapse.base[:10]) | where


def _data(result: Audit) -> dict[str, object]:
    return {
        "verdict": result.verdict,
        "commits": result.commits,
        "judged": result.judged,
        "findings": [_lapse_data(lapse) for lapse in result.open],
        "resolved": [_lapse_data(lapse) for lapse in result.lapses if lapse.resolved_in],
        "approved": [commit_data(commit) | {"document": path, "claim": id_} for commit, path, id_ in result.approved],
    }
