import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator
from support.repos import STATUS, cli

from gitclaims.store.schemas import NAMES, schema

ROOT = Path(__file__).parents[2]


def accepts(name, source):
    return Draft202012Validator(schema(name)).is_valid(yaml.safe_load(source))


@pytest.mark.parametrize("name", NAMES)
def test_the_committed_schemas_are_current(name):
    Draft202012Validator.check_schema(printed := cli("schema", name).json)
    assert json.loads((ROOT / "schemas" / f"{name}.json").read_text()) == printed, "run: python scripts/generate.py"


def test_they_accept_real_files_and_refuse_mistakes(hooked):
    assert accepts("status", STATUS)
    assert not accepts("status", STATUS.replace("asserted", "frozen"))
    assert not accepts("status", STATUS.replace("span:", "spam:"))
    assert accepts("config", hooked.read(".gitclaims.yaml"))
    assert accepts("config", "on_review: warn")
    assert not accepts("config", "policy: {approver: 1}")
    assert not accepts("suite", "kind: golden-drift\ncases: [{id: a, excerpt: x, expected: y}]")


@pytest.mark.parametrize("suite", sorted((ROOT / "goldens").glob("*.yaml")), ids=lambda path: path.name)
def test_the_projects_suites_are_valid(suite):
    assert accepts("suite", suite.read_text(encoding="utf-8"))
