"""Judgements as JSON. Keys are spelt out here, so that renaming a field cannot break a user's script."""

from gitclaims.core.findings import Change, ClaimResult, Coverage, Location, Unpinned
from gitclaims.core.judgement import DocumentJudgement, Finding, Judgement
from gitclaims.report.remedies import remedies

Data = dict[str, object]


def judgement_data(judgement: Judgement, base: str | None = None) -> Data:
    reports = [(document.path, document.report) for document in judgement.documents if document.report]
    return {
        "verdict": judgement.verdict,
        "findings": [finding_data(finding, base) for finding in judgement.findings],
        "claims": [_claim(path, result) for path, report in reports for result in report.claims],
        "unpinned": [_unpinned(path, change) for path, report in reports for change in report.unpinned],
        "documents": [_document(document) for document in judgement.documents],
    }


def finding_data(finding: Finding, base: str | None = None) -> Data:
    return {
        "kind": finding.kind,
        "verdict": finding.verdict,
        "blocks": finding.blocks,
        "inherited": finding.inherited,
        "document": finding.document,
        "claim": finding.claim or None,
        "path": finding.path,
        **_location(finding.location),
        "message": finding.message,
        "approved": finding.approved,
        "current": finding.current,
        "changes": [_change(change) for change in finding.changes],
        "remedy": finding.remedy,
        "commands": [remedy.command for remedy in remedies(finding, base)],
    }


def coverage_data(coverage: Coverage) -> Data:
    return {
        "pinned_sentences": coverage.pinned_sentences,
        "sentences": coverage.sentences,
        "pinned_words": coverage.pinned_words,
        "words": coverage.words,
    }


def _document(document: DocumentJudgement) -> Data:
    return {
        "path": document.path,
        "old_path": document.old_path,
        "verdict": document.verdict,
        "coverage": coverage_data(document.report.coverage) if document.report else None,
        "ledger_changes": [{"claim": change.old.id, "standing": change.standing} for change in document.changes],
    }


def _claim(path: str, result: ClaimResult) -> Data:
    return {
        "id": result.id,
        "verdict": result.verdict,
        "status": result.status,
        "path": path,
        **_location(result.location),
        "approved": result.approved,
        "current": result.current,
        "changes": [_change(change) for change in result.changes],
        "inherited": result.inherited,
    }


def _unpinned(path: str, change: Unpinned) -> Data:
    return {
        "kind": change.kind,
        "path": path,
        **_location(change.location),
        "old": change.old,
        "new": change.new,
        "changes": [_change(each) for each in change.changes],
        "blocks": change.blocks,
    }


def _location(place: Location) -> Data:
    return {"line": place.line, "column": place.column, "end_line": place.end_line, "end_column": place.end_column}


def _change(change: Change) -> Data:
    return {"kind": change.kind, "lost": change.lost, "gained": change.gained, "note": change.note, "text": str(change)}
