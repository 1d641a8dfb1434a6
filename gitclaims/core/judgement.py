"""What the gate says about the step from one tree to another."""

from dataclasses import dataclass
from enum import StrEnum

from gitclaims.core.digests import unpinned_id
from gitclaims.core.findings import Change, ClaimResult, Location, Report, Unpinned, Verdict, worst
from gitclaims.core.state import Claim


class Kind(StrEnum):
    DRIFT = "claim-drift"
    GONE = "claim-gone"
    UNPINNED = "unpinned-change"
    LEDGER = "unapproved-ledger-change"
    SIGNATURES = "missing-signatures"
    DOCUMENT = "document-deleted"
    MOVED = "ledger-left-behind"
    RECORD = "approval-record-changed"
    POLICY = "unapproved-policy-change"
    GOLDEN = "golden-check"
    UNREADABLE = "unreadable"


class Standing(StrEnum):
    """How far a change has come toward approval."""

    UNAPPROVED = "unapproved"
    UNSIGNED = "awaiting signatures"
    APPROVED = "approved"


def at_line(line: int) -> Location:
    return Location(line, 1, line, 1)


@dataclass(frozen=True)
class Finding:
    kind: Kind
    document: str
    # The file that `location` is in: the document, or one of its ledger's files.
    path: str
    message: str
    location: Location = at_line(1)  # noqa: RUF009 (frozen)
    verdict: Verdict = Verdict.FAIL
    blocks: bool = True
    claim: str = ""
    approved: str = ""
    current: str = ""
    changes: tuple[Change, ...] = ()
    inherited: bool = False
    # What to do about it, where that is not `approve` or `restore`.
    remedy: str = ""


def claim_finding(document: str, result: ClaimResult, *, strict: bool = False) -> Finding:
    kind, message = (Kind.DRIFT, "changed") if result.current else (Kind.GONE, "is gone")
    if result.current and result.verdict is Verdict.REVIEW:
        message = "may have changed"
    return Finding(
        kind,
        document,
        document,
        f"{result.status} claim {result.id} {message}",
        result.location,
        result.verdict,
        blocks=result.status.blocks and (strict or not result.inherited),
        claim=result.id,
        approved=result.approved,
        current=result.current,
        changes=result.changes,
        inherited=result.inherited,
    )


def unpinned_finding(document: str, change: Unpinned) -> Finding:
    return Finding(
        Kind.UNPINNED,
        document,
        document,
        f"outside the ledger: {change.kind}",
        change.location,
        Verdict.REVIEW,
        blocks=change.blocks,
        claim=unpinned_id(change),
        approved=change.old,
        current=change.new,
        changes=change.changes,
    )


@dataclass(frozen=True)
class ClaimChange:
    """A claim of the old ledger that the new one alters, or lacks."""

    old: Claim
    new: Claim | None
    standing: Standing


@dataclass(frozen=True)
class DocumentJudgement:
    path: str
    old_path: str
    # None where there was no text to judge, or no claim to judge it by.
    report: Report | None
    # What the text was held to: the new ledger, with the old claim wherever a change lacks approval.
    claims: tuple[Claim, ...]
    changes: tuple[ClaimChange, ...]
    findings: tuple[Finding, ...]

    @property
    def verdict(self) -> Verdict:
        return worst(finding.verdict for finding in self.findings if finding.blocks)


@dataclass(frozen=True)
class Judgement:
    documents: tuple[DocumentJudgement, ...] = ()
    # Those that belong to no document, such as a change of policy.
    general: tuple[Finding, ...] = ()

    @property
    def findings(self) -> tuple[Finding, ...]:
        return self.general + tuple(finding for document in self.documents for finding in document.findings)

    @property
    def verdict(self) -> Verdict:
        return worst(finding.verdict for finding in self.findings if finding.blocks)


def judgement_of(document: str, report: Report) -> Judgement:
    """A comparison of two texts alone, in which every finding counts."""
    flagged = [result for result in report.claims if result.verdict is not Verdict.PASS]
    findings = [claim_finding(document, result, strict=True) for result in flagged]
    findings += [unpinned_finding(document, change) for change in report.unpinned]
    return Judgement((DocumentJudgement(document, document, report, (), (), tuple(findings)),))
