"""The sections of `.gitclaims.yaml` that concern model servers and golden suites.

None of them holds an address or a key: a repository may choose models, never where a request goes.
"""

from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from gitclaims.store.yamlfile import Strict

Role = Literal["extractor", "matcher", "editor", "judge"]
Share = Annotated[float, Field(ge=0, le=1)]
Money = Annotated[Decimal, Field(ge=0)]

_DESTINATION_KEYS = {"base_url", "url", "api_base", "endpoint", "host", "server", "api_key", "api_key_env", "key"}


class Profile(Strict):
    """Which model plays each role, and the limits of a run. What is left out is inherited."""

    model: str | None = Field(default=None, description="The extractor, matcher and editor, unless they are named.")
    extractor: str | None = None
    matcher: str | None = None
    editor: str | None = None
    judge: str | None = Field(default=None, description="There is no judge unless one is named.")
    system_prefix: str | None = Field(default=None, description="Put before every system prompt, such as /no_think.")
    thinking_tokens: Annotated[int, Field(ge=0)] | None = Field(
        default=None, description="Room to think, beyond the answer."
    )
    max_cost: Money | None = Field(default=None, description="The most that one command may spend.")
    concurrency: Annotated[int, Field(ge=1, le=64)] | None = Field(
        default=None, description="Requests in flight at once."
    )
    timeout: Annotated[float, Field(gt=0)] | None = Field(default=None, description="Seconds to wait for one reply.")
    retries: Annotated[int, Field(ge=0, le=10)] | None = None

    @model_validator(mode="before")
    @classmethod
    def _names_no_destination(cls, given: Any) -> Any:
        if isinstance(given, dict) and (named := sorted(_DESTINATION_KEYS & set(given) - set(cls.model_fields))):
            raise ValueError(
                f"`{named[0]}` cannot be set here, since a repository never decides where a key is sent; "
                "use OPENAI_BASE_URL and OPENAI_API_KEY, or a profile in your own profiles.yaml"
            )
        return given

    def model_for(self, role: Role) -> str | None:
        named: str | None = getattr(self, role)
        return named if named or role == "judge" else self.model


class Price(Strict):
    """The price of a million tokens."""

    input: Money
    output: Money
    cached_input: Money | None = Field(default=None, description="For prompt tokens that the server reports as cached.")


class GoldenPolicy(Strict):
    min_pass: Share | None = Field(default=None, description="The share of a suite's cases that must pass.")
    suites: dict[str, Share] = Field(default_factory=dict, description="A minimum of its own, by suite name.")

    def minimum(self, suite: str) -> float | None:
        return self.suites.get(suite, self.min_pass)


class ModelSettings(Strict):
    """Four top-level keys. The repository's config inherits from this."""

    models: Profile = Field(default_factory=Profile)
    profiles: dict[str, Profile] = Field(default_factory=dict)
    prices: dict[str, Price] = Field(default_factory=dict)
    goldens: GoldenPolicy = Field(default_factory=GoldenPolicy)
