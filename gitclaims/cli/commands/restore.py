import click

from gitclaims.cli.options import claims_argument, document_argument, echo_json, format_option
from gitclaims.git import Repo
from gitclaims.report.style import Screen, safe
from gitclaims.workflow.restore import restore
from gitclaims.workflow.worktree import document_named


@click.command("restore")
@document_argument
@claims_argument
@click.option("--base", metavar="REV", help="Undo what changed since REV, for commits that are already made.")
@format_option()
def command(document: str, claims: tuple[str, ...], base: str | None, output: str) -> None:
    """Put the approved wording back, and keep the rest of the edit.

    With no CLAIM, restores every claim that is flagged. It also undoes ledger edits that have no approval. What was
    staged is mended too.
    """
    repo = Repo.discover()
    document = document_named(repo, document)
    restored = restore(repo, document, claims, base=base)
    if output == "json":
        echo_json({"document": document, "restored": restored.ids, "files": list(restored.files)})
    elif restored.files:
        Screen().wrapped("", safe(f"Restored {', '.join(restored.ids) or 'records'} in {', '.join(restored.files)}"))
    else:
        Screen().line(safe(f"Nothing to restore in {document}"))
