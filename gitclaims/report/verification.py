"""A candidate's verification as the Markdown report that its branch carries."""

import re

from gitclaims.core.candidate.checks import Outcome, recommendation
from gitclaims.core.candidate.records import Proposal
from gitclaims.core.candidate.verification import Verification
from gitclaims.core.judgement import Kind
from gitclaims.core.state import Claim
from gitclaims.report.markdown import escape
from gitclaims.report.tables import table
from gitclaims.report.words import at_stake, coverage_line, title


def verification_report(proposal: Proposal, verification: Verification, diff: str = "") -> str:
    sections = {
        "Direction": _direction(proposal),
        "Rounds": _rounds(proposal),
        "Put back by salvage": "\n".join(f"- {escape(problem)}" for problem in proposal.salvaged),
        "Claim operations": _operations(verification),
        "Change": _fenced(diff),
        "Claims": _claims(verification),
        "Other findings of the gate": _findings(verification),
        "Checks": _checks(verification),
        "Rubric": _goals(verification),
    }
    opening = [
        f"# Verification of {escape(proposal.direction.part)} in {escape(proposal.document)}",
        f"**Decision: {recommendation(verification.verdict)}.** What is not assessed did not pass, and does not block. "
        "This report is for reading: `accept` and `audit` verify again.",
    ]
    return "\n\n".join([*opening, *(f"## {name}\n\n{body}" for name, body in sections.items() if body)]) + "\n"


def must_follow(verification: Verification) -> str:
    ids = ", ".join(verification.text_must_follow)
    return ids and f"The text must follow for {ids}. Until it does, `status` shows the ledger as ahead of the text."


def _direction(proposal: Proposal) -> str:
    direction = proposal.direction
    lines = {
        "Part": direction.part,
        "Target": direction.target or "the whole part",
        "Intent": direction.intent,
        "Rationale": direction.rationale,
        "Constraints": "; ".join(direction.constraints),
        "Expected improvement": direction.expected_improvement,
        "Claims at risk": ", ".join(direction.claims_at_risk),
        "Written": proposal.writer,
    }
    return "\n".join(f"- {name}: {escape(value)}" for name, value in lines.items() if value)


def _rounds(proposal: Proposal) -> str:
    rows = [
        [escape(past.direction.intent), "kept" if past.accepted else "rejected", escape(past.reason)]
        for past in proposal.rounds
    ]
    return f"{table(['Intent', 'Result', 'Why'], rows)}\n\nStopped: {proposal.stopped}." if rows else ""


def _wordings(claims: tuple[Claim, ...]) -> str:
    return " ".join(f"**{escape(claim.id)}** {escape(claim.wording)}" for claim in claims)


def _operations(verification: Verification) -> str:
    rows = [
        [escape(str(each)), _wordings(each.before), _wordings(each.after), escape("; ".join(at_stake(each.changes)))]
        for each in verification.operations
    ]
    listing = table(["Operation", "Before", "After", "At stake"], rows) if rows else ""
    return f"{listing}\n\n{escape(must_follow(verification))}".strip()


def _claims(verification: Verification) -> str:
    rows = [
        [
            escape(result.id),
            f"{result.verdict} (not by this edit)" if result.inherited else result.verdict,
            escape(result.approved),
            "*the same*" if result.current == result.approved else escape(result.current) or "*gone*",
            escape("; ".join(at_stake(result.changes))),
        ]
        for result in verification.claims
    ]
    if not (rows and verification.report):
        return ""
    coverage = coverage_line(verification.report.coverage).capitalize()
    return f"{table(['Claim', 'Verdict', 'Approved', 'Now', 'At stake'], rows)}\n\n{coverage}."


def _findings(verification: Verification) -> str:
    rows = [
        [found.verdict if found.blocks else "note", escape(title(found)), escape(found.approved), escape(found.current)]
        for found in verification.judgement.findings
        if found.kind not in (Kind.DRIFT, Kind.GONE)
    ]
    return table(["Result", "Finding", "Was", "Now"], rows) if rows else ""


def _checks(verification: Verification) -> str:
    rows = [[check.topic, escape(check.subject), check.outcome, escape(check.detail)] for check in verification.checks]
    return table(["Topic", "Check", "Result", "Detail"], rows)


def _goals(verification: Verification) -> str:
    rows = [
        [escape(goal.goal), goal.rating or Outcome.NOT_ASSESSED, escape(goal.detail)] for goal in verification.goals
    ]
    return table(["Goal, highest first", "Result", "Detail"], rows) if rows else ""


def _fenced(diff: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", diff))])
    return diff and f"{fence}diff\n{diff.rstrip()}\n{fence}"
