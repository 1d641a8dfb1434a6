from support.repos import DRIFT, PIN, REWORDED, STATUS, TEXT

LEDGER = "ledgers/a.md/status.yaml"


def audit(project, *args):
    return project.cli("audit", *args, "--format", "json")


def lapses(ran, key="findings"):
    return [(finding["commit"], finding["document"], finding["kind"]) for finding in ran.json[key]]


def test_it_names_the_commit_that_drifted_and_not_those_after_it(pinned):
    pinned.edit("a.md", PIN, REWORDED)
    pinned.commit()
    pinned.edit("a.md", REWORDED, DRIFT)
    pinned.write("ledgers/a.md/candidates/x/verification.md", "Verdict: pass\n")
    drifted = pinned.commit("Tidy up\n\nClaims-Verdict: pass")
    pinned.edit("a.md", "the depot", "our depot")
    pinned.commit()
    pinned.write("code.py", "pass\n")
    pinned.commit()
    ran = audit(pinned)
    assert (ran.code, lapses(ran)) == (1, [(drifted, "a.md", "claim-drift")])
    assert (ran.json["commits"], ran.json["judged"]) == (5, 4)
    assert drifted[:10] in pinned.cli("audit", "HEAD~3..").out
    assert audit(pinned, "HEAD~3").code == audit(pinned, f"{drifted}..HEAD").code == 0


def test_an_approval_in_a_later_commit_resolves_a_lapse(pinned):
    pinned.edit("a.md", PIN, DRIFT)
    drifted = pinned.commit()
    pinned.ok("approve", "a.md", "C1", "--reason", "Meant")
    approved = pinned.commit()
    ran = audit(pinned)
    assert (ran.code, lapses(ran, "resolved")) == (0, [(drifted, "a.md", "claim-drift")])
    assert [each["commit"] for each in ran.json["approved"]] == [approved]


def test_one_open_lapse_does_not_hide_another(pinned):
    pinned.edit("a.md", PIN, DRIFT)
    first = pinned.commit()
    pinned.write("b.md", TEXT)
    pinned.write("ledgers/b.md/status.yaml", STATUS)
    pinned.commit()
    pinned.write("ledgers/b.md/status.yaml", STATUS.replace("asserted", "retired"))
    second = pinned.commit()
    assert lapses(audit(pinned)) == [(first, "a.md", "claim-drift"), (second, "b.md", "unapproved-ledger-change")]


def test_deleting_a_ledger_and_tracking_afresh_launders_nothing(pinned):
    pinned.git("rm", "-q", LEDGER)
    deleted = pinned.commit()
    pinned.edit("a.md", PIN, DRIFT)
    pinned.commit()
    pinned.write(LEDGER, STATUS.replace(PIN, DRIFT))
    pinned.commit()
    assert (deleted, "a.md", "unapproved-ledger-change") in lapses(audit(pinned))


def test_a_merge_answers_for_its_branch(pinned):
    pinned.git("switch", "-qc", "terms")
    pinned.edit("a.md", PIN, DRIFT)
    pinned.commit()
    pinned.git("switch", "-q", "main")
    pinned.git("merge", "-q", "--no-ff", "terms")
    assert lapses(audit(pinned)) == [(pinned.git("rev-parse", "HEAD"), "a.md", "claim-drift")]


def test_a_move_that_left_its_ledger_behind_is_a_lapse_until_the_ledger_follows(pinned):
    pinned.git("mv", "a.md", "b.md")
    moved = pinned.commit()
    assert lapses(audit(pinned)) == [(moved, "b.md", "ledger-left-behind")]
    pinned.edit("b.md", PIN, DRIFT)
    drifted = pinned.commit()
    pinned.ok("track", "b.md")
    assert pinned.cli("check").code == 0
    pinned.commit()
    assert lapses(audit(pinned)) == [(drifted, "b.md", "claim-drift")]


def test_an_unapproved_policy_never_takes_effect(pinned):
    pinned.write(".gitclaims.yaml", "on_review: block\n")
    pinned.commit()
    pinned.write(".gitclaims.yaml", "on_review: warn\n")
    loosened = pinned.commit()
    assert lapses(audit(pinned)) == [(loosened, ".gitclaims.yaml", "unapproved-policy-change")]


def test_a_broken_file_is_a_lapse_until_it_is_mended(pinned):
    pinned.write(LEDGER, STATUS + "oops: [\n")
    broken = pinned.commit()
    assert lapses(audit(pinned)) == [(broken, "a.md", "unreadable")]
    pinned.write(LEDGER, STATUS)
    pinned.write("a.md", b"\0\0\0\1")
    pinned.commit()
    assert lapses(audit(pinned)) == [(broken, "a.md", "unreadable")]
    pinned.write("a.md", TEXT)
    pinned.commit()
    assert audit(pinned).code == 0
