"""Findings for a person at a terminal."""

from collections.abc import Callable, Sequence

from gitclaims.core.findings import Change, Verdict
from gitclaims.core.judgement import DocumentJudgement, Finding, Judgement, Kind, Standing
from gitclaims.core.worddiff import word_diff
from gitclaims.report.remedies import Remedy, remedies
from gitclaims.report.style import Screen, plural, safe
from gitclaims.report.words import at_stake, coverage_line, labels, title

_LONGEST_UNPINNED = 300


def show(
    judgement: Judgement,
    screen: Screen,
    advise: Callable[[Finding], Sequence[Remedy]] = remedies,
    *,
    has_ledger: bool = True,
) -> None:
    for finding in judgement.general:
        show_finding(finding, screen, advise(finding))
    for document in judgement.documents:
        for finding in document.findings:
            show_finding(finding, screen, advise(finding))
        # With a whole tree of quiet documents, a line for each would bury the rest.
        if document.findings or document.changes or len(judgement.documents) <= 10:
            _show_totals(document, screen, has_ledger)


def show_finding(finding: Finding, screen: Screen, advice: Sequence[Remedy] = ()) -> None:
    label = screen.verdict(finding.verdict) if finding.blocks else screen.paint("note", "cyan")
    place = screen.paint(f"{finding.path}:{finding.location.line}:{finding.location.column}:", "bold")
    screen.wrapped("", f"{place} {label}: {safe(title(finding))}", indent=4)
    old, new = finding.approved, finding.current
    if finding.kind is Kind.UNPINNED:
        old, new = _shortened(old), _shortened(new)
    show_wordings(old, new, finding.changes, screen, labels(finding))
    if finding.remedy:
        screen.wrapped("  ", safe(finding.remedy))
    for remedy in advice:
        # Never folded, so that it can be pasted.
        screen.line(f"  {screen.paint(remedy.purpose + ':', 'dim')} {safe(remedy.command)}")
    screen.line()


def show_wordings(
    old: str, new: str, changes: Sequence[Change], screen: Screen, names: tuple[str, str] = ("approved", "now")
) -> None:
    """Both wordings with the words that differ in colour, then the words at stake."""
    sides = [screen.paint(old), screen.paint(new)]
    if old and new and screen.colour:
        pieces = word_diff(old, new)
        sides = [_side(pieces, "lost", "red", screen), _side(pieces, "added", "green", screen)]
    for name, side in zip(names, sides, strict=True):
        if side:
            screen.wrapped(f"  {screen.paint(name, 'dim')}{' ' * (10 - len(name))}", side)
    for index, change in enumerate(at_stake(changes)):
        lead = "  " + (screen.paint("at stake", "dim") + "  " if index == 0 else " " * 10)
        screen.wrapped(lead, screen.paint(change, "yellow"))


def _side(pieces: Sequence[tuple[str, str]], own: str, colour: str, screen: Screen) -> str:
    shown = ((op, text) for op, text in pieces if op in ("same", own))
    return "".join(screen.paint(text, *(("bold", colour) if op == own else ())) for op, text in shown)


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_UNPINNED else text[:_LONGEST_UNPINNED].rsplit(" ", 1)[0] + " ..."


def _show_totals(document: DocumentJudgement, screen: Screen, has_ledger: bool) -> None:
    said = []
    if approved := [change.old.id for change in document.changes if change.standing is Standing.APPROVED]:
        said.append(f"approved changes to {', '.join(approved)}")
    if report := document.report:
        held = sum(result.verdict is Verdict.PASS for result in report.claims)
        if report.claims or not report.skipped:
            said.append(f"{held} of {plural(len(report.claims), 'claim')} held")
        if report.skipped:
            said.append(f"{plural(len(report.skipped), 'claim')} untouched")
        if has_ledger:
            said.append(coverage_line(report.coverage))
    if said:
        screen.wrapped("", screen.paint(f"{document.path}: {'; '.join(said)}", "dim"), indent=4)


def show_verdict(verdict: Verdict, findings: Sequence[Finding], screen: Screen, detail: str = "") -> None:
    blocking = sum(finding.blocks for finding in findings)
    counts = [f"{plural(blocking, 'finding')} to resolve"] if blocking else []
    if notes := len(findings) - blocking:
        counts.append(plural(notes, "note"))
    said = ", ".join(filter(None, [detail, *counts]))
    screen.wrapped("", f"{screen.verdict(verdict)}: {safe(said)}" if said else screen.verdict(verdict), indent=4)
