from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any

import click

from gitclaims.cli.options import complete_claim, document_argument, echo_json, format_option, key_option, reason_option
from gitclaims.cli.reporting import approval_data, show_awaited
from gitclaims.core.state import Claim, Status
from gitclaims.git import Repo
from gitclaims.report.style import Screen, safe, shell_word
from gitclaims.report.terminal import show_wordings
from gitclaims.workflow.claim_draft import Draft
from gitclaims.workflow.claims import Edited, edit
from gitclaims.workflow.worktree import document_named

_claim = click.argument("id_", metavar="CLAIM", shell_complete=complete_claim)
_words = click.argument("words", metavar="[SPAN]", required=False)
_span = click.option("--span", "--to", metavar="TEXT", help="The wording to pin.")
_paraphrase = click.option("--claim", "paraphrase", metavar="TEXT", help="What it commits you to, in plain words.")
_test = click.option("--test", "--preservation-test", "test", metavar="TEXT", help="What would count as a change.")
_status = click.option("--status", type=click.Choice([status.value for status in Status], case_sensitive=False))


@click.group("claim")
def command() -> None:
    """Edit a ledger, and stage it.

    Adding a claim needs no approval. Any other edit to a committed claim does: give --reason to record it at once,
    or run `approve` afterwards.
    """


def _verb(change: Callable[..., None]) -> click.Command:
    """A subcommand from a function that changes a draft."""
    name = change.__name__.removesuffix("_claim")

    @wraps(change)
    def run(document: str, reason: str | None, key: str | None, output: str, **arguments: Any) -> None:
        repo = Repo.discover()
        document = document_named(repo, document)
        _report(document, name, edit(repo, document, name, lambda d: change(d, **arguments), reason, key), output)

    verb = command.command(name)(document_argument(run))
    for option in (
        reason_option(required=False, help="Approve the edit, for this reason."),
        key_option,
        format_option(),
    ):
        option(verb)
    return verb


def _wording_and_fields(change: Callable[..., None]) -> Callable[..., None]:
    return _words(_span(_paraphrase(_test(_status(change)))))


def _described(claim: Claim, paraphrase: str | None, test: str | None, status: str | None) -> Claim:
    return replace(
        claim,
        claim=claim.claim if paraphrase is None else paraphrase,
        preservation_test=claim.preservation_test if test is None else test,
        status=Status(status or claim.status),
    )


@_verb
@_wording_and_fields
@click.option("--id", "id_", default="", help="By default, one that no other branch will choose.")
@click.option("--ahead", is_flag=True, help="The text does not say this yet.")
def add_claim(draft: Draft, words: str | None, span: str | None, id_: str, ahead: bool, **fields: Any) -> None:
    """Pin a passage of DOC."""
    if not (span := span or words):
        raise click.UsageError("quote the passage, as SPAN or with --span")
    draft.add(_described(Claim(id_, Status.ASSERTED, span), **fields), ahead=ahead)


@_verb
@_claim
@_wording_and_fields
def edit_claim(draft: Draft, id_: str, words: str | None, span: str | None, **fields: Any) -> None:
    """Change any field of a claim."""
    claim = draft.get(id_)
    draft.put(_described(draft.reword(claim, span) if (span := span or words) else claim, **fields))


def _shift(draft: Draft, direction: int, id_: str, words: str | None, span: str | None, **fields: Any) -> None:
    claim = draft.get(id_)
    if span := span or words:
        changed = draft.reword(claim, span)
    else:
        changed = claim if any(fields.values()) else draft.present_wording(claim)
    draft.shift(claim, _described(changed, **fields), direction)


@_verb
@_claim
@_wording_and_fields
def weaken_claim(draft: Draft, **arguments: Any) -> None:
    """Commit to less: a new wording, which the text may follow later, or a lower status."""
    _shift(draft, -1, **arguments)


@_verb
@_claim
@_wording_and_fields
def strengthen_claim(draft: Draft, **arguments: Any) -> None:
    """Commit to more: a new wording, which the text may follow later, or a higher status."""
    _shift(draft, 1, **arguments)


@_verb
@click.argument("ids", metavar="CLAIM...", nargs=-1, required=True, shell_complete=complete_claim)
@_span
@_paraphrase
@_test
def merge_claim(draft: Draft, ids: tuple[str, ...], span: str | None, **fields: Any) -> None:
    """Make several claims one, under the first id. Its span is by default the passage that covers them."""
    draft.put(_described(draft.merge(ids, span), status=None, **fields))


@_verb
@_claim
@click.argument("words", metavar="[SPAN]...", nargs=-1)
@click.option("--span", "--into", "spans", metavar="TEXT", multiple=True, help="One piece; give it once for each.")
def split_claim(draft: Draft, id_: str, words: tuple[str, ...], spans: tuple[str, ...]) -> None:
    """Make one claim several: the spans given, or else its sentences."""
    draft.split(id_, words + spans)


@_verb
@_claim
@_words
@_span
def reanchor_claim(draft: Draft, id_: str, words: str | None, span: str | None) -> None:
    """Pin a claim to the passage that now carries it."""
    claim = draft.get(id_)
    draft.put(draft.anchored(replace(claim, span=span)) if (span := span or words) else draft.present_wording(claim))


@_verb
@click.argument("ids", metavar="CLAIM...", nargs=-1, required=True, shell_complete=complete_claim)
def retire_claim(draft: Draft, ids: tuple[str, ...]) -> None:
    """Stop checking claims, and keep them in the ledger."""
    for id_ in ids:
        draft.put(replace(draft.get(id_), status=Status.RETIRED))


@_verb
@click.argument("ids", metavar="CLAIM...", nargs=-1, required=True, shell_complete=complete_claim)
def remove_claim(draft: Draft, ids: tuple[str, ...]) -> None:
    """Delete claims from the ledger."""
    for id_ in dict.fromkeys(ids):
        draft.remove(id_)


def _report(document: str, action: str, edited: Edited, output: str) -> None:
    touched = [claim for old, new in edited.changes if (claim := new or old)]
    if output == "json":
        echo_json(
            {
                "document": document,
                "action": action,
                "id": touched[0].id,
                "claims": [{"id": c.id, "status": c.status, "span": c.span} for _, c in edited.changes if c],
                "removed": [old.id for old, new in edited.changes if old and not new],
                "approvals": [approval_data(record) for record in edited.approved.records],
                "unapproved": edited.unapproved,
                "ahead": edited.ahead,
            }
        )
        return
    screen = Screen()
    for claim, (old, new) in zip(touched, edited.changes, strict=True):
        done = "Removed" if new is None else "Added" if old is None else "Changed"
        screen.line(f"{done} {screen.paint(claim.id, 'cyan')} ({claim.status}) in the ledger of {safe(document)}")
        before = old.wording if old and (new is None or new.wording != old.wording) else ""
        show_wordings(before, new.wording if new else "", (), screen, ("was", "now"))
    screen.line("Staged, with the approval." if edited.approved.records else "Staged.")
    show_awaited(edited.approved.awaits, screen)
    if edited.unapproved:
        subject = " ".join(map(shell_word, [document, *edited.unapproved]))
        screen.line(safe(f'Before it can be committed: gitclaims approve {subject} --reason "..."'))
    if edited.ahead:
        subject = " ".join(map(shell_word, [document, *edited.ahead]))
        screen.line(safe(f"The ledger is ahead of the text. Edit the text, or run: gitclaims restore {subject}"))
