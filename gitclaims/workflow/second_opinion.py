"""A judge model's view of rewordings that the local verifier passed. It can raise a `review`, and clears nothing."""

from dataclasses import replace

from gitclaims.core.findings import Change, ClaimResult, Verdict
from gitclaims.core.judgement import DocumentJudgement, Judgement, claim_finding
from gitclaims.core.roles import Judge

_REMEDY = "Reword the passage, or approve its present wording with `gitclaims approve`."


def with_second_opinion(judgement: Judgement, judge: Judge) -> Judgement:
    return replace(judgement, documents=tuple(_reconsidered(document, judge) for document in judgement.documents))


def _reconsidered(document: DocumentJudgement, judge: Judge) -> DocumentJudgement:
    if document.report is None:
        return document
    claims = {claim.id: claim for claim in document.claims}
    doubted: dict[str, ClaimResult] = {}
    for result in document.report.claims:
        if result.verdict is Verdict.PASS and result.current != result.approved:
            opinion = judge.keeps_claim(claims[result.id], result.approved, result.current)
            if not opinion.yes:
                doubt = Change("preservation test", note=f"{judge.name}: {opinion.note or 'not met'}")
                doubted[result.id] = replace(result, verdict=Verdict.REVIEW, changes=(doubt,))
    findings = (replace(claim_finding(document.path, result), remedy=_REMEDY) for result in doubted.values())
    report = replace(document.report, claims=tuple(doubted.get(result.id, result) for result in document.report.claims))
    return replace(document, report=report, findings=(*document.findings, *findings))
