"""What the commands of the editing loop share."""

import click

from gitclaims.cli.options import echo_json
from gitclaims.git import Repo
from gitclaims.models.client import Client, connect
from gitclaims.report.candidate import show_decision, show_verification, verification_data
from gitclaims.report.style import Screen, safe
from gitclaims.store.tree import Tree
from gitclaims.workflow.decide import Outcome

into_option = click.option("--into", metavar="BRANCH", help="The target.  [default: the branch that is checked out]")


def client_for(repo: Repo, profile: str | None) -> Client:
    return connect(Tree.head(repo).config, profile, repo.root)


def show_outcome(outcome: Outcome, output: str, *, in_full: bool = True) -> None:
    verified, decision = outcome.verified, outcome.decision
    if output == "json":
        details = verification_data(verified.proposal, verified.verification) if verified else {}
        known = {"id": outcome.id, "verdict": decision and decision.verdict}
        result = {"target": outcome.target, "decision": decision and decision.decision, "commit": outcome.commit}
        return echo_json(known | details | result)
    screen = Screen()
    if verified and in_full:
        show_verification(verified.proposal, verified.verification, screen)
    if decision and outcome.commit:
        screen.line(safe(f"{decision.decision.capitalize()} {outcome.id}: {outcome.commit[:10]} on {outcome.target}."))
    elif decision:
        screen.line(safe(f"{outcome.id} was already {decision.decision}, by {decision.decided_by}."))
    elif verified:
        screen.line(safe(f"Not accepted: {outcome.target} is as it was."))
        show_decision(outcome.name, verified.verification, screen)
    return None
