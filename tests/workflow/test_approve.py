import pytest
import yaml
from support.repos import DRIFT, PIN, STATUS, TEXT

LEDGER = "ledgers/a.md/status.yaml"


def claim(project):
    return yaml.safe_load(project.read(LEDGER))["claim_ledger"][0]


def records(project):
    return [yaml.safe_load(file.read_text()) for file in (project.root / "ledgers/a.md/approvals").glob("*")]


def test_it_records_who_why_and_both_wordings_and_stages_them(pinned):
    pinned.edit("a.md", PIN, DRIFT)
    pinned.ok("approve", "a.md", "c1", "--reason", "Legal: #12\nsaid so")
    [record] = records(pinned)
    assert (record["by"], record["reason"]) == ("Author <author@example.com>", "Legal: #12\nsaid so")
    assert (record["old"]["wording"], record["new"]["wording"], claim(pinned)["span"]) == (PIN, DRIFT, DRIFT)
    document, *ledger = pinned.git("diff", "--cached", "--name-only").split()
    assert document == "a.md"
    assert [path.split("/")[2] for path in ledger] == [
        "approvals",
        "status.yaml",
    ]
    assert "Already approved" in pinned.ok("approve", "a.md", "C1", "--reason", "Again").out
    assert len(records(pinned)) == 1


def test_only_the_claims_named_are_approved(pinned):
    pinned.ok("claim", "add", "a.md", "The desk answers by email.", "--id", "C2")
    pinned.commit()
    pinned.write("a.md", TEXT.replace(PIN, DRIFT).replace("desk answers", "desk never answers"))
    pinned.ok("approve", "a.md", "C1", "--reason", "Meant")
    assert [f["claim"] for f in pinned.cli("check", "--worktree", "--format", "json").json["findings"]] == ["C2"]


def test_a_claim_that_is_gone_is_retired(pinned):
    pinned.edit("a.md", f"{PIN}\n\n", "")
    pinned.ok("approve", "a.md", "C1", "--reason", "No refunds")
    assert claim(pinned)["status"] == "retired"
    assert pinned.cli("check", "--worktree").code == 0


def test_an_edit_that_is_only_staged(pinned):
    pinned.edit("a.md", PIN, DRIFT)
    pinned.git("add", "a.md")
    pinned.write("a.md", TEXT)
    pinned.ok("approve", "a.md", "C1", "--reason", "Meant")
    assert pinned.cli("check").code == 0


def test_a_neighbour_that_retracts_the_claim(pinned):
    pinned.edit("a.md", PIN, f"{PIN} However, this is no longer true.")
    assert pinned.cli("check", "--worktree").code != 0
    pinned.ok("approve", "a.md", "C1", "--reason", "Meant")
    assert pinned.cli("check", "--worktree").code == 0


def test_approving_again_does_not_pull_a_ledger_back_to_its_text(pinned):
    pinned.git("switch", "-qc", "terms")
    pinned.ok("claim", "strengthen", "a.md", "C1", DRIFT, "--reason", "Now guaranteed")
    pinned.ok("approve", "a.md", "C1", "--reason", "Again")
    pinned.commit()
    pinned.ok("approve", "a.md", "C1", "--reason", "And again")
    assert claim(pinned)["span"] == DRIFT


def test_a_revert_of_an_approved_change_needs_its_own_approval(pinned):
    pinned.edit("a.md", PIN, DRIFT)
    pinned.ok("approve", "a.md", "C1", "--reason", "Meant")
    approved = pinned.commit()
    pinned.git("revert", "--no-edit", "HEAD")
    assert pinned.cli("audit").code == 1
    pinned.ok("approve", "a.md", "C1", "--base", approved, "--reason", "A mistake")
    assert pinned.cli("check").code == 0
    pinned.commit()
    assert (pinned.cli("audit").code, len(records(pinned))) == (0, 2)


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["a.md", "C1", "--reason", "x"], "nothing to approve"),
        (["a.md", "C7", "--reason", "x"], "no claim `C7`"),
        (["a.md", "C1"], "--reason"),
        (["a.md", "C1", "--reason", " "], "say why"),
        (["b.md", "C1", "--reason", "x"], "no ledger"),
        (["../a.md", "C1", "--reason", "x"], "outside the repository"),
    ],
)
def test_refusals_change_nothing(pinned, args, said):
    ran = pinned.cli("approve", *args)
    assert (ran.code, pinned.git("status", "--porcelain")) == (2, "")
    assert said in ran.err


def test_a_locked_index_leaves_the_files_as_they_were(pinned):
    pinned.edit("a.md", PIN, DRIFT)
    pinned.write(".git/index.lock", "")
    assert pinned.cli("approve", "a.md", "C1", "--reason", "Meant").code == 2
    assert (pinned.read(LEDGER), records(pinned)) == (STATUS, [])


def test_nothing_is_written_through_a_symbolic_link(pinned, tmp_path):
    (tmp_path / "outside").mkdir()
    (pinned.root / "ledgers/a.md/approvals").symlink_to(tmp_path / "outside")
    pinned.edit("a.md", PIN, DRIFT)
    ran = pinned.cli("approve", "a.md", "C1", "--reason", "Meant")
    assert (ran.code, list((tmp_path / "outside").iterdir()), pinned.read(LEDGER)) == (2, [], STATUS)
    assert "symbolic link" in ran.err


def test_a_plain_commit_after_it_holds_the_approved_words(hooked):
    hooked.edit("a.md", PIN, DRIFT)
    hooked.ok("approve", "a.md", "C1", "--reason", "It is certain now")
    hooked.git("commit", "-m", "Promise it")
    assert DRIFT in hooked.git("show", "HEAD:a.md")
