"""Reads what a model wrote. A server's promise to follow a schema is never trusted."""

import json
import re
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from gitclaims.errors import GitclaimsError

Shape = TypeVar("Shape", bound=BaseModel)
_END_OF_THOUGHT = "</think>"


class BadReply(GitclaimsError):
    """The server answered, but the answer cannot be used. Such a reply is never cached."""

    def __init__(self, problem: str, *, remedy: str = "Try again, or use a stronger model.") -> None:
        super().__init__(problem, remedy=remedy)


def without_thinking(content: str, prompt: str) -> str:
    """Drop a reasoning model's thoughts. Chat templates often open the tag themselves, so only its end is sought."""
    opened = content.lstrip().startswith("<think>")
    if _END_OF_THOUGHT not in content:
        return "" if opened else content
    if _END_OF_THOUGHT in prompt:
        # The user's own text mentions the tag, so the reply may too.
        return content.partition(_END_OF_THOUGHT)[2] if opened else content
    return content.rpartition(_END_OF_THOUGHT)[2]


def parse(content: str, shape: type[Shape]) -> Shape:
    """The one JSON object in a reply, whatever fence or chatter surrounds it."""
    fitting, problem = [], "it holds no JSON object"
    for found in _objects(content):
        try:
            fitting.append(shape.model_validate(found))
        except ValidationError as error:
            first = error.errors()[0]
            problem = f"{'.'.join(map(str, first['loc']))}: {first['msg'].lower()}"
    if not fitting:
        raise BadReply(f"the model's reply is not what was asked for ({problem})")
    if any(other != fitting[0] for other in fitting):
        raise BadReply("the model's reply holds several answers that differ")
    return fitting[0]


def _objects(content: str) -> list[object]:
    decoder, found, position = json.JSONDecoder(strict=False), [], 0
    while (position := content.find("{", position)) >= 0:
        try:
            value, position = decoder.raw_decode(content, position)
        except (ValueError, RecursionError):
            position += 1
        else:
            found.append(value)
    return found


def strict_schema(shape: type[BaseModel]) -> dict[str, Any]:
    """The shape as OpenAI's strict mode wants it: every property required, and no others."""

    def tighten(node: dict[str, Any]) -> dict[str, Any]:
        node = {key: value for key, value in node.items() if key not in ("title", "default")}
        for key in {"properties", "$defs"} & node.keys():
            node[key] = {name: tighten(child) for name, child in node[key].items()}
        if "items" in node:
            node["items"] = tighten(node["items"])
        if "anyOf" in node:
            node["anyOf"] = [tighten(child) for child in node["anyOf"]]
        if "properties" in node:
            node |= {"required": list(node["properties"]), "additionalProperties": False}
        return node

    return tighten(shape.model_json_schema())


def one_line(text: str) -> str:
    """A model's words on one line, without control characters or halves of a surrogate pair."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text).split())
