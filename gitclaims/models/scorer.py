"""The judge as a trial's scorer. It sees the source, one revision and the claims, and never the arm."""

from collections.abc import Sequence

from pydantic import BaseModel

from gitclaims.core.state import Claim
from gitclaims.core.trial.scores import (
    Auditability,
    ClaimScore,
    Comparison,
    Degree,
    Preservation,
    Score,
    Scorer,
    ScorerKind,
)
from gitclaims.models.client import Client
from gitclaims.models.prompts import quoted


class _ClaimMarks(BaseModel):
    note: str = ""
    preservation: Preservation
    auditability: Auditability


class _TextMarks(BaseModel):
    note: str = ""
    local_quality: Comparison
    voice_preservation: Comparison
    generic_smoothing: Degree
    ontology_pressure: Degree


def score_revision(client: Client, source: str, revision: str, claims: Sequence[Claim]) -> Score:
    scores = []
    for claim in claims:
        # The revision comes first, so that a server can reuse its reading of it for every claim.
        request = quoted(revision=revision, approved=claim.wording, claim=claim.claim, test=claim.preservation_test)
        marks = client.ask("judge", client.prompts.get("trial-score-claim"), request, _ClaimMarks, max_tokens=400)
        scores.append(ClaimScore(claim.id, **dict(marks)))
    request = quoted(source=source, revision=revision)
    whole = client.ask("judge", client.prompts.get("trial-score"), request, _TextMarks, max_tokens=400)
    return Score(Scorer(ScorerKind.MODEL, client.model("judge")), tuple(scores), **dict(whole))
