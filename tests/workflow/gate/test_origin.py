from support.verifier import check

PIN = "They exist because they keep visitors on the path."
OLD = f"The low fences along the dunes were put up by volunteers. {PIN}\n"
MERGED = "The low fences along the dunes were put up by volunteers because they keep visitors on the path.\n"


def pin_and_reword(project):
    project.write("a.md", OLD)
    project.write(
        "ledgers/a.md/status.yaml", f'format: 1\nclaim_ledger:\n  - {{id: C1, status: asserted, span: "{PIN}"}}\n'
    )
    project.commit("Pin")
    project.write("a.md", MERGED)
    assert project.cli("check", "--worktree").code == 0
    project.commit("Merge two sentences")


def test_a_rewording_that_passed_still_passes_in_later_commits(project):
    assert check(MERGED, MERGED, PIN).verdict != "pass", "this case no longer needs the history"
    pin_and_reword(project)
    assert project.cli("check", "--strict").code == 0


def test_a_later_drift_is_still_stopped(project):
    pin_and_reword(project)
    project.write("a.md", MERGED.replace("they keep", "they may keep"))
    assert project.cli("check", "--worktree").code in (1, 3)
