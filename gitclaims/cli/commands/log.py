"""`gitclaims log`."""

import click

from gitclaims.cli.options import echo_json, format_option
from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo
from gitclaims.report.style import Screen, safe
from gitclaims.store import paths
from gitclaims.store.tree import Tree
from gitclaims.workflow.log import Entry, log
from gitclaims.workflow.worktree import document_named

_COLOURS = {"accepted": "green", "rejected": "red", "merged": "cyan"}


@click.command("log")
@click.argument("document", metavar="[DOC]", required=False, type=click.Path(readable=False))
@format_option()
def command(document: str | None, output: str) -> None:
    """Every accepted and rejected edit, newest first."""
    repo = Repo.discover()
    name = document_named(repo, document) if document else None
    if name and not Tree.head(repo).files(paths.ledger_folder(name)):
        raise GitclaimsError("there is no ledger for this", path=name, remedy="Check the name, or leave it out.")
    entries = log(repo, name)
    if output == "json":
        return echo_json({"edits": [_data(entry) for entry in entries]})
    screen = Screen()
    for entry in entries:
        _show(entry, screen)
    return None if entries else screen.line("No edit has been accepted or rejected yet.")


def _data(entry: Entry) -> dict[str, object]:
    proposal, decision = entry.proposal, entry.decision
    return {
        "id": proposal.id,
        "document": entry.folder.document,
        "part": proposal.direction.part,
        "intent": proposal.direction.intent,
        "decision": entry.outcome,
        "commit": entry.commit,
        "folder": entry.folder.path,
        "writer": proposal.writer,
        "proposed_by": proposal.proposed_by,
        "proposed_at": proposal.proposed_at,
        **{key: decision and getattr(decision, key) for key in ("decided_by", "decided_at", "verdict", "reason")},
        **{key: getattr(decision, key) if decision else () for key in ("operations", "findings")},
    }


def _show(entry: Entry, screen: Screen) -> None:
    proposal, decision = entry.proposal, entry.decision
    outcome = screen.paint(entry.outcome, "bold", _COLOURS[entry.outcome])
    screen.line(f"{outcome} {safe(proposal.id)} ({entry.commit[:10]})")
    lines = [
        ("edit", f"{entry.folder.document}, {proposal.direction.part}: {proposal.direction.intent}"),
        ("proposed", f"{proposal.proposed_by}, {proposal.proposed_at} ({proposal.writer})"),
    ]
    if decision:
        lines += [("decided", f"{decision.decided_by}, {decision.decided_at} (verdict: {decision.verdict})")]
        lines += [("reason", decision.reason), ("claims", "; ".join(decision.operations))]
        lines += [("finding", finding) for finding in decision.findings]
    for label, text in lines:
        if text:
            screen.wrapped(f"  {screen.paint(label, 'dim')}{' ' * (10 - len(label))}", safe(text))
    screen.line()
