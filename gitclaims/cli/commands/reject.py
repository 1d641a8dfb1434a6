"""`gitclaims reject`."""

import click

from gitclaims.cli.deciding import into_option, show_outcome
from gitclaims.cli.options import format_option, reason_option
from gitclaims.git import Repo
from gitclaims.workflow.reject import reject


@click.command("reject")
@click.argument("name", metavar="ID")
@reason_option()
@into_option
@format_option()
def command(name: str, reason: str, into: str | None, output: str) -> None:
    """Turn a candidate down. It is kept whole, with the reason, in a commit on the target."""
    show_outcome(reject(Repo.discover(), name, reason, into), output, in_full=False)
