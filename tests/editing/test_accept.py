import pytest
import yaml
from support.editing import (
    STATUS_FILE,
    TIDIED,
    branch_with,
    candidate,
    ledger_candidate,
    stopping,
    with_claim,
    with_span,
)
from support.keys import new_key
from support.repos import DRIFT, PIN, STATUS, TEXT

ADDITION = TEXT + "\nA 2023 audit of 40 shops confirmed this.\n"


def test_one_merge_commit_with_the_record_and_trailers(hooked):
    id_ = candidate(hooked)
    before, tip = hooked.git("rev-parse", "main", f"claims/{id_}").split()
    hooked.write("notes.txt", "staged\n")
    hooked.git("add", "notes.txt")

    ran = hooked.ok("accept", id_, "--reason", "Reads better", "--format", "json")

    assert hooked.git("log", "-1", "--format=%H %P").split() == [ran.json["commit"], before, tip]
    assert f"Claims-Candidate: {id_}" in hooked.git("log", "-1", "--format=%(trailers)")
    decision = yaml.safe_load(hooked.read(f"ledgers/a.md/candidates/{id_}/decision.yaml"))
    assert (decision["decision"], decision["reason"], decision["verdict"]) == ("accepted", "Reads better", "pass")
    assert hooked.read("a.md") == TIDIED
    assert hooked.git("status", "--porcelain") == "A  notes.txt"
    assert hooked.git("branch", "--list", "claims/*") == ""
    assert "already accepted" in hooked.ok("accept", id_).out
    assert hooked.cli("reject", id_, "--reason", "No").code == 2


@pytest.mark.parametrize("options", [(), ("--reviewed", "--reason", "Fine by me")])
def test_a_drift_is_refused(pinned, options):
    id_, before = candidate(pinned, TEXT.replace(PIN, DRIFT)), pinned.git("rev-parse", "main")
    ran = pinned.cli("accept", id_, *options)
    assert ran.code == 1 and "may → will" in ran.out
    assert pinned.git("rev-parse", "main") == before


def test_a_stored_report_is_not_trusted(pinned):
    id_ = candidate(pinned)
    pinned.git("switch", "-q", f"claims/{id_}")
    pinned.edit("a.md", PIN, DRIFT)
    pinned.commit()
    assert pinned.cli("accept", id_).code == 1


def test_a_doubt_outside_the_claims_needs_a_person(pinned):
    id_ = candidate(pinned, ADDITION)
    assert pinned.cli("accept", id_).code == 3
    pinned.ok("accept", id_, "--reviewed", "--reason", "The audit is on file")
    (edit,) = pinned.ok("log", "--format", "json").json["edits"]
    assert edit["verdict"] == "review" and "2023 audit" in edit["findings"][0]


def test_reviewed_is_no_approval_of_a_ledger_change(pinned):
    assert pinned.cli("accept", ledger_candidate(pinned, with_span(DRIFT)), "--reviewed", "-m", "Fine").code == 3


def test_the_merged_tree_is_what_is_judged(pinned):
    first, second = f"{PIN}\n\n## Contact", f"by email.\n\n{PIN}\n"
    twice = TEXT.replace("by email.\n", second)
    pinned.write("a.md", twice)
    pinned.commit()
    ids = [candidate(pinned, twice.replace(first, "## Contact")), candidate(pinned, TEXT)]
    pinned.ok("accept", ids[0])
    assert pinned.cli("accept", ids[1]).code == 1


def test_ledgers_merge_by_id(pinned):
    pinned.write(STATUS_FILE, STATUS.replace("  - id: C1", "  # agreed with legal\n  - id: C1"))
    pinned.commit()
    status = pinned.read(STATUS_FILE)
    spans = {"Cdesk": "The desk answers by email.", "Cdepot": "Send the parcel to the depot."}
    for id_ in [ledger_candidate(pinned, with_claim(*claim, status)) for claim in spans.items()]:
        pinned.ok("accept", id_)
    merged = pinned.read(STATUS_FILE)
    assert [claim["id"] for claim in yaml.safe_load(merged)["claim_ledger"]] == ["C1", *spans]
    assert merged.startswith(status)


def test_two_claims_under_one_id_conflict(pinned):
    spans = ("The desk answers by email.", "Send the parcel to the depot.")
    first, second = [ledger_candidate(pinned, with_claim("C2", span)) for span in spans]
    pinned.ok("accept", first)
    ran = pinned.cli("accept", second)
    assert ran.code == 2 and "status.yaml (C2)" in ran.err


def test_a_conflict_in_the_text_changes_nothing(pinned):
    id_ = candidate(pinned)
    pinned.edit("a.md", "the depot", "a depot")
    before = pinned.commit()
    ran = pinned.cli("accept", id_)
    assert ran.code == 2 and "conflicts" in ran.err
    assert (pinned.git("rev-parse", "main"), pinned.git("status", "--porcelain")) == (before, "")


def test_uncommitted_work_in_the_document_stops_it(pinned):
    id_, before = candidate(pinned), pinned.git("rev-parse", "main")
    pinned.git("config", "merge.autoStash", "true")
    pinned.write("a.md", TEXT + "\nMine.\n")
    assert pinned.cli("accept", id_).code == 2
    assert (pinned.git("rev-parse", "main"), pinned.read("a.md")) == (before, TEXT + "\nMine.\n")


def test_the_document_may_be_proposed_as_it_is_on_disk(pinned):
    pinned.write("a.md", TIDIED)
    pinned.ok(
        "accept", pinned.ok("propose", "a.md", "--intent", "Tidy", "--from", "a.md", "--format", "json").json["id"]
    )
    assert (pinned.read("a.md"), pinned.git("status", "--porcelain")) == (TIDIED, "")


def test_a_hand_made_claims_branch_goes_by_the_id_that_is_listed(pinned):
    branch_with(pinned, "claims/mine", {"a.md": TIDIED})
    (listed,) = pinned.ok("status", "--format", "json").json["candidates"]
    pinned.ok("accept", listed["id"])
    assert pinned.git("branch", "--list", "claims/*") == ""


def test_from_the_candidates_own_branch_it_goes_where_it_was_proposed(pinned):
    id_ = candidate(pinned)
    pinned.git("switch", "-q", f"claims/{id_}")
    pinned.ok("accept", id_[:8])
    assert pinned.git("show", "main:a.md") == TIDIED.strip()
    assert pinned.git("status", "--porcelain") == ""


def test_a_target_in_another_work_tree_moves_with_its_files(pinned, tmp_path):
    id_ = candidate(pinned)
    pinned.git("worktree", "add", "-q", "-b", "release", tmp_path / "other")
    pinned.ok("accept", id_, "--into", "release")
    assert ((tmp_path / "other/a.md").read_text(), pinned.read("a.md")) == (TIDIED, TEXT)


def test_commits_are_signed_where_git_is_told_to(pinned, tmp_path):
    signing_key, _ = new_key(tmp_path, "Author")
    for key, value in {"gpg.format": "ssh", "user.signingKey": signing_key, "commit.gpgSign": "yes"}.items():
        pinned.git("config", key, value)
    pinned.ok("accept", candidate(pinned))
    assert "BEGIN SSH SIGNATURE" in pinned.git("cat-file", "commit", "HEAD")


def test_a_hand_made_branch_is_accepted_and_logged(pinned):
    branch_with(pinned, "topic/tidy", {"a.md": TIDIED})
    pinned.ok("accept", "topic/tidy")
    (edit,) = pinned.ok("log", "--format", "json").json["edits"]
    assert (edit["intent"], edit["writer"], edit["decision"]) == ("Reword by hand", "hand-made", "accepted")
    assert pinned.git("branch", "--list", "topic/tidy")
    assert "already accepted" in pinned.ok("accept", "topic/tidy").out


@pytest.mark.parametrize(
    ("files", "code", "checks"),
    [
        ({"a.md": TEXT.replace(PIN, DRIFT)}, 1, {}),
        ({"a.md": TEXT.replace(PIN, DRIFT), STATUS_FILE: with_span(DRIFT)}, 1, {"scope": "fail"}),
        ({"a.md": TIDIED, STATUS_FILE: STATUS + "rubric:\n  primary_goal: Warmth\n"}, 1, {"scope": "fail"}),
        ({"a.md": TIDIED, ".gitclaims.yaml": "format: 1\nignore: [drafts]\n"}, 1, {"scope": "fail"}),
        ({"a.md": TIDIED, "run.sh": "true\n"}, 3, {"scope": "review"}),
    ],
)
def test_a_hand_made_branch_meets_the_same_rules(pinned, files, code, checks):
    branch_with(pinned, "topic", files)
    ran = pinned.cli("accept", "topic", "--format", "json")
    assert (ran.code, stopping(ran), ran.json["decision"]) == (code, checks, None)


def test_an_unknown_id_lists_the_open_ones(pinned):
    id_ = candidate(pinned)
    ran = pinned.cli("accept", "nothing")
    assert ran.code == 2 and id_ in ran.err
