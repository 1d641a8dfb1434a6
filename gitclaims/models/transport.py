"""One chat request to a server: bounded retries, and adapting to the parameters that it refuses."""

import json
import random
import threading
import time
from dataclasses import dataclass
from typing import Any

import openai
from pydantic import BaseModel, ValidationError

from gitclaims.errors import GitclaimsError
from gitclaims.models.cache import Cache
from gitclaims.models.meter import Tokens
from gitclaims.models.prompts import messages_of
from gitclaims.models.replies import one_line
from gitclaims.models.request import Completion, Request
from gitclaims.models.setup import Server

FIRST_PAUSE = 0.5
LONGEST_PAUSE = 30.0
# What a server may refuse, with the words by which its error would name it.
_REFUSABLE = {
    "json_schema": ("json_schema", "response_format", "structured output"),
    "json_object": ("json_object", "response_format"),
    "max_tokens": ("max_tokens",),
    "max_completion_tokens": ("max_completion_tokens",),
    "temperature": ("temperature",),
    "seed": ("seed",),
}
_REMEDIES = {
    401: "Check the API key.",
    403: "Check that the API key may use this model.",
    404: "Check the model's name, and that the address ends in /v1.",
}


class _Message(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Message = _Message()
    finish_reason: str | None = None


class _PromptDetails(BaseModel):
    cached_tokens: int | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    prompt_tokens_details: _PromptDetails | None = None

    def tokens(self) -> Tokens | None:
        # No prompt has zero tokens: that is how some servers say that they did not count.
        if not self.prompt_tokens or self.completion_tokens is None:
            return None
        reused = (self.prompt_tokens_details or _PromptDetails()).cached_tokens or 0
        return Tokens(self.prompt_tokens, self.completion_tokens, min(reused, self.prompt_tokens))


class _Body(BaseModel):
    choices: list[_Choice] | None = None
    usage: _Usage | None = None
    error: Any = None


@dataclass
class _Fault(Exception):
    detail: str
    status: int | None = None
    retry_after: str = ""

    @property
    def may_pass(self) -> bool:
        return self.status is None or self.status in (408, 409, 429) or self.status >= 500


class Transport:
    def __init__(self, server: Server, *, timeout: float, retries: int) -> None:
        self._server = server
        self._retries = retries
        self._quirks = Cache("server-quirks")
        self._refused: dict[str, frozenset[str]] = {}
        self._lock = threading.Lock()
        self._api = openai.OpenAI(
            base_url=server.url,
            # Left empty, the library would send OPENAI_API_KEY, which may belong to another server.
            api_key=server.key or "none",
            timeout=openai.Timeout(timeout, connect=min(timeout, 10)),
            max_retries=0,
            http_client=openai.DefaultHttpxClient(follow_redirects=False),
        )

    def complete(self, request: Request) -> Completion:
        failures = 0
        while True:
            refused = self._refusals(request.model)
            body = _body(request, refused)
            try:
                completion = self._post(body)
            except _Fault as fault:
                if parameter := _refused_parameter(fault, body):
                    self._refusals(request.model, parameter)
                    continue
                failures += 1
                if not fault.may_pass or failures > self._retries:
                    raise self._error(fault, failures) from None
                time.sleep(_pause(fault, failures))
            else:
                # Only a change that worked is kept for later runs.
                if refused:
                    self._quirks.put(self._quirk_key(request.model), " ".join(sorted(refused)))
                return completion

    def _quirk_key(self, model: str) -> str:
        return f"{self._server.name} {model}"

    def _refusals(self, model: str, *more: str) -> frozenset[str]:
        with self._lock:
            if model not in self._refused:
                self._refused[model] = frozenset((self._quirks.get(self._quirk_key(model)) or "").split())
            self._refused[model] |= set(more)
            return self._refused[model]

    def _post(self, body: dict[str, Any]) -> Completion:
        try:
            raw = self._api.chat.completions.with_raw_response.create(**body).text
        except openai.APIStatusError as error:
            response = error.response
            raise _Fault(response.text, error.status_code, response.headers.get("retry-after", "")) from None
        except openai.APIError as error:
            raise _Fault(f"{error} {error.__cause__ or ''}") from None
        try:
            reply = _Body.model_validate_json(raw)
        except ValidationError:
            raise _Fault(f"not a chat completion: {raw}") from None
        if reply.error or not reply.choices:
            raise _Fault(json.dumps(reply.error) if reply.error else "a reply without choices")
        choice = reply.choices[0]
        if choice.finish_reason == "error":
            raise _Fault("the reply broke off with an error")
        content = self._server.redact(choice.message.content or "")
        return Completion(content, choice.finish_reason or "", reply.usage.tokens() if reply.usage else None)

    def _error(self, fault: _Fault, attempts: int) -> GitclaimsError:
        detail = one_line(self._server.redact(fault.detail))[:300]
        status = f"HTTP {fault.status}: " if fault.status else ""
        tries = f" after {attempts} attempts" if attempts > 1 else ""
        return GitclaimsError(
            f"the model server at {self._server.name} failed{tries}: {status}{detail}",
            remedy=_REMEDIES.get(fault.status or 0, "Check the server, then run it again: earlier replies are cached."),
        )


def _body(request: Request, refused: frozenset[str]) -> dict[str, Any]:
    (_, system), *examples = messages_of(request.system)
    body = dict[str, Any](model=request.model)
    if request.schema is not None and "json_schema" not in refused:
        schema = {"name": request.schema_name, "strict": True, "schema": request.schema}
        body["response_format"] = {"type": "json_schema", "json_schema": schema}
    elif request.schema is not None:
        system += f"\n\nReply with one JSON object that fits this schema:\n{json.dumps(request.schema)}"
        if "json_object" not in refused:
            body["response_format"] = {"type": "json_object"}
    limit = "max_completion_tokens" if "max_tokens" in refused else "max_tokens"
    optional = {limit: request.max_tokens, "temperature": request.temperature, "seed": request.seed}
    body |= {name: value for name, value in optional.items() if name not in refused}
    messages = [("system", system), *examples, ("user", request.user)]
    return body | {"messages": [{"role": role, "content": content} for role, content in messages]}


def _refused_parameter(fault: _Fault, body: dict[str, Any]) -> str | None:
    if fault.status not in (400, 422):
        return None
    sent = {*body, body.get("response_format", {}).get("type")}
    detail = fault.detail.lower()
    return next((name for name, words in _REFUSABLE.items() if name in sent and any(w in detail for w in words)), None)


def _pause(fault: _Fault, failures: int) -> float:
    try:
        wanted = float(fault.retry_after)
    except ValueError:
        wanted = FIRST_PAUSE * 2 ** (failures - 1) * random.uniform(0.75, 1.25)
    return max(0.0, min(wanted, LONGEST_PAUSE))
