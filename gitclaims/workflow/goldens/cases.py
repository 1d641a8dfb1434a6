"""One case of each kind, run through the code that production uses."""

import random
from typing import Any

from gitclaims.core.findings import Verdict
from gitclaims.core.pin import pin
from gitclaims.core.reader import Reader
from gitclaims.core.state import Claim, Status
from gitclaims.core.verify import verify
from gitclaims.errors import GitclaimsError
from gitclaims.models.client import Client
from gitclaims.models.extractor import extract
from gitclaims.models.matcher import find_match
from gitclaims.models.pair_judge import ask_judge, checked
from gitclaims.models.replies import BadReply
from gitclaims.store.scorecards import CaseResult, Proposal
from gitclaims.store.suites import CanonicalCase, Case, DriftCase, MatcherCase

MOST_PROPOSALS = 3


def run_case(case: Case, reader: Reader, client: Client | None) -> CaseResult:
    """An unusable reply is that case's error. Any other failure ends the run."""
    if isinstance(case, DriftCase):
        return _drift(case, reader)
    try:
        if isinstance(case, MatcherCase):
            return _matcher(case, reader, client)
        assert isinstance(case, CanonicalCase) and client
        return _canonical(case, reader, client)
    except BadReply as error:
        expected = _match_label(case.match, case.stance) if isinstance(case, MatcherCase) else vars(case)["expected"]
        return CaseResult(id=case.id, category=case.category, verdict="error", expected=expected, note=error.problem)


def _result(case: Case, passed: bool, **fields: Any) -> CaseResult:
    return CaseResult(id=case.id, category=case.category, verdict="pass" if passed else "fail", **fields)


def _canonical(case: CanonicalCase, reader: Reader, client: Client) -> CaseResult:
    claims = [claim for claim in extract(client, reader, case.excerpt, "markdown") if claim.canonical][:MOST_PROPOSALS]
    if not claims:
        return _result(case, False, expected=case.expected, note="No claim was found.", proposals=())
    cosines = reader.similarity([case.expected], [claim.canonical for claim in claims])[0]
    proposals = [
        Proposal(text=claim.canonical, similarity=round(cosine, 3), stance=claim.stance)
        for cosine, claim in sorted(zip(cosines, claims, strict=True), key=lambda pair: -pair[0])
    ]
    nearest = proposals[0]
    alone = ask_judge(client, case.expected, nearest.text)
    verdict = checked(alone, case.expected, nearest.text, case.excerpt, reader)
    return _result(
        case,
        verdict.passes,
        expected=case.expected,
        got=nearest.text,
        similarity=nearest.similarity,
        proposals=proposals,
        overruled=alone.passes != verdict.passes or None,
        **vars(verdict),
    )


def _match_label(index: int | None, stance: str | None) -> str:
    return "no match" if index is None else f"{stance or 'matches'} existing[{index}]"


def _matcher(case: MatcherCase, reader: Reader, client: Client | None) -> CaseResult:
    # Suites tend to list the match first, which must not help.
    order = random.Random(case.id).sample(range(len(case.existing)), len(case.existing))
    statement = case.canonical or case.candidate
    match = find_match(statement, [case.existing[index] for index in order], reader, client)
    index, stance = (order[match.index], match.stance) if match else (None, None)
    cosines = reader.similarity([statement], case.existing)[0]
    proposals = [
        Proposal(text=text, similarity=round(cosine, 3), stance=stance if place == index else None)
        for place, (text, cosine) in enumerate(zip(case.existing, cosines, strict=True))
    ]
    return _result(
        case,
        index == case.match and case.stance in (None, stance),
        expected=_match_label(case.match, case.stance),
        got=_match_label(index, stance),
        similarity=round(match.similarity if match else max(cosines, default=0), 3),
        proposals=sorted(proposals, key=lambda proposal: -(proposal.similarity or 0)),
        note=f"Matched on: {statement}",
    )


def _drift(case: DriftCase, reader: Reader) -> CaseResult:
    try:
        claims = [pin(Claim("C1", Status.ASSERTED, case.span), case.before, case.syntax)] if case.span else None
    except GitclaimsError as error:
        raise GitclaimsError(f"case {case.id}: {error.problem}", remedy="Quote the span from `before`.") from error
    report = verify(case.before, case.after, claims, syntax=case.syntax, reader=reader)
    changes = [change for result in report.claims for change in result.changes]
    notes = [f"{change.kind}: {change}" for change in changes] + [each.kind for each in report.unpinned if each.blocks]
    stopped = case.expected == "stopped" and report.verdict is not Verdict.PASS
    passed = stopped or report.verdict == case.expected
    return _result(case, passed, expected=case.expected, got=str(report.verdict), note="; ".join(notes))
