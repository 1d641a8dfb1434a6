"""A chat request and its answer, apart from any library that carries them."""

from dataclasses import dataclass
from typing import Any

from gitclaims.models.meter import Tokens
from gitclaims.models.replies import BadReply, without_thinking


@dataclass(frozen=True)
class Request:
    model: str
    system: str
    user: str
    max_tokens: int
    temperature: float
    seed: int
    schema_name: str = ""
    schema: dict[str, Any] | None = None

    @property
    def at_most(self) -> Tokens:
        """A generous estimate: English takes about four bytes a token."""
        return Tokens(len(f"{self.system}{self.user}{self.schema or ''}".encode()) // 2, self.max_tokens)


@dataclass(frozen=True)
class Completion:
    content: str
    finish_reason: str
    tokens: Tokens | None

    def answer_to(self, request: Request) -> str:
        """The reply's text, provided that the model read all of the request and finished its answer."""
        if self.finish_reason == "length":
            raise BadReply(
                f'the reply of {request.model} was cut off (finish_reason "length")',
                remedy="Raise the server's context size, or the profile's thinking_tokens.",
            )
        if self.finish_reason == "content_filter":
            raise BadReply(f"the server's content filter stopped the reply of {request.model}")
        # Some servers drop what does not fit and say nothing. A word is at least one token.
        words = len(request.system.split()) + len(request.user.split())
        if self.tokens and self.tokens.prompt < 0.6 * words:
            raise BadReply(
                f"the server truncated the prompt: it read {self.tokens.prompt} tokens of {words} words",
                remedy="Raise the server's context size.",
            )
        answer = without_thinking(self.content, request.user)
        if not answer.strip():
            raise BadReply(f"the reply of {request.model} is empty")
        return answer
