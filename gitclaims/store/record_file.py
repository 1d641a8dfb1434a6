"""A frozen dataclass as a strict YAML file, so that a record is declared once."""

from dataclasses import MISSING, fields
from functools import cache
from typing import Any, TypeVar, cast, get_type_hints

from pydantic import Field, create_model

from gitclaims.store import yamlfile
from gitclaims.store.yamlfile import Format, Strict, Strings

Record = TypeVar("Record")


def load_record(kind: type[Record], data: bytes | str, path: str) -> Record:
    file = yamlfile.load(data, _model_of(cast(Any, kind)), path)
    return kind(**{name: value for name, value in file if name != "format"})


def dump_record(record: object) -> bytes:
    return yamlfile.dump(record_fields(record)).encode("utf-8", "backslashreplace")


def record_fields(record: object) -> dict[str, Any]:
    """What the file holds, as JSON would carry it."""
    file = _model_of(cast(Any, type(record))).model_construct(**vars(record))
    return file.model_dump(mode="json", exclude_none=True, by_alias=True)


@cache
def _model_of(kind: Any) -> type[Strict]:
    types = {key: Strings if hint == tuple[str, ...] else hint for key, hint in get_type_hints(kind).items()}
    declared: dict[str, Any] = {
        field.name: (
            types[field.name],
            Field(... if field.default is MISSING else field.default, alias=field.metadata.get("key")),
        )
        for field in fields(kind)
    }
    return create_model(kind.__name__, __base__=Strict, format=(Format, 1), **declared)
