"""The loop with an editor and a judge behind a server. The replies are scripted faults."""

import pytest
import yaml
from support.editing import STATUS_FILE, TIDIED, candidate, propose, stopping
from support.repos import DRIFT, PIN, REWORDED, STATUS, TEXT
from support.server import asked, completion, refusal

GENERATE = ("propose", "a.md", "--intent", "Tighten", "--format", "json")
JUDGE = {"JUDGE_MODEL": "judge"}
BOUNDED = "Refunds take at least ten days."


def test_a_drifting_editor_is_told_and_then_salvaged(pinned, server):
    server.says({"edits": [{"passage": 1, "text": "Send the parcel to our depot."}, {"passage": 2, "text": DRIFT}]})
    ran = pinned.ok(*GENERATE)
    assert pinned.git("show", f"{ran.json['branch']}:a.md") == TIDIED.strip()
    assert "may → will" in asked(server.requests[1]) and "model calls: 2" in ran.err


@pytest.mark.parametrize(
    "reply", [completion("{", finish="length"), completion(""), refusal(500, "Down"), TEXT[:60] + "[Rest as before]"]
)
def test_a_bad_reply_makes_no_branch(pinned, server, reply):
    server.says(reply)
    assert pinned.cli(*GENERATE).code == 2
    assert pinned.git("branch", "--list", "claims/*") == ""


def test_passes_report_their_stop(pinned, server):
    server.says({"weakness": "", "intent": "Commas", "section": "", "stop_condition_met": False, "polish_only": True})
    ran = pinned.ok("propose", "a.md", "--passes", "3", "--format", "json")
    assert (ran.json["stopped"], ran.json["id"]) == ("polish only", None)


def test_a_judge_raises_a_review_and_its_notes_outlive_a_rejection(pinned, server, monkeypatch):
    monkeypatch.setenv("JUDGE_MODEL", "judge")
    server.says({"note": "It reads as less sure.", "ok": False})
    ran = propose(pinned, TEXT.replace(PIN, REWORDED))
    assert (ran.code, stopping(ran)) == (3, {"preservation tests": "review", "direction": "review"})
    pinned.ok("reject", ran.json["id"], "--reason", "As the judge says")
    assert "It reads as less sure." in pinned.read(ran.json["report"])


@pytest.mark.parametrize(
    ("allowed", "wording", "code"),
    [
        (True, "Refunds take ten days.", 0),
        (False, "Refunds take ten days.", 3),
        (True, "Refunds take at least six days.", 1),
    ],
)
def test_a_judge_clears_a_review_only_where_the_policy_allows(pinned, server, allowed, wording, code):
    pinned.write("a.md", TEXT.replace(PIN, BOUNDED))
    pinned.write(STATUS_FILE, STATUS.replace(PIN, BOUNDED))
    pinned.write(".gitclaims.yaml", f"format: 1\npolicy:\n  judge_clears_review: {allowed}\n")
    start = pinned.commit()
    server.says({"note": "Close enough.", "ok": True})

    assert pinned.cli("accept", candidate(pinned, TEXT.replace(PIN, wording)), env=JUDGE).code == code

    records = [yaml.safe_load(file.read_text()) for file in pinned.root.glob("ledgers/a.md/approvals/*")]
    assert [record["by"] for record in records] == ["judge (judge model)"] * (code == 0)
    if code == 0:
        pinned.ok("audit", f"{start}..HEAD")
