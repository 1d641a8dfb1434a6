"""`gitclaims accept`."""

import click

from gitclaims.cli.deciding import client_for, into_option, show_outcome
from gitclaims.cli.options import finish, format_option, profile_option, reason_option
from gitclaims.git import Repo
from gitclaims.models.judge import judge_of
from gitclaims.workflow.accept import Acceptance, accept


@click.command("accept")
@click.argument("name", metavar="ID")
@reason_option(required=False)
@click.option("--reviewed", is_flag=True, help="You have weighed the doubts outside the claims. Needs --reason.")
@into_option
@profile_option
@format_option()
def command(name: str, reason: str | None, reviewed: bool, into: str | None, profile: str | None, output: str) -> None:
    """Verify a candidate, or any branch, as it would merge; then make the merge commit."""
    if reviewed and not reason:
        raise click.UsageError("--reviewed needs --reason.")
    repo = Repo.discover()
    outcome = accept(repo, name, Acceptance(judge_of(client_for(repo, profile)), reason or "", reviewed), into)
    show_outcome(outcome, output)
    if outcome.verified and not outcome.decision:
        finish(outcome.verified.verification.verdict)
