"""Findings as Markdown, for a pull request's summary. A user's text is never markup there."""

import re
from collections.abc import Sequence

from gitclaims.core.findings import Verdict
from gitclaims.core.judgement import Finding, Judgement
from gitclaims.core.worddiff import word_diff
from gitclaims.report.remedies import remedies
from gitclaims.report.style import plural, safe
from gitclaims.report.words import at_stake, coverage_line, labels, title

_MARKUP = re.compile(r"[\\`*_{}\[\]|~#$!]|(?<=:)/|(?<=www)\.|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")
# GitHub notifies `@name` whatever the escaping, unless something invisible follows the sign.
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "@": "@&#8288;"})


def escape(text: object) -> str:
    """One line that reads as it was typed, in a paragraph, a heading or a table cell."""
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", safe(text))).translate(_ENTITIES)


def code(text: str) -> str:
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {safe(text)} {fence}" if "`" in text else f"`{safe(text)}`"


def render(judgement: Judgement, base: str | None = None) -> str:
    lines = [heading(judgement.verdict, judgement.findings), ""]
    for finding in sorted(judgement.findings, key=lambda finding: not finding.blocks):
        lines += section(finding, base)
    for document in judgement.documents:
        said = [f"{change.old.id} {change.standing}" for change in document.changes]
        said += [coverage_line(document.report.coverage)] if document.report else []
        lines.append(f"- {code(document.path)}: {escape('; '.join([document.verdict, *said]))}")
    if not judgement.documents:
        lines.append("No tracked document changed.")
    return "\n".join(lines) + "\n"


def heading(verdict: Verdict, findings: Sequence[Finding]) -> str:
    blocking = sum(finding.blocks for finding in findings)
    return f"## gitclaims: {verdict}" + (f", {plural(blocking, 'finding')} to resolve" if blocking else "")


def section(finding: Finding, base: str | None, *more: tuple[str, str]) -> list[str]:
    place = code(f"{finding.path}:{finding.location.line}")
    pieces = word_diff(finding.approved, finding.current) if finding.approved and finding.current else None
    sides = [escape(finding.approved), escape(finding.current)]
    if pieces:
        sides = [_side(pieces, "lost", "del"), _side(pieces, "added", "ins")]
    items = [(label, escape(text)) for label, text in more] + list(zip(labels(finding), sides, strict=True))
    items += [("at stake", escape(change)) for change in at_stake(finding.changes)]
    items += [("to do", escape(finding.remedy))] + [(why, code(command)) for why, command in remedies(finding, base)]
    return [
        f"### {finding.verdict if finding.blocks else 'note'}: {place} {escape(title(finding))}",
        "",
        *(f"- **{label}:** {text}" for label, text in items if text),
        "",
    ]


def _side(pieces: Sequence[tuple[str, str]], own: str, tag: str) -> str:
    shown = ((op, escape(text)) for op, text in pieces if op in ("same", own))
    return "".join(f"<{tag}>{text}</{tag}>" if op == own else text for op, text in shown)
