"""The failure log: what went wrong in a trial, and why the state did not prevent it."""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from gitclaims.core.findings import Verdict
from gitclaims.core.trial.plan import Arm, Fate
from gitclaims.core.trial.results import PassResult, Scorecard
from gitclaims.core.trial.scores import Auditability, Comparison, Degree, Preservation, Scale


class FailureClass(Scale):
    SEMANTIC_DRIFT = "semantic drift"
    SPECIFICITY_LOSS = "specificity loss"
    VOICE_DAMAGE = "voice damage"
    FALSE_INVARIANT = "false invariant"
    OVER_EXTRACTION = "over-extraction"
    RUBRIC_CAPTURE = "rubric capture"
    ANCHOR_MISMATCH = "anchor mismatch"
    REVISION_BLOCKAGE = "revision blockage"
    OVERHEAD = "overhead"
    ANNOYANCE = "annoyance"


class Severity(Scale):
    MINOR = "minor"
    MAJOR = "major"


@dataclass(frozen=True)
class Failure:
    arm: Arm
    request: str
    failure_class: FailureClass = dataclasses.field(metadata={"key": "class"})
    severity: Severity
    what_happened: str
    claims_affected: tuple[str, ...] = ()
    why_not_prevented: str = ""
    candidate_fix: str = ""
    # A claim field that might have prevented it.
    field: str = ""
    # "scorer", "gate", "loop" or "hand".
    found_by: str = "hand"
    # Of the entry as the tool wrote it, which shows whether someone has edited it since.
    digest: str = ""


_UNGATED = {
    Arm.BASELINE: ("This arm has no ledger and no gate.", "Gate the edit."),
    Arm.PROMPTED: ("The ledger was in the prompt, and nothing checked the result.", "Gate the edit."),
}


def failures_in(card: Scorecard) -> dict[str, Failure]:
    """The failures that the findings show, by id. One that lasts through a run is logged where it began."""
    found: dict[str, Failure] = {}
    seen = set()
    for result in card.passes:
        slot = result.slot
        for failure in _failures(result, card.plan.request):
            blockage = slot.number if failure.failure_class is FailureClass.REVISION_BLOCKAGE else 0
            key = (slot.arm, slot.repeat, failure.failure_class, failure.severity, failure.claims_affected, blockage)
            if key not in seen:
                seen.add(key)
                name = (slot.arm, f"r{slot.repeat}", f"p{slot.number}", *failure.failure_class.split())
                position = [str(card.claims.index(id_) + 1) for id_ in failure.claims_affected]
                found["-".join((*name, *position))] = failure
    return found


def _failures(result: PassResult, request: str) -> Iterator[Failure]:
    arm = result.slot.arm
    failure = partial(Failure, arm, request)
    if result.record.fate is Fate.REJECTED:
        why = "Neither a retry nor salvage gave a candidate that passed."
        happened = f"The whole edit was rejected: {'; '.join(result.record.findings)}"
        yield failure(
            FailureClass.REVISION_BLOCKAGE, Severity.MINOR, happened, (), why, "Make smaller edits.", "", "loop"
        )
    yield from _claim_failures(result, request)
    if (score := result.score) is None:
        return
    rubric = FailureClass.RUBRIC_CAPTURE
    symptoms = (
        (FailureClass.SPECIFICITY_LOSS, score.generic_smoothing is Degree.SEVERE, "Severe generic smoothing."),
        (FailureClass.VOICE_DAMAGE, score.voice_preservation is Comparison.WORSE, "The voice is worse."),
        (FailureClass.OVER_EXTRACTION, score.ontology_pressure is Degree.SEVERE, "Severe ontology pressure."),
        (rubric, arm.gated and score.local_quality is Comparison.WORSE, "Accepted edits made the text read worse."),
    )
    why, fix = _UNGATED.get(arm, ("The ledger pins claims, and no check saw this.", "Tighten the spec or the rubric."))
    for class_, present, happened in symptoms:
        if present:
            yield failure(class_, Severity.MINOR, f"{happened} {score.note}".strip(), (), why, fix, "", "scorer")


def _claim_failures(result: PassResult, request: str) -> Iterator[Failure]:
    failure = partial(Failure, result.slot.arm, request)
    why, fix = _UNGATED.get(result.slot.arm, ("The gate passed this wording.", "Add it to a drift suite."))
    scores = {claim.id: claim for claim in result.score.claims} if result.score else {}
    drift = FailureClass.SEMANTIC_DRIFT
    for gate in result.gate:
        claim, ids = scores.get(gate.id), (gate.id,)
        if claim is None and gate.verdict is not Verdict.PASS:
            severity = Severity.MAJOR if gate.verdict is Verdict.FAIL else Severity.MINOR
            yield failure(drift, severity, f"The gate said {gate.verdict}: {gate.changes}", ids, why, fix, "", "gate")
        elif claim and claim.preservation is not Preservation.PASS:
            severity = Severity.MAJOR if claim.preservation is Preservation.MAJOR else Severity.MINOR
            yield failure(
                drift, severity, claim.note or f"Scored as {claim.preservation}.", ids, why, fix, "", "scorer"
            )
        elif claim and not gate.located and claim.auditability is Auditability.PASS:
            happened, cause = "The scorer found the claim and the gate did not.", "The wording moved far from the span."
            yield failure(
                FailureClass.ANCHOR_MISMATCH, Severity.MINOR, happened, ids, cause, "Reanchor it.", "", "gate"
            )
