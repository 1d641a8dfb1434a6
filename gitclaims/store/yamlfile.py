"""Strict YAML into pydantic models, with errors that name the line, and YAML out."""

import difflib
import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, TypeVar, get_args

import yaml
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from gitclaims.errors import GitclaimsError
from gitclaims.store import yaml_tree
from gitclaims.store.text import decode

Model = TypeVar("Model", bound=BaseModel)


class Strict(BaseModel):
    """The base of every file's model. Building is deferred, since a commit reads few of them."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


def _known_format(number: int) -> int:
    if number != 1:
        raise ValueError(f"must be 1, not {number}")
    return number


def _lower(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _listed(value: object) -> object:
    return () if value is None else (value,) if isinstance(value, str) else value


Format = Annotated[int, AfterValidator(_known_format), Field(json_schema_extra={"const": 1})]
AnyCase = BeforeValidator(_lower)
Strings = Annotated[tuple[str, ...], BeforeValidator(_listed, json_schema_input_type=tuple[str, ...] | str)]


def load(data: bytes | str, model: type[Model], path: str) -> Model:
    """Every scalar reaches the model as a string, which it converts where a field has another type."""
    return validate(parse(data, path), model, path)


def parse(data: bytes | str, path: str) -> yaml_tree.Node:
    tree = yaml_tree.parse(data if isinstance(data, str) else decode(data, path).text, path)
    # Said before anything else, since a later format's keys would look like mistakes.
    stated = tree.value.get("format") if isinstance(tree.value, dict) else None
    if stated and isinstance(stated.value, str) and re.fullmatch("[2-9]|[1-9][0-9]+", stated.value):
        problem = f"this file has format {stated.value}, and this release reads format 1"
        raise GitclaimsError(problem, path=path, line=stated.line, remedy="Please upgrade gitclaims.")
    return tree


def validate(tree: yaml_tree.Node, model: type[Model], path: str) -> Model:
    try:
        return model.model_validate(tree.plain())
    except ValidationError as error:
        # A misspelt key is also a missing one, and the spelling is the better clue.
        first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        raise _explain(first, model, path, tree.line_of(first["loc"])) from error


def unknown_key(key: str, known: Iterable[str], path: str, line: int) -> GitclaimsError:
    names = list(known)
    nearest = difflib.get_close_matches(key.lower(), names, n=2, cutoff=0.5)
    if nearest and difflib.SequenceMatcher(None, key.lower(), nearest[0]).ratio() >= 0.7:
        del nearest[1:]
    remedy = f"Did you mean `{'` or `'.join(nearest)}`?" if nearest else f"Known keys: {', '.join(names)}."
    return GitclaimsError(f"unknown key `{key}`", path=path, line=line, remedy=remedy)


def _explain(error: Any, model: type[BaseModel], path: str, line: int) -> GitclaimsError:
    keys = [step for step in error["loc"] if isinstance(step, str)]
    if error["type"] == "extra_forbidden":
        return unknown_key(keys[-1], _keys_under(model, keys[:-1]), path, line)
    if error["type"] == "missing" and keys:
        return GitclaimsError(f"the key `{keys[-1]}` is missing or empty", path=path, line=line, remedy="Add it.")
    said = error["msg"].removeprefix("Value error, ")
    remedy = "Correct the value."
    if error["type"] in ("model_type", "dict_type"):
        said, remedy = "expected `key: value` lines", "Check the indentation, and the space after each colon."
    elif error["type"] in ("tuple_type", "list_type"):
        said, remedy = "expected a list", "Start each item with `- `."
    elif error["type"] == "string_type":
        said, remedy = "expected text", "Put the whole value in double quotes."
    elif isinstance(error["input"], str) and error["type"] != "value_error":
        said += f", not `{error['input'][:60]}`"
    return GitclaimsError(f"{keys[-1]}: {said}" if keys else said, path=path, line=line, remedy=remedy)


def _keys_under(model: type[BaseModel], keys: list[str]) -> list[str]:
    for key in keys:
        if key in model.model_fields:
            model = next(_models_in(model.model_fields[key].annotation), model)
    return [field.alias or name for name, field in model.model_fields.items()] + [*getattr(model, "also_known", ())]


def _models_in(annotation: object) -> Iterator[type[BaseModel]]:
    for argument in get_args(annotation):
        yield from _models_in(argument)
    if not get_args(annotation) and isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation


class Quoted(str):
    """Text that is written in double quotes, on one line."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: object) -> bool:
        return True


def _represent_text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    # Only double quotes carry YAML's rarer line breaks through unchanged.
    quoted = isinstance(text, Quoted) or re.search("[\r\x85\u2028\u2029]", text)
    style = '"' if quoted else "|" if "\n" in text else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", str.__str__(text), style)


_Dumper.add_representer(str, _represent_text)
_Dumper.add_multi_representer(str, _represent_text)


def dump(value: object) -> str:
    """A model (without its None fields), or plain mappings, sequences and scalars, in the order given."""
    if isinstance(value, BaseModel):
        value = value.model_dump(mode="json", exclude_none=True, by_alias=True)
    return yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**31 - 1)
