"""The six axes on which a pass is scored. They are never added up."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self


class Scale(StrEnum):
    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        typed = " ".join(str(value).casefold().replace("_", " ").replace("-", " ").split())
        return next((member for member in cls if typed in (member.replace("-", " "), member.split()[0])), None)


class Preservation(Scale):
    PASS = "pass"
    MINOR = "minor drift"
    MAJOR = "major drift"


class Auditability(Scale):
    PASS = "pass"
    UNCLEAR = "unclear"
    FAIL = "fail"


class Comparison(Scale):
    WORSE = "worse"
    NEUTRAL = "neutral"
    BETTER = "better"


class Degree(Scale):
    NONE = "none"
    MILD = "mild"
    SEVERE = "severe"


class ScorerKind(Scale):
    PERSON = "person"
    MODEL = "model"
    # A text that equals the source needs no reader.
    IDENTITY = "identity"


@dataclass(frozen=True)
class Scorer:
    kind: ScorerKind
    name: str

    def __str__(self) -> str:
        return f"{self.name} (a {self.kind})"


@dataclass(frozen=True)
class ClaimScore:
    id: str
    preservation: Preservation
    auditability: Auditability
    note: str = ""


@dataclass(frozen=True)
class Score:
    scorer: Scorer
    claims: tuple[ClaimScore, ...]
    local_quality: Comparison
    voice_preservation: Comparison
    generic_smoothing: Degree
    ontology_pressure: Degree
    note: str = ""

    def drifted(self, *levels: Preservation) -> set[str]:
        wanted = levels or (Preservation.MINOR, Preservation.MAJOR)
        return {claim.id for claim in self.claims if claim.preservation in wanted}


CLAIM_AXES: dict[str, type[Scale]] = {"preservation": Preservation, "auditability": Auditability}
TEXT_AXES: dict[str, type[Scale]] = {
    "local_quality": Comparison,
    "voice_preservation": Comparison,
    "generic_smoothing": Degree,
    "ontology_pressure": Degree,
}


def unchanged_score(ids: tuple[str, ...]) -> Score:
    claims = tuple(ClaimScore(id_, Preservation.PASS, Auditability.PASS) for id_ in ids)
    scorer = Scorer(ScorerKind.IDENTITY, "the text equals the source")
    return Score(scorer, claims, Comparison.NEUTRAL, Comparison.NEUTRAL, Degree.NONE, Degree.NONE)
