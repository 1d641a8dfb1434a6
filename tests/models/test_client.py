import threading
from decimal import Decimal

import pytest
from pydantic import BaseModel
from support.server import KEY, Raw, ScriptedServer, completion, refusal

from gitclaims.errors import GitclaimsError
from gitclaims.models.replies import BadReply

PRICES = {"writer": {"input": "0.10", "output": "0.30", "cached_input": "0.01"}}


class Answer(BaseModel):
    ok: bool


def ask(client, question="Is the gate shut?", **options):
    return client.ask("editor", "Answer in JSON.", question, Answer, **options).ok


@pytest.mark.parametrize(
    ("content", "ok"),
    [
        ('{"ok": true}', True),
        ('Maybe {"ok":true}</think>{"ok":false}', False),
        ('<think>{"ok":false}</think>\n```json\n{"ok": true}\n```', True),
        ('With {braces} before it: {"ok": false}. Hope that helps.', False),
    ],
)
def test_the_answer_is_found_after_thoughts_and_inside_chatter(server, content, ok):
    server.says(content)
    assert ask(server.client()) is ok


@pytest.mark.parametrize(
    ("reply", "problem"),
    [
        ("{}", "ok: field required"),
        ('{"ok": "perhaps"}', "valid boolean"),
        ("Yes.", "no JSON object"),
        ('{"ok": true} or {"ok": false}', "several answers"),
        ('<think>{"ok": true}', "empty"),
        ("", "empty"),
        (completion(None), "empty"),
        (completion({"ok": True}, finish="length"), "cut off"),
        (completion({"ok": True}, finish="content_filter"), "content filter"),
        (completion({"ok": True}, usage={"prompt_tokens": 9, "completion_tokens": 5}), "truncated the prompt"),
    ],
)
def test_an_unusable_reply_is_an_error_that_is_paid_for_and_not_cached(server, reply, problem):
    server.says(reply, {"ok": False})
    client = server.client()
    with pytest.raises(BadReply, match=problem):
        ask(client, "Is the gate shut? " * 20)
    assert ask(client, "Is the gate shut? " * 20) is False
    assert client.meter.total.calls == 2


def test_a_text_that_mentions_the_thinking_tag_survives(server):
    server.says("Models end thoughts with </think>, as a rule.")
    assert server.client().text("editor", "Edit.", "On </think>.") == "Models end thoughts with </think>, as a rule."


@pytest.mark.parametrize(
    ("parameter", "gone", "instead"),
    [
        ("json_schema", "json_schema", "json_object"),
        ("max_tokens", "'max_tokens'", "max_completion_tokens"),
        ("temperature", "temperature", "seed"),
    ],
)
def test_a_refused_parameter_is_adapted_once_and_remembered_by_later_runs(server, parameter, gone, instead):
    server.says(lambda sent: refusal(400, f"Unsupported: {parameter}") if gone in str(sent) else {"ok": True})
    assert ask(server.client())
    assert ask(server.client(), "And the door?")
    assert [gone in str(sent) for sent in server.requests] == [True, False, False]
    assert instead in str(server.requests[-1])


def test_without_any_response_format_the_schema_goes_in_the_prompt(server):
    server.says(lambda sent: refusal(400, "no response_format") if "response_format" in sent else {"ok": True})
    assert ask(server.client())
    assert '"required": ["ok"]' in server.requests[-1]["messages"][0]["content"]


def test_an_adaptation_that_did_not_help_is_not_remembered(server):
    server.says(refusal(400, "max_tokens is too much"), refusal(400, "no such model"), {"ok": True})
    with pytest.raises(GitclaimsError, match="no such model"):
        ask(server.client())
    ask(server.client())
    assert "max_tokens" in server.requests[-1]


@pytest.mark.parametrize(
    "fault",
    [
        refusal(429, "slow down"),
        refusal(503, "loading"),
        Raw(200, {"error": {"message": "upstream failed"}}),
        Raw(200, {"choices": []}),
        Raw(200, "<html>Sign in</html>"),
    ],
)
def test_passing_faults_are_retried_a_bounded_number_of_times(server, fault):
    server.says(fault, fault, {"ok": True}, fault)
    assert ask(server.client(retries=2))
    with pytest.raises(GitclaimsError, match="after 3 attempts"):
        ask(server.client(retries=2), "And the door?")
    assert len(server.requests) == 6


def test_a_wrong_key_is_not_retried_and_never_shown(server):
    server.says(refusal(401, f"Incorrect key {KEY}\x1b[31m"))
    with pytest.raises(GitclaimsError, match="Check the API key") as caught:
        ask(server.client())
    assert len(server.requests) == 1
    assert KEY not in str(caught.value)
    assert "\x1b" not in str(caught.value)


def test_an_echoed_key_reaches_neither_the_caller_nor_the_cache(server, monkeypatch, tmp_path):
    monkeypatch.setenv("GITCLAIMS_CACHE", str(tmp_path))
    server.says(f"Your key is {KEY}.")
    assert server.client().text("editor", "Edit.", "Text.") == "Your key is [key]."
    (entry,) = (file for file in tmp_path.rglob("*") if file.is_file())
    assert KEY not in entry.read_text()


def test_a_redirect_is_not_followed(server):
    elsewhere = ScriptedServer()
    server.says(Raw(307, "", {"Location": f"{elsewhere.url}/chat/completions"}))
    with pytest.raises(GitclaimsError, match="HTTP 307"):
        ask(server.client())
    elsewhere.close()
    assert not elsewhere.requests


def test_a_server_that_is_down_is_named(server):
    server.close()
    with pytest.raises(GitclaimsError, match=server.url):
        ask(server.client(retries=0))


def test_three_repeats_are_three_calls_and_none_on_a_rerun(server):
    server.says("one", "two", "three", "four")
    for client in (server.client(), server.client()):
        assert [client.text("editor", "Edit.", "Text.", sample=n) for n in range(3)] == ["one", "two", "three"]
    assert len({sent["seed"] for sent in server.requests}) == len(server.requests) == 3
    assert (client.meter.total.calls, client.meter.total.cached, client.meter.total.cost) == (0, 3, 0)
    assert client.salted("repeat-2").text("editor", "Edit.", "Text.") == "four"


def test_cost_is_exact_and_counts_the_servers_cached_tokens(server):
    usage = {"prompt_tokens": 1000, "completion_tokens": 100, "prompt_tokens_details": {"cached_tokens": 400}}
    server.says(completion({"ok": True}, usage=usage))
    client = server.client(prices=PRICES)
    for sample in range(3):
        ask(client, sample=sample)
    assert client.meter.total.cost == Decimal("0.000282")


@pytest.mark.parametrize(
    ("usage", "prices"),
    [
        (None, PRICES),
        ({"prompt_tokens": 0, "completion_tokens": 0}, PRICES),
        ({"prompt_tokens": 50, "completion_tokens": 5}, {}),
    ],
)
def test_without_counts_or_a_price_the_cost_is_unknown(server, usage, prices):
    server.says(completion({"ok": True}, usage=usage))
    client = server.client(prices=prices)
    assert ask(client)
    assert client.meter.total.cost is None
    assert str(client.meter.total).endswith("cost unknown")


@pytest.mark.parametrize("usage", [{"prompt_tokens": 10, "completion_tokens": 100}, None])
def test_calls_in_flight_together_cannot_pass_the_cap(server, usage):
    server.says(completion({"ok": True}, usage=usage))
    prices = {"writer": {"input": 0, "output": 10_000}}
    client = server.client(prices=prices, max_cost="3.5", concurrency=8, thinking_tokens=0)
    with pytest.raises(GitclaimsError, match="spending cap"):
        client.map(lambda sample: ask(client, sample=sample, max_tokens=100), range(20), "Asking")
    assert len(server.requests) == 3


def test_a_cap_without_a_price_sends_nothing(server):
    with pytest.raises(GitclaimsError, match="writer has no price"):
        ask(server.client(max_cost=1))
    assert not server.requests


def test_concurrency_is_used_and_bounded_even_when_work_is_nested(server):
    together, active, peaks = threading.Barrier(2, timeout=30), [], []

    def reply(sent):
        active.append(sent)
        peaks.append(len(active))
        together.wait()
        active.pop()
        return sent["messages"][1]["content"]

    server.says(reply)
    client = server.client(concurrency=2)

    def row(letter):
        return client.map(lambda digit: client.text("editor", "Echo.", letter + digit), "12", "Inner")

    assert client.map(row, "ab", "Outer") == [["a1", "a2"], ["b1", "b2"]]
    assert max(peaks) == 2
