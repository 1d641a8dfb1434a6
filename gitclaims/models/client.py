"""The one way to a model server: by role, validated, cached by content and metered."""

import copy
import json
import threading
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from pydantic import BaseModel

from gitclaims.errors import GitclaimsError
from gitclaims.models.cache import Cache
from gitclaims.models.meter import Meter
from gitclaims.models.parallel import run_all
from gitclaims.models.prompts import Prompts
from gitclaims.models.replies import BadReply, Shape, parse, strict_schema
from gitclaims.models.request import Request
from gitclaims.models.setup import Server, Setup, resolve
from gitclaims.store.model_settings import ModelSettings, Role

if TYPE_CHECKING:
    from gitclaims.models.transport import Transport

Item = TypeVar("Item")
Result = TypeVar("Result")

CONCURRENCY = 4
TIMEOUT = 600.0
RETRIES = 3
ANSWER_TOKENS = 1024
THINKING_TOKENS = 2048


def connect(settings: ModelSettings, profile: str | None = None, root: Path | None = None) -> "Client":
    """A client for the user's server, if there is one. `root` is the work tree, which may override prompts."""
    return Client(resolve(settings, profile), Prompts.of_work_tree(root))


class Client:
    def __init__(self, setup: Setup, prompts: Prompts) -> None:
        self.server = setup.server
        self.profile = setup.profile
        self.profile_name = setup.name
        self.prompts = prompts
        self.meter = Meter(setup.prices, setup.profile.max_cost)
        self._concurrency = setup.profile.concurrency or CONCURRENCY
        self._in_flight = threading.BoundedSemaphore(self._concurrency)
        self._replies = Cache("replies")
        self._transport = cache(self._open)
        self._opening = threading.Lock()
        self._salt = ""

    def has(self, role: Role) -> bool:
        return bool(self.server and self.profile.model_for(role))

    def model(self, role: Role) -> str:
        model = self.profile.model_for(role)
        if not (self.server and model):
            variable = "JUDGE_MODEL" if role == "judge" else "GITCLAIMS_MODEL"
            raise GitclaimsError(
                f"no model is named for the {role}" if self.server else f"the {role} needs a model server",
                remedy=f"Set OPENAI_BASE_URL and {variable} (and OPENAI_API_KEY if it needs one), or pass --profile.",
            )
        return model

    def assigning(self, role: Role, model: str) -> "Client":
        """The same client and meter, with this model in a role."""
        other = copy.copy(self)
        other.profile = self.profile.model_copy(update={role: model})
        return other

    def salted(self, salt: str) -> "Client":
        """The same client and meter, whose calls are samples of their own: seeded and cached apart."""
        other = copy.copy(self)
        other._salt = f"{self._salt}/{salt}"
        return other

    def text(
        self,
        role: Role,
        system: str,
        user: str,
        *,
        sample: int = 0,
        temperature: float = 0,
        max_tokens: int | None = None,
    ) -> str:
        return self.call(role, system, user, str, sample=sample, temperature=temperature, max_tokens=max_tokens)

    def ask(
        self,
        role: Role,
        system: str,
        user: str,
        shape: type[Shape],
        *,
        sample: int = 0,
        temperature: float = 0,
        max_tokens: int | None = None,
    ) -> Shape:
        def read(content: str) -> Shape:
            return parse(content, shape)

        return self.call(
            role, system, user, read, shape=shape, sample=sample, temperature=temperature, max_tokens=max_tokens
        )

    def call(
        self,
        role: Role,
        system: str,
        user: str,
        read: Callable[[str], Result],
        *,
        shape: type[BaseModel] | None = None,
        sample: int = 0,
        temperature: float = 0,
        max_tokens: int | None = None,
    ) -> Result:
        """What `read` makes of the reply. If it raises BadReply, nothing is cached."""
        thinking = THINKING_TOKENS if self.profile.thinking_tokens is None else self.profile.thinking_tokens
        request = Request(
            model=self.model(role),
            system="\n".join(filter(None, (self.profile.system_prefix, system))),
            user=user,
            max_tokens=(max_tokens or ANSWER_TOKENS) + thinking,
            temperature=float(temperature),
            seed=zlib.crc32(f"{self._salt}#{sample}".encode()) >> 1,
            schema_name=shape.__name__.strip("_") if shape else "",
            schema=strict_schema(shape) if shape else None,
        )
        assert self.server
        # A finished reply does not depend on the limit, so raising it keeps the cache.
        key = json.dumps([self.server.name, asdict(request) | {"max_tokens": None}])
        if (known := self._replies.get(key)) is not None:
            with suppress(BadReply):
                result = read(known)
                self.meter.count_cached()
                return result
        answer = self._send(self.server, request)
        result = read(answer)
        self._replies.put(key, answer)
        return result

    def map(self, work: Callable[[Item], Result], items: Sequence[Item], label: str) -> list[Result]:
        """`work` on each item, a few at a time, with a progress bar on a terminal."""
        return run_all(work, items, label, self._concurrency)

    def _send(self, server: Server, request: Request) -> str:
        with self._opening:
            transport = self._transport(server)
        with self._in_flight, self.meter.reserve(request.model, request.at_most):
            completion = transport.complete(request)
            self.meter.count(request.model, completion.tokens, request.at_most)
        return completion.answer_to(request)

    def _open(self, server: Server) -> "Transport":
        # Importing openai takes a second, which a run from the cache need not pay.
        from gitclaims.models.transport import Transport

        retries = RETRIES if self.profile.retries is None else self.profile.retries
        return Transport(server, timeout=self.profile.timeout or TIMEOUT, retries=retries)
