"""What a trial sends to a server, and what it does about faults."""

import json

from support.editing import TIDIED
from support.repos import PIN
from support.server import asked, completion, refusal, schema_of
from support.trials import load, run_side_loaded

ONE_PASS = ("trial", "run", "a.md", "--passes", "1")


def test_three_repeats_are_three_calls_and_none_on_a_rerun(pinned, server):
    pinned.write(".gitclaims.yaml", "prices:\n  writer: {input: 1, output: 10}\n")
    server.says(TIDIED)
    command = (*ONE_PASS, "--arm", "baseline", "--repeats", "3", "--format", "json")
    assert float(pinned.ok(*command).json["arms"][0]["effort"]["cost"]) == 0.006
    assert len({request["seed"] for request in server.requests}) == 3
    pinned.ok(*command)
    assert len(server.requests) == 3


def test_only_the_baseline_goes_without_the_ledger(pinned, server):
    server.says(TIDIED, TIDIED, {"edits": [{"passage": 1, "text": "Send the parcel to our depot."}]})
    arms = pinned.ok(*ONE_PASS, "--format", "json").json["arms"]
    assert [asked(request).count(PIN) for request in server.requests] == [1, 2, 2]
    assert "</claims>\n<document>" in asked(server.requests[1])
    assert [(arm["edits"], arm["effort"]["cost"]) for arm in arms] == [({"kept": 1}, None)] * 3


def test_each_pass_edits_the_last_and_a_failure_loses_only_its_own(pinned, server):
    command = ("trial", "run", "a.md", "--arm", "baseline", "--passes", "2")
    server.says(TIDIED, refusal(500, "Down"))
    assert pinned.cli(*command).code == 2
    server.requests.clear()
    server.says(completion(TIDIED[:20], finish="length"), TIDIED)
    pinned.ok(*command)
    assert [("our depot" in asked(request)) for request in server.requests] == [True, True]
    assert pinned.read("trials/a/passes/baseline/repeat-1/pass-2.md") == TIDIED


def test_the_judge_scores_blind_and_is_named(pinned, server):
    run_side_loaded(pinned)
    server.says({})
    assert pinned.cli("trial", "score", "a", env={"JUDGE_MODEL": "judge"}).code == 2

    claim = {"preservation": "minor drift", "auditability": "unclear"}
    whole = {"local_quality": "better", "voice_preservation": "neutral"}
    whole |= {"generic_smoothing": "mild", "ontology_pressure": "none"}
    server.says(lambda request: claim if schema_of(request) == "ClaimMarks" else whole)
    assert pinned.cli("trial", "score", "a", env={"JUDGE_MODEL": "judge"}).code == 0

    score = load(pinned, "trials/a/scorecard.yaml")["passes"][0]["score"]
    assert (score["scorer"], score["generic_smoothing"]) == ({"kind": "model", "name": "judge"}, "mild")
    assert not any(arm in json.dumps(server.requests) for arm in ("baseline", "prompted", "stateful"))
