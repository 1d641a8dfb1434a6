"""`gitclaims review`."""

import sys

import click

from gitclaims.cli.deciding import into_option
from gitclaims.cli.keys import QUIT, ask
from gitclaims.cli.options import echo_json, finish, format_option, key_option, reason_option
from gitclaims.core.findings import Verdict, worst
from gitclaims.core.judgement import Finding
from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo
from gitclaims.report.candidate import show_decision, show_verification, verification_data
from gitclaims.report.data import finding_data
from gitclaims.report.remedies import remedies
from gitclaims.report.side_by_side import show_side_by_side
from gitclaims.report.style import Screen, safe
from gitclaims.report.terminal import show_finding, show_verdict
from gitclaims.report.words import labels
from gitclaims.workflow.review import Action, CandidateDesk, Desk, WorkTreeDesk, actions_for

_KEYS = {Action.APPROVE: "a", Action.RESTORE: "r", Action.RETIRE: "t"}


@click.command("review")
@click.argument("name", metavar="[ID]", required=False)
@click.option("--approve", metavar="CLAIM", multiple=True, help="Approve this claim's change, without asking.")
@click.option("--restore", metavar="CLAIM", multiple=True, help="Put this claim back, without asking.")
@click.option("--retire", metavar="CLAIM", multiple=True, help="Retire this claim, without asking.")
@reason_option(required=False, help="Why, for each approval. Without it you are asked each time.")
@key_option
@into_option
@format_option()
def command(
    name: str | None, reason: str | None, key: str | None, into: str | None, output: str, **named: tuple[str, ...]
) -> None:
    """Walk the findings of a candidate, or of the work tree: approve, restore, retire or skip each.

    Without a terminal it lists them. The exit code is the verdict on what is left.
    """
    if (named["approve"] or named["retire"]) and not reason:
        raise click.UsageError("--approve and --retire need --reason.")
    repo, screen = Repo.discover(), Screen()
    desk = CandidateDesk(repo, name, into, key) if name else WorkTreeDesk(repo, key)
    if any(named.values()):
        _apply(desk, [(action, claim) for action in Action for claim in named[action]], reason or "")
    elif output == "text" and sys.stdin.isatty() and sys.stdout.isatty():
        _walk(desk, screen, reason)
    if isinstance(desk, CandidateDesk):
        finish(_close_candidate(desk, screen, output))
    left = desk.findings()
    verdict = worst(finding.verdict for finding in left)
    if output == "json":
        echo_json({"verdict": verdict, "findings": [finding_data(finding) for finding in left]})
    else:
        for finding in left:
            show_finding(finding, screen, remedies(finding))
        show_verdict(verdict, left, screen, "" if left else "nothing is left to review")
    finish(verdict)


def _apply(desk: Desk, decisions: list[tuple[Action, str]], reason: str) -> None:
    def finding_for(action: Action, claim: str) -> Finding | None:
        found = [each for each in desk.findings() if each.claim.casefold() == claim.casefold()]
        if len({each.document for each in found}) > 1:
            raise GitclaimsError(
                f"several documents have a finding on {claim}", remedy=f"Use `gitclaims {action} DOC`."
            )
        return next((each for each in found if action in actions_for(each)), None)

    for action, claim in decisions:
        if finding_for(action, claim) is None:
            raise GitclaimsError(f"there is no finding on {claim} to {action}", remedy="`review` alone lists them.")
    for action, claim in decisions:
        # One decision can settle the next claim too, where they share a sentence.
        if finding := finding_for(action, claim):
            desk.act(action, finding, reason)


def _walk(desk: Desk, screen: Screen, reason: str | None) -> None:
    seen: set[tuple[str, str]] = set()
    findings = desk.findings()
    while waiting := [finding for finding in findings if (finding.document, finding.claim) not in seen]:
        finding = waiting[0]
        _show(finding, f"{len(seen) + 1}/{len(seen) + len(waiting)}", screen)
        seen.add((finding.document, finding.claim))
        actions = {_KEYS[action]: action for action in actions_for(finding)}
        key = ask(screen, "", {**actions, "s": "skip"})
        if key == QUIT:
            break
        if action := actions.get(key):
            why = "" if action is Action.RESTORE else reason or _why()
            try:
                desk.act(action, finding, why)
            except GitclaimsError as error:
                screen.wrapped("", screen.paint(error, "red"))
            findings = desk.findings()
    screen.line()


def _why() -> str:
    while not (typed := str(click.prompt("Reason")).strip()):
        pass
    return typed


def _show(finding: Finding, position: str, screen: Screen) -> None:
    place = screen.paint(f"[{position}] {finding.path}:{finding.location.line}:", "bold")
    screen.line()
    screen.wrapped("", f"{place} {screen.verdict(finding.verdict)}: {safe(finding.message)}", indent=4)
    show_side_by_side(finding.approved, finding.current, finding.changes, screen, labels(finding))


def _close_candidate(desk: CandidateDesk, screen: Screen, output: str) -> Verdict:
    verified = desk.verified()
    if output == "json":
        echo_json(verification_data(verified.proposal, verified.verification) | {"branch": desk.candidate.branch})
    else:
        show_verification(verified.proposal, verified.verification, screen)
        show_decision(desk.name.removeprefix("claims/"), verified.verification, screen)
    return verified.verification.verdict
