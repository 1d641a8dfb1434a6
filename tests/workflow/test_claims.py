import pytest
from support.repos import DRIFT, PIN, REWORDED, STATUS

from gitclaims import load_ledger

LEDGER = "ledgers/a.md/status.yaml"


def claims(project):
    return {claim.id: claim for claim in load_ledger(project.root / LEDGER).claims}


def test_add_stores_the_sentence_around_a_span_and_needs_no_approval(pinned):
    added = pinned.ok("claim", "add", "a.md", "--span", "answers by email", "--status", "Implied", "--format", "json")
    claim = claims(pinned)[added.json["id"]]
    assert (claim.sentence, claim.status) == ("The desk answers by email.", "implied")
    assert pinned.read(LEDGER).startswith(STATUS)
    assert pinned.cli("check").code == 0


def test_two_branches_choose_different_ids(pinned):
    first = pinned.ok("claim", "add", "a.md", "answers by email", "--format", "json").json["id"]
    pinned.git("reset", "-q", "--hard")
    assert pinned.ok("claim", "add", "a.md", "Send the parcel", "--format", "json").json["id"] != first


@pytest.mark.parametrize(
    "args",
    [
        ["edit", "a.md", "C1", "--test", "The period changes."],
        ["weaken", "a.md", "C1", "--status", "disputed"],
        ["strengthen", "a.md", "C1", "--span", DRIFT],
        ["reanchor", "a.md", "C1", "may take ten days"],
        ["split", "a.md", "C1", "Refunds may take", "ten days"],
        ["retire", "a.md", "C1"],
        ["remove", "a.md", "C1"],
    ],
)
def test_an_edit_passes_only_with_a_reason(pinned, args):
    assert "gitclaims approve a.md C1" in pinned.ok("claim", *args).out
    assert pinned.cli("check").code == 1
    pinned.git("reset", "-q", "--hard")
    ran = pinned.ok("claim", *args, "--reason", "Meant", "--format", "json")
    assert {record["action"] for record in ran.json["approvals"]} == {args[0]}
    assert pinned.cli("check").code == 0


def test_merge_and_split_are_inverses(pinned):
    pinned.edit("a.md", PIN, f"{PIN} Postage is free.")
    pinned.ok("claim", "add", "a.md", "Postage is free.", "--id", "C2")
    pinned.commit()
    pinned.ok("claim", "merge", "a.md", "C1", "C2", "--reason", "One promise")
    assert [claim.span for claim in claims(pinned).values()] == [f"{PIN} Postage is free."]
    assert pinned.cli("check").code == 0
    pinned.commit()
    pinned.ok("claim", "split", "a.md", "C1", "--reason", "Two after all")
    assert [claim.span for claim in claims(pinned).values()] == [PIN, "Postage is free."]
    assert pinned.cli("check").code == 0


def test_reanchor_finds_the_present_wording(pinned):
    pinned.edit("a.md", PIN, REWORDED)
    pinned.ok("claim", "reanchor", "a.md", "C1", "--reason", "Tidy")
    assert claims(pinned)["C1"].span == REWORDED


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["add", "a.md", "Refunds are instant."], "not in the text"),
        (["add", "a.md", PIN], "already pins"),
        (["add", "a.md", "by email", "--id", "C1"], "taken"),
        (["add", "none.md", "by email"], "none.md"),
        (["weaken", "a.md", "C1", DRIFT], "stronger"),
        (["edit", "a.md", "C1"], "changes nothing"),
        (["edit", "a.md", "C1", "--span", " "], "empty"),
        (["merge", "a.md", "C1"], "two or more"),
        (["retire", "a.md", "C9"], "no claim `C9`"),
    ],
)
def test_refusals_change_nothing(pinned, args, said):
    ran = pinned.cli("claim", *args)
    assert (ran.code, pinned.git("status", "--porcelain")) == (2, "")
    assert said in ran.err
