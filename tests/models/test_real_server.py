"""Against llama.cpp and a 135M model. It is too small to be right, so these test the protocol and the guarantees."""

import os
from uuid import uuid4

import pytest
from pydantic import BaseModel

from gitclaims.errors import GitclaimsError
from gitclaims.models.client import connect
from gitclaims.models.extractor import extract
from gitclaims.models.judge import judge_of
from gitclaims.models.replies import BadReply
from gitclaims.store.config import parse_config
from gitclaims.workflow.compare import default_reader

URL = os.environ.get("GITCLAIMS_TEST_SERVER")
pytestmark = pytest.mark.skipif(not URL, reason="no model server: run `python scripts/llama_server.py -- pytest`")


class Answer(BaseModel):
    city: str
    is_large: bool


@pytest.fixture
def client(monkeypatch):
    # The server ignores the name, and a new one keeps earlier runs' replies out.
    name = uuid4().hex
    for variable, value in {"OPENAI_BASE_URL": URL, "GITCLAIMS_MODEL": name, "JUDGE_MODEL": name}.items():
        monkeypatch.setenv(variable, value)
    return connect(
        parse_config(f"models: {{thinking_tokens: 0}}\nprices: {{{name}: {{input: 1, output: 2}}}}".encode())
    )


def test_a_schema_is_followed_metered_and_cached(client):
    first, again = (client.ask("editor", "Reply in JSON.", "Name the capital of France.", Answer) for _ in range(2))
    assert first == again
    assert "Paris" in first.city
    usage = client.meter.total
    assert (usage.calls, usage.cached) == (1, 1)
    assert usage.cost * 1_000_000 == usage.prompt_tokens + 2 * usage.completion_tokens > 0


def test_a_reply_that_runs_out_of_room_is_refused(client):
    with pytest.raises(BadReply, match="cut off"):
        client.text("editor", "You tell stories.", "Tell a long story.", max_tokens=3)


def test_a_prompt_beyond_the_context_is_an_error(client):
    with pytest.raises(GitclaimsError, match="context"):
        client.text("editor", "Be brief.", "word " * 20_000)


def test_a_judge_answers_with_a_reason(client):
    assert judge_of(client).meets("It is one sentence long.", "The desk sells maps.").note


def test_an_extracted_claim_is_in_the_text_and_has_a_form(client):
    text = "Refunds may take ten days. We never sell your address."
    claims = extract(client, default_reader(), text, "markdown")
    assert claims
    assert all(claim.span in text and claim.canonical and claim.stance for claim in claims)


def test_a_golden_suite_runs_end_to_end(client, project):
    project.write(
        "goldens/mine.yaml",
        "kind: golden-matcher\ncases:\n  - {id: one, existing: [Owners can delete projects.],"
        " candidate: Owners cannot delete projects., match: 0, stance: denies}\n",
    )
    card = project.ok("golden", "run", "mine", "--format", "json").json
    assert (card["total"], card["usage"]["calls"], card["usage"]["cost"]) == (1, 1, "unknown")
    assert (project.root / card["scorecard"]).is_file()
