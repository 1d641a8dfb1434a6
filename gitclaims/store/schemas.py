"""JSON Schemas for the files that people type, made from the models that read them."""

from typing import Any

from gitclaims.store.config import Config, Policy
from gitclaims.store.status import StatusFile
from gitclaims.store.suites import SUITES

NAMES = ("status", "config", "suite")
Schema = dict[str, Any]


def schema(name: str) -> Schema:
    made = {"status": _status, "config": _config, "suite": _suite}[name]()
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **made, "title": f"gitclaims {name} file"}


def _status() -> Schema:
    made = StatusFile.model_json_schema()
    claim = made["$defs"]["ClaimEntry"]
    # An editor's YAML reads `id: 12` as a number, and cannot know which further fields are declared.
    claim["properties"]["id"]["type"] = ["string", "number"]
    claim["additionalProperties"] = {"type": ["string", "number", "boolean", "null"]}
    return made


def _config() -> Schema:
    made = Config.model_json_schema()
    made["properties"] |= Policy.model_json_schema()["properties"]
    return made


def _suite() -> Schema:
    definitions: Schema = {}
    for kind, model in SUITES.items():
        made = model.model_json_schema()
        made["properties"]["kind"] = {"const": kind}
        definitions |= made.pop("$defs") | {kind: made}
    return {"$defs": definitions, "oneOf": [{"$ref": f"#/$defs/{kind}"} for kind in SUITES]}
