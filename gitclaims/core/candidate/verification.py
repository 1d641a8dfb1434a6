"""A candidate's verification: the gate's judgement, and the checks against the frozen parts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from gitclaims.core.candidate.additions import check_additions, check_whole
from gitclaims.core.candidate.checks import Check, Outcome, Topic, judged, unjudged, verdict_of
from gitclaims.core.candidate.following import check_direction
from gitclaims.core.candidate.gaps import check_gaps
from gitclaims.core.candidate.parts import changed_parts
from gitclaims.core.candidate.presentation import check_presentation
from gitclaims.core.candidate.rubric import GoalResult, check_rubric, rate_goals
from gitclaims.core.direction import Direction
from gitclaims.core.findings import ClaimResult, Report, Verdict, worst
from gitclaims.core.judgement import DocumentJudgement, Finding, Judgement, Kind, Standing
from gitclaims.core.operations import Operation, claim_operations
from gitclaims.core.reader import Reader
from gitclaims.core.roles import Judge
from gitclaims.core.state import Part, State
from gitclaims.core.verify import verify


@dataclass(frozen=True)
class Verification:
    document: str
    direction: Direction
    judgement: Judgement
    checks: tuple[Check, ...]
    goals: tuple[GoalResult, ...] = ()
    operations: tuple[Operation, ...] = ()
    # Claims of the candidate's ledger that the text does not state yet.
    text_must_follow: tuple[str, ...] = ()

    @property
    def verdict(self) -> Verdict:
        return worst([self.judgement.verdict, verdict_of(self.checks)])

    @property
    def report(self) -> Report | None:
        return next((judged.report for judged in self.judgement.documents if judged.path == self.document), None)

    @property
    def claims(self) -> tuple[ClaimResult, ...]:
        return self.report.claims if self.report else ()

    @property
    def blocking(self) -> list[Finding]:
        return [finding for finding in self.judgement.findings if finding.blocks]

    @property
    def problems(self) -> tuple[str, ...]:
        """Each thing that stands in the way of acceptance, in a line."""
        return (*map(_described, self.blocking), *(f"{check.topic}, {check}" for check in self.checks if check.stops))

    @property
    def not_assessed(self) -> tuple[str, ...]:
        return tuple(f"{c.topic}: {c.subject}" for c in self.checks if c.outcome is Outcome.NOT_ASSESSED)


def verify_candidate(
    document: str,
    direction: Direction,
    states: tuple[State, State],
    judgement: Judgement,
    scope: Sequence[Check],
    reader: Reader,
    judge: Judge | None,
) -> Verification:
    """`scope` holds what the caller found outside this document's state."""
    old, new = states
    gated = next((found for found in judgement.documents if found.path == document), None)
    operations = tuple(claim_operations(old.ledger.claims, new.ledger.claims, old.syntax, reader))
    checks = [*_one_part(direction.part, old, new, gated), *scope]
    goals: tuple[GoalResult, ...] = ()
    if old.text != new.text and gated and gated.report:
        goals = rate_goals(old, new.text, judge)
        rubric = list(check_rubric(old, new.text, goals, judge))
        if any(check.stops for check in rubric) and (operations or _catches_up(old, gated.report, reader)):
            rubric = [Check(Topic.RUBRIC, "goals", Outcome.NOT_ASSESSED, "the edit carries out a change of claim")]
        checks += [
            *check_whole(old, new.text, gated.report),
            *_preservation_tests(new, gated.report, judge),
            *check_additions(old, gated.report),
            *check_presentation(old, new.text, judge),
            *rubric,
            *check_gaps(old, new.text),
        ]
    checks += check_direction(direction, old, new, operations, judge)
    touched = [claim for operation in operations for claim in operation.after]
    stated = verify(new.text, new.text, touched, syntax=new.syntax, reader=reader).claims if touched else ()
    ahead = tuple(result.id for result in stated if result.verdict is not Verdict.PASS and result.status.blocks)
    return Verification(document, direction, _awaiting(judgement, direction), tuple(checks), goals, operations, ahead)


def _catches_up(old: State, report: Report, reader: Reader) -> bool:
    """Whether the edit makes the text state a claim that only the ledger had."""
    held = {result.id for result in report.claims if result.verdict is Verdict.PASS and result.status.blocks}
    claims = [claim for claim in old.ledger.claims if claim.id in held]
    return verify(old.text, old.text, claims, syntax=old.syntax, reader=reader).verdict is not Verdict.PASS


def _awaiting(judgement: Judgement, direction: Direction) -> Judgement:
    """Asking for an approval is what a ledger candidate is for, so the lack of one means review, not rejection."""
    kinds = (Kind.SIGNATURES, Kind.LEDGER) if direction.part is Part.CLAIM_LEDGER else (Kind.SIGNATURES,)

    def weighed(finding: Finding) -> Finding:
        return replace(finding, verdict=Verdict.REVIEW) if finding.kind in kinds else finding

    documents = (replace(found, findings=tuple(map(weighed, found.findings))) for found in judgement.documents)
    return replace(judgement, documents=tuple(documents))


def _one_part(part: Part, old: State, new: State, gated: DocumentJudgement | None) -> Iterator[Check]:
    changed = changed_parts(old, new)
    others = [other for other in changed if other is not part]
    if part is Part.TEXT and Part.CLAIM_LEDGER in others and gated:
        # Approving a new wording moves the claim with it. That is a decision about the edit, and not a second edit.
        no_new_claim = {claim.id for claim in new.ledger.claims} <= {claim.id for claim in old.ledger.claims}
        if no_new_claim and all(change.standing is not Standing.UNAPPROVED for change in gated.changes):
            others.remove(Part.CLAIM_LEDGER)
    subject = f"{part} changes, and no other part"
    if others:
        yield Check(Topic.SCOPE, subject, Outcome.FAIL, f"it changes {', '.join(others)}; propose each part on its own")
    elif part not in changed:
        yield Check(Topic.SCOPE, subject, Outcome.FAIL, "it changes nothing")
    else:
        yield Check(Topic.SCOPE, subject, Outcome.PASS)


def _preservation_tests(new: State, report: Report, judge: Judge | None) -> Iterator[Check]:
    claims = {claim.id: claim for claim in new.ledger.claims if claim.status.blocks}
    reworded = [r for r in report.claims if r.id in claims and r.verdict is Verdict.PASS and r.current != r.approved]
    if judge is None:
        if tested := [result.id for result in reworded if claims[result.id].preservation_test]:
            yield unjudged(Topic.PRESERVATION_TESTS, ", ".join(tested))
        return
    for result in reworded:
        opinion = judge.keeps_claim(claims[result.id], result.approved, result.current)
        yield judged(Topic.PRESERVATION_TESTS, result.id, opinion.yes, judge.name, opinion.note)


def _described(finding: Finding) -> str:
    wordings = [f'{name} "{text}"' for name, text in (("approved", finding.approved), ("now", finding.current)) if text]
    return "; ".join([finding.message, *filter(None, map(str, finding.changes)), *wordings])
