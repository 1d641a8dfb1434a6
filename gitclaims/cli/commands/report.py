from pathlib import Path

import click

from gitclaims.cli.options import echo_json, format_option
from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo
from gitclaims.report.style import safe
from gitclaims.store.paths import from_argument
from gitclaims.store.text import write_bytes
from gitclaims.workflow.page import gather


@click.command("report")
@click.argument("documents", metavar="[DOC]...", nargs=-1, type=click.Path(readable=False))
@click.option(
    "--output",
    "--out",
    "-o",
    "target",
    type=click.Path(path_type=Path, dir_okay=False, allow_dash=True),
    default="gitclaims-report.html",
    show_default=True,
    help="Where to write the page; - is standard output.",
)
@click.option("--base", metavar="REV", help="Judge against this branch instead of HEAD, as a pull request is.")
@format_option()
def command(documents: tuple[str, ...], target: Path, base: str | None, output: str) -> None:
    """Write one HTML page: claims by verdict, their timelines, candidates, golden history and trials.

    It reads the files on disk, and exits with 0 whatever it finds; `check` is the gate.
    """
    from gitclaims.report.html import render

    if target.is_file() and target.suffix.lower() not in (".html", ".htm") and target.stat().st_size:
        raise GitclaimsError("this file exists and is not a page", path=str(target), remedy="Name an .html file.")
    repo = Repo.discover()
    page = gather(repo, [from_argument(repo.root, document) for document in documents], base)
    html = render(page).encode()
    if str(target) == "-":
        click.echo(html)
        return
    write_bytes(target, html)
    if output == "json":
        echo_json({"path": str(target), "verdict": page.verdict})
    else:
        click.echo(f"Wrote {safe(target)}")
