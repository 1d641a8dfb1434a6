from dataclasses import asdict

import click

from gitclaims.cli.options import claims_argument, document_argument, echo_json, format_option
from gitclaims.git import Repo
from gitclaims.report.history import commit_data
from gitclaims.report.style import Screen, safe
from gitclaims.workflow.blame import Event, blame
from gitclaims.workflow.worktree import document_named

_ACTIONS = {"text": "edited in the text", "unapproved": "ledger edited with no approval", "pin": "pinned"}


@click.command("blame")
@document_argument
@claims_argument
@click.option("--ledger-only", is_flag=True, help="Leave out edits to the text, which take a model to follow.")
@format_option()
def command(document: str, claims: tuple[str, ...], ledger_only: bool, output: str) -> None:
    """Show every wording that a claim has had, with who, when and why, oldest first."""
    repo = Repo.discover()
    document = document_named(repo, document)
    stories = blame(repo, document, claims, text=not ledger_only)
    if output == "json":
        told = [{"id": id_, "history": [_data(event) for event in events]} for id_, events in stories.items()]
        echo_json({"document": document, "claims": told})
        return
    screen = Screen()
    for id_, events in stories.items():
        screen.line(f"{screen.paint(id_, 'bold', 'cyan')} in {safe(document)}")
        for event in events:
            _show(event, document, screen)
        screen.line()


def _show(event: Event, document: str, screen: Screen) -> None:
    what = safe(_ACTIONS.get(event.action, event.action))
    state = screen.verdict(event.verdict) if event.verdict else safe(event.status or "removed")
    elsewhere = f", in {safe(event.document)}" if event.document != document else ""
    screen.wrapped(
        "  ", f"{screen.paint(event.commit.short, 'yellow')} {safe(event.at[:10])} {what} ({state}){elsewhere}", 4
    )
    screen.wrapped("    ", screen.paint(f'"{event.wording}"' if event.wording else "(gone)", "bold"))
    for approver in event.approvers:
        proof = "signed" if approver.signed else "unsigned"
        screen.wrapped("    ", safe(f"approved by {approver.by}, {proof}: {approver.reason}"), 6)
    if not event.approvers:
        screen.wrapped("    ", safe(f"committed by {event.by}: {event.reason}"), 6)


def _data(event: Event) -> dict[str, object]:
    return commit_data(event.commit) | {
        "action": event.action,
        "document": event.document,
        "status": event.status or None,
        "wording": event.wording,
        "verdict": event.verdict,
        "by": event.by,
        "at": event.at,
        "reason": event.reason,
        "approvals": [asdict(approver) for approver in event.approvers],
    }
