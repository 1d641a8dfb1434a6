"""`.gitclaims.yaml`: the policy, and what documents inherit."""

from dataclasses import replace
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, field_validator, model_validator

from gitclaims.core.state import Ledger
from gitclaims.store import yamlfile
from gitclaims.store.model_settings import ModelSettings
from gitclaims.store.paths import CONFIG, is_inside
from gitclaims.store.status import GapPolicyEntry, RubricEntry, SpecEntry
from gitclaims.store.yamlfile import AnyCase, Format, Strict, Strings


class Policy(Strict):
    on_review: Annotated[Literal["block", "warn"], AnyCase] = Field(
        default="block", description="Whether the hooks stop on a `review` verdict."
    )
    unpinned: Annotated[Literal["report", "review"], AnyCase] = Field(
        default="report", description="Whether changes outside the ledger need approval."
    )
    approvers: int = Field(default=0, ge=0, description="How many people besides the author must sign an approval.")
    allowed_signers: str = Field(default="ledgers/allowed_signers", description="Who may sign, in ssh-keygen's format.")
    author_signs: bool = Field(default=False, description="The author must sign too, which proves who the author is.")
    branches: Strings = Field(
        default=("main", "master"), description="Branches on which the hooks insist on the signatures."
    )
    judge_clears_review: bool = Field(default=False, description="A judge model may clear a `review` on a candidate.")

    @field_validator("allowed_signers")
    @classmethod
    def _seen_by_the_hook(cls, path: str) -> str:
        if not is_inside(path) or not path.endswith("allowed_signers"):
            raise ValueError("must be a path inside the repository that ends in `allowed_signers`")
        return path

    @property
    def signs(self) -> bool:
        return self.approvers > 0 or self.author_signs


class Config(ModelSettings):
    # Offered when a key is misspelt.
    also_known: ClassVar[tuple[str, ...]] = tuple(Policy.model_fields)

    format: Format = 1
    policy: Policy = Field(default_factory=Policy)
    ignore: Strings = Field(default=(), description="Patterns, as in .gitignore, that `track FOLDER` leaves out.")
    claim_fields: Strings = Field(default=(), description="The template: further text fields that any claim may have.")
    presentation_spec: SpecEntry = Field(default_factory=SpecEntry)
    rubric: RubricEntry = Field(default_factory=RubricEntry)
    gap_policy: GapPolicyEntry = Field(default_factory=GapPolicyEntry)

    @model_validator(mode="before")
    @classmethod
    def _policy_keys_may_stand_alone(cls, given: Any) -> Any:
        if not isinstance(given, dict) or not isinstance(policy := given.get("policy", {}), dict):
            return given
        loose = {key: value for key, value in given.items() if key in Policy.model_fields}
        if twice := sorted(key for key in loose if policy.get(key, loose[key]) != loose[key]):
            raise ValueError(f"`{twice[0]}` has one value at the top and another under `policy`")
        return {key: value for key, value in given.items() if key not in loose} | {"policy": policy | loose}

    def with_defaults(self, ledger: Ledger) -> Ledger:
        """The ledger with the repository's version of each part that it leaves out."""
        return replace(
            ledger,
            presentation_spec=ledger.presentation_spec or self.presentation_spec.value(),
            rubric=ledger.rubric or self.rubric.value(),
            gap_policy=ledger.gap_policy or self.gap_policy.value(),
        )


def parse_config(data: bytes | None) -> Config:
    return yamlfile.load(data or b"", Config, CONFIG)
