from support.editing import STATUS_FILE, TIDIED, branch_with, candidate
from support.repos import DRIFT, PIN, TEXT


def test_a_fresh_clone_has_the_whole_candidate_and_the_reason(hooked, tmp_path):
    drifted = TEXT.replace(PIN, DRIFT)
    id_ = candidate(hooked, drifted, intent="Sound confident")
    hooked.ok("reject", id_, "--reason", "We cannot promise that")
    assert (hooked.read("a.md"), hooked.git("branch", "--list", "claims/*")) == (TEXT, "")

    clone = hooked.clone(tmp_path / "clone", "--depth=1")
    folder = f"ledgers/a.md/candidates/{id_}"
    assert clone.read(f"{folder}/text.md") == drifted
    assert "Decision: reject" in clone.read(f"{folder}/verification.md")
    shown = clone.ok("log", "a.md").out
    assert all(words in shown for words in ("rejected", "Sound confident", "We cannot promise that", "may → will"))
    assert clone.cli("accept", id_).code == 2
    clone.git("apply", f"{folder}/candidate.patch")
    assert clone.read("a.md") == drifted


def test_a_reason_is_required(pinned):
    assert pinned.cli("reject", candidate(pinned), "--reason", " ").code == 2


def test_a_branch_that_cannot_be_checked_can_be_rejected_and_stays_unmerged(pinned):
    branch_with(pinned, "topic", {"a.md": TIDIED, STATUS_FILE: "claim_ledger: [\n"})
    ran = pinned.ok("reject", "topic", "--reason", "It breaks the ledger", "--format", "json")
    assert ran.json["verdict"] == "not checked"
    assert "claim_ledger: [" in pinned.read(f"ledgers/a.md/candidates/{ran.json['id']}/candidate.patch")
    assert pinned.git("branch", "--no-merged") == "topic"


def test_log_is_newest_first_and_includes_squashed_candidates(pinned):
    assert pinned.ok("log", "--format", "json").json["edits"] == []
    rejected, squashed = candidate(pinned, intent="Zero"), candidate(pinned, intent="Also")
    pinned.ok("reject", rejected, "--reason", "No")
    pinned.git("merge", "--squash", f"claims/{squashed}")
    pinned.commit()
    edits = pinned.ok("log", "--format", "json").json["edits"]
    assert [(edit["id"], edit["decision"]) for edit in edits] == [(squashed, "merged"), (rejected, "rejected")]
    assert squashed not in pinned.ok("status").out
    assert "already on main" in pinned.cli("accept", squashed).err
    assert pinned.cli("log", "b.md").code == 2
