"""Phrases that every format of a finding shares."""

from collections.abc import Sequence

from gitclaims.core.findings import Change, Coverage
from gitclaims.core.judgement import Finding, Kind
from gitclaims.report.remedies import remedies
from gitclaims.report.style import plural


def title(finding: Finding) -> str:
    return f"{finding.message} (not by this edit)" if finding.inherited else finding.message


def labels(finding: Finding) -> tuple[str, str]:
    return ("was" if finding.kind is Kind.UNPINNED else "approved"), "now"


def at_stake(changes: Sequence[Change]) -> list[str]:
    lines = (
        f"{change} ({change.kind}: {change.note})"
        if change.note and str(change) != change.note
        else f"{change} ({change.kind})".strip()
        for change in changes
    )
    return list(dict.fromkeys(lines))


def coverage_line(coverage: Coverage) -> str:
    share = coverage.pinned_words / coverage.words if coverage.words else 0
    sentences = plural(coverage.sentences, "sentence")
    return f"the ledger covers {coverage.pinned_sentences:,} of {sentences} ({share:.0%} of the words)"


def details(finding: Finding, base: str | None) -> list[tuple[str, str]]:
    """All but the title, as labelled lines."""
    lines = list(zip(labels(finding), (finding.approved, finding.current), strict=True))
    lines += [("at stake", change) for change in at_stake(finding.changes)]
    lines += [("to do", finding.remedy), *remedies(finding, base)]
    return [(label, text) for label, text in lines if text]
