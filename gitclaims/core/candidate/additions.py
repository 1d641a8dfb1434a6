"""What an edit does outside the ledger: it must stay whole, and say nothing new."""

from collections.abc import Iterator

from gitclaims.core.candidate.checks import Check, Outcome, Topic
from gitclaims.core.candidate.gaps import without_markers
from gitclaims.core.candidate.measures import measure, words
from gitclaims.core.elision import elisions
from gitclaims.core.findings import Report, Unpinned
from gitclaims.core.state import GapPolicy, State

_NEW = ("new-assertion", "new-number", "new-citation")
_NOT_PROSE = ("dropped-section", "changed-code", "changed-front-matter")


def additions(old: State, report: Report) -> list[Unpinned]:
    """The changes outside the ledger that state something new. A gap marker states nothing."""
    policy = old.ledger.gap_policy or GapPolicy()
    known = f" {' '.join(words(measure(old.text, old.syntax).prose))} "
    return [
        finding
        for finding in report.unpinned
        if finding.kind in _NEW
        and (said := words(without_markers(finding.new, policy)))
        and (finding.kind == "new-citation" or f" {' '.join(said)} " not in known)
    ]


def check_additions(old: State, report: Report) -> Iterator[Check]:
    found = additions(old, report)
    for finding in found:
        yield Check(Topic.NEW_CLAIMS, f"line {finding.location.line}, {finding.kind}", Outcome.REVIEW, finding.new)
    if not found:
        yield Check(Topic.NEW_CLAIMS, "new text adds no claim", Outcome.PASS, "no new assertion, number or citation")


def check_whole(old: State, new_text: str, report: Report) -> Iterator[Check]:
    problems = [
        Check(Topic.SCOPE, "the text is complete", Outcome.FAIL, f"{marker} stands in for text")
        for marker in elisions(new_text, old.text)
    ]
    problems += [
        Check(Topic.SCOPE, f"line {finding.location.line}, {finding.kind}", Outcome.REVIEW, finding.old or finding.new)
        for finding in report.unpinned
        if finding.kind in _NOT_PROSE
    ]
    yield from problems or [Check(Topic.SCOPE, "the text is complete, with its code and front matter", Outcome.PASS)]
