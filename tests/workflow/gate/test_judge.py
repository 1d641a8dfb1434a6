"""Ways in which an ordinary edit might slip past the gate, and honest edits that it must let through."""

import shutil

import pytest
from support.repos import DRIFT, PIN, REWORDED, STATUS, TEXT, Project

LEDGER = "ledgers/a.md/status.yaml"


def check(project, *options):
    project.git("add", "-A")
    return project.cli("check", "--format", "json", *options)


def blocking(ran):
    return sorted(finding["kind"] for finding in ran.json["findings"] if finding["blocks"])


def records(project, document="a.md"):
    return sorted((project.root / "ledgers" / document / "approvals").glob("*.yaml"))


def reword(project, old, new):
    project.edit("a.md", old, new)
    project.ok("approve", "a.md", "C1", "--reason", "The bank changed its terms")
    return project.commit()


def test_a_drift_fails_and_names_the_place_and_the_words(pinned):
    pinned.edit("a.md", PIN, DRIFT)
    ran = check(pinned)
    [finding] = ran.json["findings"]
    assert (ran.code, ran.json["verdict"], ran.json["format"]) == (1, "fail", 1)
    assert (finding["path"], finding["line"], finding["claim"]) == ("a.md", 5, "C1")
    assert (finding["approved"], finding["current"]) == (PIN, DRIFT)
    assert "may → will" in [change["text"] for change in finding["changes"]]


def test_a_faithful_rewording_passes_and_check_changes_nothing(pinned):
    pinned.edit("a.md", PIN, REWORDED)
    pinned.git("add", "-A")
    index = (pinned.root / ".git/index").read_bytes()
    assert pinned.cli("check").code == 0
    assert (pinned.read(LEDGER), (pinned.root / ".git/index").read_bytes()) == (STATUS, index)


def test_the_work_tree_is_judged_only_when_asked_for(pinned):
    pinned.edit("a.md", PIN, DRIFT)
    staged = pinned.cli("check")
    assert (staged.code, pinned.cli("check", "--worktree").code) == (0, 1)
    assert "--worktree" in staged.err
    assert pinned.git("diff", "--cached", "--name-only") == ""


def test_editing_the_ledger_to_match_does_not_help(pinned):
    pinned.edit("a.md", PIN, DRIFT)
    pinned.edit(LEDGER, PIN, DRIFT)
    assert blocking(check(pinned)) == ["claim-drift", "unapproved-ledger-change"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("asserted", "retired"),
        ("asserted", "candidate"),
        ("id: C1", "id: C2"),
        (PIN, "ten days"),
        ("The hedge or the period changes.", "Nothing."),
        ("    claim:", '    context: ["That is no longer so."]\n    claim:'),
        (STATUS, "format: 1\nclaim_ledger: []\n"),
    ],
)
def test_any_change_to_a_claim_needs_approval(pinned, old, new):
    pinned.edit(LEDGER, old, new)
    assert blocking(check(pinned)) == ["unapproved-ledger-change"]
    pinned.ok("approve", "a.md", "C1", "--reason", "Meant")
    assert check(pinned).code == 0


def test_reformatting_a_ledger_or_adding_to_it_needs_none(pinned):
    pinned.edit(LEDGER, f'"{PIN}"', ">\n      Refunds may\n      take ten days.")
    pinned.write(LEDGER, f"# Ours\n{pinned.read(LEDGER)}  - id: C2\n    span: The desk answers by email.\nnotes: Hi\n")
    assert check(pinned).code == 0


@pytest.mark.parametrize(
    "removed", [["a.md"], [LEDGER], ["a.md", "ledgers"], ["--cached", "a.md"], ["--cached", LEDGER]]
)
def test_deleting_needs_approval(pinned, removed):
    pinned.git("rm", "-rq", *removed)
    assert pinned.cli("check").code == 1
    pinned.ok("approve", "a.md", "--reason", "The page is obsolete")
    assert pinned.cli("check").code == 0
    pinned.commit()
    assert pinned.cli("check", "--strict").code == pinned.cli("audit").code == 0


def test_an_approval_covers_one_wording_only(pinned):
    pinned.edit("a.md", PIN, DRIFT)
    pinned.ok("approve", "a.md", "C1", "--reason", "Now guaranteed")
    pinned.edit("a.md", "ten", "sixty")
    assert blocking(check(pinned)) == ["claim-drift"]
    pinned.edit(LEDGER, "ten", "sixty")
    assert "unapproved-ledger-change" in blocking(check(pinned))


def test_a_spent_approval_cannot_be_used_again(pinned):
    reword(pinned, PIN, DRIFT)
    [first], approved = records(pinned), pinned.read(LEDGER)
    reword(pinned, DRIFT, PIN)
    pinned.edit("a.md", PIN, DRIFT)
    pinned.write(LEDGER, approved)
    assert "unapproved-ledger-change" in blocking(check(pinned))
    shutil.copy(first, first.with_name("0" * 20 + ".yaml"))
    assert "unapproved-ledger-change" in blocking(check(pinned))


def test_records_can_be_reformatted_but_not_edited_or_deleted(pinned):
    reword(pinned, PIN, DRIFT)
    [record] = records(pinned)
    written = record.read_text()
    record.write_bytes(f"---\n{written}".replace("\n", "\r\n").encode())
    assert check(pinned).code == 0
    record.write_text(written.replace("The bank", "Nobody"))
    assert blocking(check(pinned)) == ["approval-record-changed"]
    record.unlink()
    assert blocking(check(pinned)) == ["approval-record-changed"]
    pinned.ok("restore", "a.md")
    assert record.read_text() == written
    assert pinned.cli("check").code == 0


def test_approvals_chain_through_a_rebase_a_squash_and_a_clone(pinned, tmp_path):
    pinned.git("switch", "-qc", "terms")
    reword(pinned, PIN, DRIFT)
    reword(pinned, "ten", "five")
    pinned.git("switch", "-q", "main")
    pinned.write("other.md", "Unrelated.\n")
    pinned.commit()
    pinned.git("rebase", "-q", "main", "terms")
    pinned.git("switch", "-q", "main")
    pinned.git("merge", "-q", "--squash", "terms")
    assert pinned.cli("check").code == 0
    pinned.commit()
    clone = pinned.clone(tmp_path / "clone")
    assert clone.cli("audit").code == clone.cli("check", "--strict").code == 0
    clone.edit("a.md", "five", "nine")
    assert check(clone).code == 1


def test_a_chain_with_a_missing_link_fails(pinned):
    pinned.git("switch", "-qc", "terms")
    pinned.edit("a.md", PIN, DRIFT)
    pinned.edit(LEDGER, PIN, DRIFT)
    pinned.commit()
    reword(pinned, "ten", "five")
    assert "unapproved-ledger-change" in blocking(check(pinned, "--base", "main"))
    pinned.ok("approve", "a.md", "C1", "--base", "main", "--reason", "Both steps were meant")
    pinned.commit()
    assert check(pinned, "--base", "main").code == 0


def test_an_inherited_finding_is_shown_and_blocks_only_when_strict_or_made_worse(pinned):
    pinned.edit("a.md", PIN, DRIFT)
    pinned.commit()
    pinned.edit("a.md", "the depot", "our depot")
    ran = check(pinned)
    assert ran.code == 0
    assert [(f["claim"], f["inherited"]) for f in ran.json["findings"] if f["claim"] == "C1"] == [("C1", True)]
    assert check(pinned, "--strict").code == 1
    pinned.edit("a.md", "ten", "sixty")
    assert check(pinned).code == 1


def test_a_candidate_claim_is_reported_and_never_blocks(project):
    project.write("a.md", TEXT)
    project.write(LEDGER, STATUS.replace("asserted", "candidate"))
    project.commit()
    project.edit("a.md", PIN, DRIFT)
    ran = check(project)
    assert (ran.code, [finding["claim"] for finding in ran.json["findings"]]) == (0, ["C1"])


def test_a_first_commit_must_agree_with_its_own_ledger(project):
    project.write("a.md", TEXT.replace(PIN, DRIFT))
    project.write(LEDGER, STATUS)
    assert check(project).code == 1
    project.write("a.md", TEXT)
    assert check(project).code == 0


def test_a_ledger_for_no_document_fails(pinned):
    pinned.write("ledgers/typo.md/status.yaml", STATUS)
    assert blocking(check(pinned)) == ["document-deleted"]


def test_a_policy_loosened_in_the_same_commit_does_not_apply_and_needs_approval(pinned):
    pinned.write(".gitclaims.yaml", "policy: {unpinned: review}\n")
    pinned.commit()
    pinned.write(".gitclaims.yaml", "policy: {unpinned: report}\n")
    pinned.edit("a.md", "by email.", "by email. A survey of 900 buyers in 2021 rated it best.")
    assert blocking(check(pinned)) == ["unapproved-policy-change", "unpinned-change"]
    pinned.ok("approve", ".gitclaims.yaml", "--reason", "Too noisy")
    assert blocking(check(pinned)) == ["unpinned-change"]
    pinned.ok("approve", "a.md", "--reason", "The survey is real")
    assert check(pinned).code == 0


def test_deleting_the_config_is_a_change_of_policy_and_other_keys_are_not(pinned):
    pinned.write(".gitclaims.yaml", "unpinned: review\n")
    pinned.commit()
    pinned.write(".gitclaims.yaml", "# Ours\npolicy:\n  unpinned: review\nignore: [a.md]\n")
    assert check(pinned).code == 0
    pinned.git("rm", "-qf", ".gitclaims.yaml")
    assert blocking(check(pinned)) == ["unapproved-policy-change"]


def test_ignore_patterns_do_not_switch_the_gate_off(pinned):
    pinned.write(".gitclaims.yaml", "ignore: [a.md]\n")
    pinned.write(".gitignore", "a.md\nledgers/\n")
    pinned.commit()
    pinned.edit("a.md", PIN, DRIFT)
    assert pinned.cli("check", "--worktree").code == 1
    pinned.ok("approve", "a.md", "C1", "--reason", "Meant")
    assert check(pinned).code == 0


def test_a_broken_ledger_can_be_mended_and_sheds_nothing(pinned):
    pinned.write(LEDGER, STATUS + "oops: [\n")
    assert check(pinned).code == 2
    pinned.commit()
    pinned.write(LEDGER, "format: 1\nclaim_ledger: []\n")
    assert check(pinned).code == 1
    pinned.write(LEDGER, STATUS)
    assert check(pinned).code == 0


def test_a_move_with_the_ledger_keeps_the_claims_in_force(pinned):
    reword(pinned, "ten", "five")
    pinned.git("mv", "a.md", "b.md")
    pinned.git("mv", "ledgers/a.md", "ledgers/b.md")
    assert check(pinned).code == 0
    pinned.edit("b.md", "may", "will")
    assert blocking(check(pinned)) == ["claim-drift"]
    pinned.edit("ledgers/b.md/status.yaml", "may", "will")
    assert "unapproved-ledger-change" in blocking(check(pinned))


def test_giving_the_ledger_to_a_copy_does_not_free_the_original(pinned):
    pinned.write("archive.md", TEXT)
    pinned.git("mv", "ledgers/a.md", "ledgers/archive.md")
    pinned.edit("a.md", PIN, DRIFT)
    assert check(pinned).code == 1


def test_a_move_to_an_unsupported_format_is_a_deletion(pinned):
    pinned.git("mv", "a.md", "a.html")
    assert blocking(check(pinned)) == ["document-deleted"]


def test_a_move_to_a_syntax_that_hides_the_claim(project):
    project.write("a.txt", f"Returns\n\n<!-- {PIN} -->\n")
    project.ok("claim", "add", "a.txt", PIN)
    project.commit()
    project.git("mv", "a.txt", "a.md")
    assert check(project).code == 1


def test_pinning_a_new_sentence_is_no_way_around_its_approval(pinned):
    pinned.write(".gitclaims.yaml", "unpinned: review\n")
    pinned.commit()
    pinned.edit("a.md", "by email.", "by email. " + (added := "A survey of 900 buyers in 2021 rated it best."))
    pinned.ok("claim", "add", "a.md", added)
    assert blocking(check(pinned)) == ["unpinned-change"]


def test_the_policy_is_free_to_set_until_something_depends_on_it(project):
    project.ok("init")
    project.commit()
    project.edit(".gitclaims.yaml", "approvers: 0", "approvers: 1")
    assert "more signatures than it has keys" in check(project).out
    project.write("ledgers/allowed_signers", "reviewer@example.com ssh-ed25519 AAAA\n")
    assert check(project).code == 0
    project.commit()
    project.edit(".gitclaims.yaml", "approvers: 1", "approvers: 0")
    assert check(project).code == 1


def test_one_of_two_copies_drifts(pinned):
    pinned.write("a.md", f"{TEXT}\n## Summary\n\n{PIN}\n")
    pinned.commit()
    pinned.write("a.md", f"{TEXT}\n## Summary\n\n{DRIFT}\n")
    assert check(pinned).code == 1
    pinned.ok("approve", "a.md", "C1", "--reason", "Meant")
    assert check(pinned).code == 0


def test_a_document_that_turns_binary_is_not_a_pass(pinned):
    pinned.write("a.md", b"\x89PNG\r\n\x1a\n\0\0")
    ran = check(pinned)
    assert (ran.code, ran.out) == (2, "")
    assert "a.md" in ran.err


def test_a_missing_model_is_not_a_pass(pinned, tmp_path):
    pinned.edit("a.md", PIN, "It can be a matter of ten days before the money is back.")
    env = {"GITCLAIMS_MODEL_DIR": str(tmp_path / "none"), "GITCLAIMS_CACHE": str(tmp_path / "cache")}
    assert pinned.cli("check", "--worktree", env=env).code == 2


@pytest.mark.parametrize("options", [["--object-format=sha256"], []])
def test_other_repository_formats(tmp_path, options):
    project = Project.create(tmp_path / "other", *options)
    project.write("a.md", TEXT)
    project.write(LEDGER, STATUS)
    project.commit()
    project.git("update-index", "--index-version", "4", "--split-index")
    project.edit("a.md", PIN, DRIFT)
    assert check(project).code == 1
