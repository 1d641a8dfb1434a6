import click

from gitclaims.cli.options import (
    claims_argument,
    document_argument,
    echo_json,
    format_option,
    key_option,
    reason_option,
)
from gitclaims.cli.reporting import approval_data, show_awaited
from gitclaims.git import Repo
from gitclaims.report.style import Screen, safe
from gitclaims.report.terminal import show_wordings
from gitclaims.workflow.approve import approve
from gitclaims.workflow.worktree import document_named


@click.command("approve")
@document_argument
@claims_argument
@reason_option()
@click.option("--base", metavar="REV", help="Approve what changed since REV, for commits that are already made.")
@key_option
@format_option()
def command(
    document: str, claims: tuple[str, ...], reason: str, base: str | None, key: str | None, output: str
) -> None:
    """The new wording is what I mean: move the approved wording, record who and why, and stage both.

    DOC is staged too if the approved words are not. With no CLAIM, approves every change to DOC. It also approves
    an edited or deleted ledger, a deleted document, and a change of policy (DOC is then .gitclaims.yaml). A claim
    that is gone from the text is retired. On someone else's branch, it adds your signature to their change.
    """
    repo = Repo.discover()
    document = document_named(repo, document)
    approved = approve(repo, document, claims or None, reason, base=base, key=key)
    if output == "json":
        records = [approval_data(record) for record in approved.records]
        echo_json(
            {
                "document": document,
                "approvals": records,
                "staged": list(approved.files),
                "awaits": approved.awaits or None,
            }
        )
        return
    screen = Screen()
    for record in approved.records:
        verb = "Approved and signed" if record.signature else "Approved"
        screen.line(f"{verb} {screen.paint(record.id, 'cyan')} in {safe(record.document)} ({safe(record.action)})")
        after = "" if record.action == "retire" else record.new.wording
        show_wordings(record.old.wording, after, (), screen, ("was", "now"))
    what = "the document, its ledger" if document in approved.files else "the ledger"
    screen.line(f"Staged {what} and the record. Commit them." if approved.records else "Already approved.")
    show_awaited(approved.awaits, screen)
