"""Which server to use, and with which models. Only the user's environment and own files name a server."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from pydantic import Field, ValidationError

from gitclaims.errors import GitclaimsError
from gitclaims.store.model_settings import ModelSettings, Price, Profile
from gitclaims.store.yamlfile import Format, Strict, load

OPENAI = "https://api.openai.com/v1"
_VARIABLES = {"model": "GITCLAIMS_MODEL", "judge": "JUDGE_MODEL", "max_cost": "GITCLAIMS_MAX_COST"}


class PersonalProfile(Profile):
    base_url: str | None = None
    api_key_env: str | None = Field(
        default=None, description="The name of the environment variable that holds the key."
    )


class PersonalSettings(Strict):
    """The user's own profiles.yaml, which lives outside any repository."""

    format: Format = 1
    profiles: dict[str, PersonalProfile] = Field(default_factory=dict)
    prices: dict[str, Price] = Field(default_factory=dict)


@dataclass(frozen=True)
class Server:
    url: str = field(repr=False)
    key: str = field(default="", repr=False)

    def __post_init__(self) -> None:
        try:
            parts = urlsplit(self.url)
            usable = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
        except ValueError:
            usable = False
        if not usable:
            raise GitclaimsError(
                "the model server's address is not an http or https URL",
                remedy="Write OPENAI_BASE_URL, or the profile's base_url, like http://127.0.0.1:8080/v1.",
            )
        if not (self.key.isascii() and self.key.isprintable()):
            raise GitclaimsError("the API key holds a character that no key has", remedy="Copy the key again.")

    @property
    def name(self) -> str:
        """The address without a password or query, fit to print."""
        parts = urlsplit(self.url)
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path.rstrip('/')}"

    def redact(self, text: str) -> str:
        """Servers echo keys in their errors. A placeholder such as "x" is left, or ordinary words would go."""
        for secret in (self.key, urlsplit(self.url).password or ""):
            if len(secret) >= 8:
                text = text.replace(secret, "[key]")
        return text


@dataclass(frozen=True)
class Setup:
    server: Server | None
    profile: Profile
    prices: dict[str, Price]
    name: str = ""


def personal_settings_path() -> Path:
    from platformdirs import user_config_path

    return user_config_path("gitclaims", appauthor=False) / "profiles.yaml"


def layered(*profiles: Profile | None) -> Profile:
    """Later profiles win. One that names `model` also replaces the roles which earlier ones named."""
    merged = Profile()
    for profile in filter(None, profiles):
        given = profile.model_dump(include=set(Profile.model_fields), exclude_none=True)
        cleared = dict.fromkeys(("extractor", "matcher", "editor")) if profile.model else {}
        merged = merged.model_copy(update=cleared | given)
    return merged


def resolve(settings: ModelSettings, name: str | None = None) -> Setup:
    """The repository's defaults, then the environment, then the profile asked for."""
    name = name or _variable("GITCLAIMS_PROFILE")
    personal = _personal_settings()
    if name and name not in settings.profiles and name not in personal.profiles:
        known = ", ".join(sorted({*settings.profiles, *personal.profiles})) or "none"
        raise GitclaimsError(
            f"there is no profile named {name!r} (known: {known})",
            remedy=f"Add it under `profiles:` in .gitclaims.yaml or {personal_settings_path()}.",
        )
    own, environment = personal.profiles.get(name), _environment_profile()
    profile = layered(settings.models, environment, settings.profiles.get(name), own)
    asked_for_model = bool(name or environment.model or environment.judge)
    return Setup(_server(own or PersonalProfile(), asked_for_model), profile, settings.prices | personal.prices, name)


def _server(own: PersonalProfile, asked_for_model: bool) -> Server | None:
    key = _variable(own.api_key_env) if own.api_key_env else ""
    if own.api_key_env and not key:
        raise GitclaimsError(
            "the variable that the profile's api_key_env names is not set",
            remedy="api_key_env takes the name of an environment variable, not the key. Export that variable.",
            path=str(personal_settings_path()),
        )
    if own.base_url:
        return Server(own.base_url, key)
    key = key or _variable("OPENAI_API_KEY")
    if url := _variable("OPENAI_BASE_URL"):
        return Server(url, key)
    # Many shells carry a key for other tools. A model named in a cloned repository must not put it to use.
    return Server(OPENAI, key) if key and asked_for_model else None


def _variable(name: str) -> str:
    return os.environ.get(name, "").strip()


def _environment_profile() -> Profile:
    try:
        return Profile.model_validate({key: _variable(name) or None for key, name in _VARIABLES.items()})
    except ValidationError as error:
        raise GitclaimsError("GITCLAIMS_MAX_COST is not an amount", remedy="Write it like 2.50.") from error


def _personal_settings() -> PersonalSettings:
    path = personal_settings_path()
    if not path.is_file():
        return PersonalSettings()
    return load(path.read_bytes(), PersonalSettings, str(path))
