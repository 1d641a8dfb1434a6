"""Options and output that commands share."""

import json
from collections.abc import Callable, Mapping
from typing import Any, NoReturn, TypeVar

import click
from click.shell_completion import CompletionItem

from gitclaims.core.findings import Verdict
from gitclaims.errors import GitclaimsError
from gitclaims.report.style import safe

Command = TypeVar("Command", bound=Callable[..., Any])


def format_option(*more: str) -> Callable[[Command], Command]:
    """`--format`, passed as `output`."""
    choice = click.Choice(["text", "json", *more], case_sensitive=False)
    return click.option("--format", "output", type=choice, default="text", show_default=True, help="How to report.")


def _said(ctx: click.Context, param: click.Parameter, reason: str | None) -> str | None:
    if reason is not None and not reason.strip():
        raise click.BadParameter("say why, in a few words")
    if reason and reason.encode(errors="replace").decode() != reason:
        raise click.BadParameter("it is not valid UTF-8")
    return reason and reason.strip()


def reason_option(*, required: bool = True, help: str = "Why; kept in the record.") -> Callable[[Command], Command]:
    return click.option("--reason", "-m", required=required, callback=_said, metavar="TEXT", help=help)


profile_option = click.option("--profile", metavar="NAME", help="A named set of models.")
key_option = click.option("--key", metavar="FILE", help="Sign the approval with this ssh key.")
document_argument = click.argument("document", metavar="DOC", type=click.Path(readable=False))


def echo_json(payload: Mapping[str, object]) -> None:
    # ASCII, so that any console's encoding can carry it.
    click.echo(json.dumps({"format": 1, **payload}, indent=2))


def finish(verdict: Verdict) -> NoReturn:
    raise click.exceptions.Exit(verdict.exit_code)


def complete_claim(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
    """The ids in the ledger of the document that was typed before."""
    from gitclaims.git import Repo
    from gitclaims.store.paths import status_path
    from gitclaims.workflow.compare import load_ledger
    from gitclaims.workflow.worktree import document_named

    try:
        repo = Repo.discover()
        ledger = load_ledger(repo.root / status_path(document_named(repo, ctx.params.get("document") or "")))
    except GitclaimsError:
        return []
    return [CompletionItem(claim.id, help=safe(claim.span)) for claim in ledger.claims if claim.id.startswith(typed)]


claims_argument = click.argument("claims", metavar="[CLAIM]...", nargs=-1, shell_complete=complete_claim)
