from collections.abc import Sequence

import click

from gitclaims.cli.options import echo_json, format_option, profile_option
from gitclaims.core.prose import plain
from gitclaims.core.state import Claim, Syntax
from gitclaims.git import Repo
from gitclaims.models.client import connect
from gitclaims.report.style import Screen, plural, safe
from gitclaims.store import paths
from gitclaims.store.text import syntax_of
from gitclaims.store.tree import Tree
from gitclaims.workflow.compare import default_reader
from gitclaims.workflow.drafting import draft_claims
from gitclaims.workflow.init import is_installed
from gitclaims.workflow.track import Tracked, track
from gitclaims.workflow.worktree import document_named

_LISTED_IN_FULL = 3


@click.command("track")
@click.argument("targets", metavar="DOC...", nargs=-1, required=True, type=click.Path(readable=False))
@click.option("--ignore", metavar="PATTERN", multiple=True, help="Leave these out of a folder, as in .gitignore.")
@click.option("--offline", is_flag=True, help="Use no model server, even if one is set.")
@profile_option
@format_option()
def command(targets: tuple[str, ...], ignore: tuple[str, ...], offline: bool, profile: str | None, output: str) -> None:
    """Draft and stage a sparse ledger for each document. Committing it approves it.

    For a folder, that is every document below it that has no ledger yet. For a document that has moved, this
    brings its ledger along.
    """
    repo = Repo.discover()
    tree = Tree.working(repo)
    client = None if offline else connect(tree.config, profile, repo.root)

    def draft(text: str, syntax: Syntax, existing: Sequence[Claim]) -> list[Claim]:
        return draft_claims(text, syntax, existing, client, default_reader())

    names = [paths.from_argument(repo.root, target) and document_named(repo, target) for target in targets]
    results = track(tree, names, draft, ignore)
    if output == "json":
        echo_json({"documents": [_data(result) for result in results]})
        return
    screen = Screen()
    for result in results:
        _show(result, screen, in_full=len(results) <= _LISTED_IN_FULL)
    if client and client.meter.total.calls:
        screen.line(safe(client.meter.total))
    if any(not result.skipped for result in results):
        screen.wrapped("", "Staged under ledgers/. Read them, adjust with `gitclaims claim`, and commit to approve.")
    if not is_installed(repo, "pre-commit") and not (repo.root / ".pre-commit-config.yaml").exists():
        click.echo("No hook guards commits in this clone yet: run `gitclaims init`.", err=True)


def _show(result: Tracked, screen: Screen, *, in_full: bool) -> None:
    said = result.skipped or f"{plural(len(result.claims), 'claim')} pinned"
    if result.moved_from:
        said = f"its ledger followed from {result.moved_from}"
    screen.wrapped("", f"{screen.paint(result.document, 'bold')}: {safe(said)}", indent=4)
    for claim in result.claims if in_full else ():
        screen.wrapped(f"  {screen.paint(claim.id, 'cyan')}  ", safe(plain(claim.span, syntax_of(result.document))))


def _data(result: Tracked) -> dict[str, object]:
    return {
        "path": result.document,
        "ledger": paths.status_path(result.document),
        "claims": [{"id": claim.id, "status": claim.status, "span": claim.span} for claim in result.claims],
        "moved_from": result.moved_from or None,
        "skipped": result.skipped or None,
    }
