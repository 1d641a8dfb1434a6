from dataclasses import asdict, replace

import click

from gitclaims.cli.options import echo_json, format_option
from gitclaims.git import Repo
from gitclaims.report import terminal
from gitclaims.report.data import finding_data, judgement_data
from gitclaims.report.remedies import remedies
from gitclaims.report.style import Screen, plural, safe
from gitclaims.workflow.status import Overview, status


@click.command("status")
@format_option()
def command(output: str) -> None:
    """Show open findings, ledgers ahead of their text, open candidates, and claims that documents share.

    It reads the files on disk. Like `git status`, it exits with 0 whatever it finds; `check` is the gate.
    """
    overview = status(Repo.discover())
    if output == "text":
        _show(overview, Screen())
        return
    candidates = [
        {"id": each.id, "branch": each.branch, "document": each.document, "part": each.part, "intent": each.intent}
        for each in overview.candidates
    ]
    ahead = [finding_data(finding) for finding in overview.ahead]
    overlaps = [asdict(overlap) for overlap in overview.overlaps]
    echo_json(judgement_data(overview.judgement) | {"ahead": ahead, "candidates": candidates, "overlaps": overlaps})


def _show(overview: Overview, screen: Screen) -> None:
    judgement = overview.judgement
    rest = tuple(
        replace(document, findings=tuple(finding for finding in document.findings if finding not in overview.ahead))
        for document in judgement.documents
    )
    terminal.show(replace(judgement, documents=rest), screen)
    if overview.ahead:
        screen.line(f"\n{screen.paint('Ledgers ahead of their text', 'bold')}")
    for finding in overview.ahead:
        follow = remedies(finding)[0]._replace(purpose="make the text follow")
        message = f"the text has yet to follow claim {finding.claim}"
        terminal.show_finding(replace(finding, message=message, inherited=False), screen, [follow])
    if overview.candidates:
        screen.line(f"\n{screen.paint('Open candidates', 'bold')}")
    for candidate in overview.candidates:
        said = f"{candidate.document} ({candidate.part}): {candidate.intent}"
        screen.wrapped(f"  {screen.paint(candidate.id, 'cyan')}  ", safe(said), indent=4)
    if overview.overlaps:
        screen.line(f"\n{screen.paint('Across documents', 'bold')}")
    for overlap in overview.overlaps:
        verb = screen.paint("contradicts", "red") if overlap.kind == "contradiction" else "states the same claim as"
        one, other = f"{overlap.document} {overlap.claim_id}", f"{overlap.other_document} {overlap.other_claim_id}"
        screen.wrapped("  ", f"{safe(one)} {verb} {safe(other)}")
        for wording in dict.fromkeys([overlap.wording, overlap.other_wording]):
            screen.wrapped("    ", screen.paint(wording, "dim"))
    if judgement.documents or judgement.general:
        claims = sum(len(document.claims) for document in judgement.documents)
        detail = f"{plural(claims, 'claim')} in {plural(len(judgement.documents), 'document')}"
        terminal.show_verdict(judgement.verdict, judgement.findings, screen, detail)
    else:
        screen.line("No document is tracked yet. Start with: gitclaims track DOC")
