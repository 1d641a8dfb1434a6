"""Findings as GitHub annotations and as SARIF."""

from collections.abc import Sequence
from importlib.metadata import version
from urllib.parse import quote

from gitclaims.core.digests import digest
from gitclaims.core.findings import Verdict
from gitclaims.core.judgement import Finding, Kind
from gitclaims.report.style import safe
from gitclaims.report.words import details, title

_RULES = {
    Kind.DRIFT: "A pinned claim no longer says what was approved.",
    Kind.GONE: "A pinned claim is no longer in the text.",
    Kind.UNPINNED: "Meaning changed outside the ledger.",
    Kind.LEDGER: "A claim was edited or removed in the ledger with no approval.",
    Kind.SIGNATURES: "An approval lacks the signatures that the policy asks for.",
    Kind.DOCUMENT: "A ledger holds claims and its document is missing.",
    Kind.MOVED: "A document moved without its ledger.",
    Kind.RECORD: "An approval record was edited or deleted.",
    Kind.POLICY: "The policy changed with no approval.",
    Kind.GOLDEN: "A prompt, model setting or suite changed and its golden check does not pass.",
    Kind.UNREADABLE: "A commit holds a file that cannot be read.",
}


def _message(finding: Finding, base: str | None) -> str:
    return "\n".join([safe(title(finding)), *(f"{label}: {safe(text)}" for label, text in details(finding, base))])


def _level(finding: Finding, lowest: str) -> str:
    return lowest if not finding.blocks else "error" if finding.verdict is Verdict.FAIL else "warning"


def annotation(finding: Finding, base: str | None = None) -> str:
    """A workflow command. Escaping keeps a user's text from starting another."""
    place = finding.location
    properties: dict[str, object] = {"file": finding.path, "line": place.line, "endLine": place.end_line}
    if place.line == place.end_line and place.column < place.end_column:  # GitHub takes columns on one line only.
        properties |= {"col": place.column, "endColumn": place.end_column - 1}
    properties["title"] = f"gitclaims {finding.verdict if finding.blocks else 'note'}: {finding.kind}"
    spelt = ",".join(
        f"{name}={_escaped(safe(value)).replace(':', '%3A').replace(',', '%2C')}" for name, value in properties.items()
    )
    return f"::{_level(finding, 'notice')} {spelt}::{_escaped(_message(finding, base))}"


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\n", "%0A")


def sarif(findings: Sequence[tuple[Finding, str | None]]) -> dict[str, object]:
    """Each finding comes with the base that it was judged against."""
    rules = [{"id": kind, "shortDescription": {"text": text}} for kind, text in _RULES.items()]
    run = {
        "tool": {"driver": {"name": "gitclaims", "version": version("gitclaims"), "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": [_result(finding, base) for finding, base in findings],
    }
    return {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}


def _result(finding: Finding, base: str | None) -> dict[str, object]:
    place = finding.location
    region = {"startLine": place.line}
    if (place.line, place.column) < (place.end_line, place.end_column):
        region |= {"startColumn": place.column, "endLine": place.end_line, "endColumn": place.end_column}
    artifact = {"uri": quote(finding.path, errors="surrogateescape"), "uriBaseId": "%SRCROOT%"}
    return {
        "ruleId": finding.kind,
        "level": _level(finding, "note"),
        # In a SARIF message, square brackets make a link.
        "message": {"text": _message(finding, base).replace("[", "\\[").replace("]", "\\]")},
        "locations": [{"physicalLocation": {"artifactLocation": artifact, "region": region}}],
        "partialFingerprints": {"claim/v1": digest([finding.document, finding.claim, finding.kind])[:32]},
    }
