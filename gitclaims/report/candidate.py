"""A candidate's verification for the terminal, and as JSON."""

from dataclasses import asdict

from gitclaims.core.candidate.checks import Outcome, recommendation
from gitclaims.core.candidate.records import Proposal
from gitclaims.core.candidate.verification import Verification
from gitclaims.core.findings import Verdict
from gitclaims.core.judgement import Kind
from gitclaims.core.operations import Operation
from gitclaims.report.data import judgement_data
from gitclaims.report.style import Screen, plural, safe
from gitclaims.report.terminal import show_finding, show_wordings
from gitclaims.report.verification import must_follow


def show_verification(proposal: Proposal, verification: Verification, screen: Screen) -> None:
    for operation in verification.operations:
        show_operation(operation, screen)
    operated = {id_ for operation in verification.operations for id_ in operation.ids}
    for finding in verification.judgement.findings:
        if finding.kind in (Kind.LEDGER, Kind.SIGNATURES) and finding.claim in operated:
            screen.wrapped(f"{screen.verdict(finding.verdict)}: ", safe(finding.message))
        # A bare addition is shown once, as the check that it fails.
        elif finding.blocks or finding.kind is not Kind.UNPINNED or finding.approved:
            show_finding(finding, screen)
    for check in verification.checks:
        if check.stops:
            screen.wrapped(f"{screen.verdict(Verdict(check.outcome))}: ", safe(f"{check.topic}, {check}"))
    claims = verification.claims
    notes = [
        must_follow(verification),
        *(f"put back: {problem}" for problem in proposal.salvaged),
        f"{sum(result.verdict is Verdict.PASS for result in claims)} of {plural(len(claims), 'claim')} held",
        *(f"{goal.goal}: {goal.rating} ({goal.detail})" for goal in verification.goals if goal.rating),
        "; ".join(verification.not_assessed) and f"not assessed: {'; '.join(verification.not_assessed)}",
    ]
    for note in filter(None, notes):
        screen.wrapped("", safe(note), indent=4)


def show_operation(operation: Operation, screen: Screen) -> None:
    screen.line(screen.paint(operation, "bold"))
    before, after = (" ".join(claim.wording for claim in side) for side in (operation.before, operation.after))
    show_wordings(before, after, operation.changes, screen, ("before", "after"))
    screen.line()


def next_command(id_: str, verification: Verification) -> str:
    if verification.verdict is Verdict.PASS:
        return f"gitclaims accept {id_}"
    if any(check.outcome is Outcome.FAIL for check in verification.checks):
        return f'gitclaims reject {id_} --reason "..."'
    return f"gitclaims review {id_}" if verification.blocking else f'gitclaims accept {id_} --reviewed --reason "..."'


def show_decision(id_: str, verification: Verification, screen: Screen) -> None:
    verdict = verification.verdict
    screen.line(f"{screen.verdict(verdict)}: {safe(id_)}, decision: {recommendation(verdict)}")
    screen.line(f"  {screen.paint('next:', 'dim')} {safe(next_command(id_, verification))}")


def verification_data(proposal: Proposal, verification: Verification) -> dict[str, object]:
    return judgement_data(verification.judgement) | {
        "id": proposal.id,
        "document": proposal.document,
        "part": proposal.direction.part,
        "verdict": verification.verdict,
        "recommendation": recommendation(verification.verdict),
        "direction": asdict(proposal.direction),
        "operations": [_operation_data(operation) for operation in verification.operations],
        "text_must_follow": verification.text_must_follow,
        "checks": [asdict(check) for check in verification.checks],
        "goals": [
            {"goal": goal.goal, "rating": goal.rating or Outcome.NOT_ASSESSED, "detail": goal.detail}
            for goal in verification.goals
        ],
        "salvaged": proposal.salvaged,
    }


def _operation_data(operation: Operation) -> dict[str, object]:
    sides = {"before": operation.before, "after": operation.after}
    return {
        "operation": operation.verb,
        "claims": operation.ids,
        **{
            name: [{"id": c.id, "status": c.status, "wording": c.wording} for c in side] for name, side in sides.items()
        },
        "changes": [str(change) for change in operation.changes],
    }
