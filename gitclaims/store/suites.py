"""Golden suites: cases with their expected answers, of three kinds."""

from typing import Annotated, Any, Generic, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from gitclaims.core.state import Syntax
from gitclaims.errors import GitclaimsError
from gitclaims.store import yamlfile
from gitclaims.store.yamlfile import AnyCase, Format, Strict

GOLDENS = "goldens"
SCORECARDS = f"{GOLDENS}/scorecards"

Kind = Literal["golden-canonical", "golden-matcher", "golden-drift"]
Stance = Literal["affirms", "denies"]
Filled = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Case(Strict):
    id: Filled
    category: Annotated[Filled, AnyCase] = "general"
    note: str = ""


class CanonicalCase(Case):
    excerpt: Filled
    expected: Filled = Field(description="The canonical form of the excerpt's main claim.")


class MatcherCase(Case):
    existing: tuple[Filled, ...] = Field(description="The claims already in a ledger.")
    candidate: Filled
    canonical: str = Field("", description="The candidate's plain paraphrase.")
    match: int | None = Field(None, ge=0, description="An index into `existing`, or null for a new claim.")
    stance: Annotated[Stance | None, AnyCase] = None

    @model_validator(mode="before")
    @classmethod
    def _null_is_nothing(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        absent = {key for key in ("match", "stance") if str(given.get(key)).lower() in ("null", "none", "~", "")}
        return {key: value for key, value in given.items() if key not in absent}

    @model_validator(mode="after")
    def _match_exists(self) -> Self:
        if self.match is not None and self.match >= len(self.existing):
            raise ValueError(f"`match` is {self.match}, but `existing` has {len(self.existing)}, counted from 0")
        if self.match is None and self.stance:
            raise ValueError("a case with a `stance` needs a `match`")
        return self


class DriftCase(Case):
    before: Filled
    after: str = ""
    expected: Annotated[Literal["pass", "review", "fail", "stopped"], AnyCase] = Field(
        description="The verdict. `stopped` accepts review and fail."
    )
    span: str = Field("", description="What is pinned. Without it, every sentence of `before` is.")
    syntax: Annotated[Syntax, AnyCase] = "markdown"

    @model_validator(mode="before")
    @classmethod
    def _verdict_is_expected(cls, given: Any) -> Any:
        if not isinstance(given, dict) or "expected" in given:
            return given
        return {"expected" if key in ("verdict", "expected_verdict") else key: value for key, value in given.items()}


AnyCaseType = TypeVar("AnyCaseType", bound=Case)


class _Suite(Strict, Generic[AnyCaseType]):
    format: Format = 1
    kind: Annotated[Kind, AnyCase]
    credit: str = ""
    description: str = ""
    cases: tuple[AnyCaseType, ...] = Field(min_length=1)


class CanonicalSuite(_Suite[CanonicalCase]):
    pass


class MatcherSuite(_Suite[MatcherCase]):
    pass


class DriftSuite(_Suite[DriftCase]):
    pass


Suite = CanonicalSuite | MatcherSuite | DriftSuite
SUITES: dict[Kind, type[Suite]] = {
    "golden-canonical": CanonicalSuite,
    "golden-matcher": MatcherSuite,
    "golden-drift": DriftSuite,
}


class _Header(BaseModel):
    model_config = ConfigDict(defer_build=True)

    kind: Annotated[Kind, AnyCase]


def parse_suite(data: bytes, path: str) -> Suite:
    tree = yamlfile.parse(data, path)
    suite: Suite = yamlfile.validate(tree, SUITES[yamlfile.validate(tree, _Header, path).kind], path)
    first: dict[str, int] = {}
    for index, case in enumerate(suite.cases):
        line = tree.line_of(("cases", index, "id"))
        if case.id in first:
            problem = f"the id `{case.id}` is also on line {first[case.id]}"
            raise GitclaimsError(problem, path=path, line=line, remedy="Give each case an id of its own.")
        first[case.id] = line
    return suite


def is_suite(path: str, data: bytes) -> bool:
    """Other tools keep files in goldens/ too, so a suite is known by naming one of our kinds."""
    if not path.startswith(f"{GOLDENS}/") or path.startswith(f"{SCORECARDS}/") or not path.endswith((".yaml", ".yml")):
        return False
    return b"golden-" in data.replace(b"\0", b"").lower()


def suite_name(path: str) -> str:
    """What scorecards and the config call a suite: its path under goldens/, or else its file's name."""
    inside = path.removeprefix(f"{GOLDENS}/") if path.startswith(f"{GOLDENS}/") else path.rpartition("/")[2]
    return inside.rpartition(".")[0] or inside


class LabelledPair(BaseModel):
    """A proposal with the answers that a pair judge should give. Null means that readers would differ."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    excerpt: str = ""
    expected: Filled
    proposed: Filled
    same_proposition: bool | None = None
    same_direction: bool | None = None
    neutral_no_invented_specificity: bool | None = None


def parse_labelled_pairs(text: str, path: str) -> list[LabelledPair]:
    pairs = []
    for number, line in enumerate(text.split("\n"), 1):
        try:
            pairs += [LabelledPair.model_validate_json(line)] if line.strip() else []
        except ValueError as error:
            remedy = "Each line is one JSON object with `expected`, `proposed` and the judge's three answers."
            raise GitclaimsError("this is not a labelled pair", path=path, line=number, remedy=remedy) from error
    return pairs
