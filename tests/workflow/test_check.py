import shlex

from support.repos import DRIFT, PIN, TEXT, cli


def drift_on_a_branch(project):
    project.git("switch", "-qc", "terms")
    project.edit("a.md", PIN, DRIFT)
    project.commit()


def test_a_branch_is_judged_on_its_endpoints(pinned):
    drift_on_a_branch(pinned)
    assert (pinned.cli("check").code, pinned.cli("check", "--base", "main").code) == (0, 1)
    pinned.edit("a.md", DRIFT, PIN)
    pinned.git("add", "a.md")
    assert "Not judged" in pinned.cli("check", "--base", "main").err
    assert pinned.cli("check", "--base", "main", "--worktree").code == 0
    pinned.commit()
    assert pinned.cli("check", "--base", "main").code == 0


def test_the_commands_that_a_finding_offers_resolve_it(pinned):
    drift_on_a_branch(pinned)
    start = pinned.git("rev-parse", "HEAD")
    [finding] = pinned.cli("check", "--base", "main", "--format", "json").json["findings"]
    assert len(finding["commands"]) == 2
    for command in finding["commands"]:
        pinned.git("reset", "-q", "--hard", start)
        pinned.ok(*shlex.split(command)[1:])
        pinned.commit()
        assert pinned.cli("check", "--base", "main").code == 0


def test_the_merged_tree_is_judged_and_not_the_branch(pinned):
    pinned.write("a.md", f"{TEXT}\n## Summary\n\n{PIN}\n")
    pinned.commit()
    pinned.git("switch", "-qc", "trim")
    pinned.write("a.md", TEXT)
    pinned.commit()
    pinned.git("switch", "-q", "main")
    pinned.edit("a.md", f"{PIN}\n\n## Contact", "## Contact")
    pinned.commit()
    pinned.git("switch", "-q", "trim")
    assert pinned.cli("check", "--base", "main").code == 1
    assert pinned.cli("check", "--base", "main", "--worktree").code == 1


def test_a_conflict_in_a_tracked_document_cannot_be_judged(pinned):
    drift_on_a_branch(pinned)
    pinned.git("switch", "-q", "main")
    pinned.edit("a.md", "may", "might")
    pinned.commit()
    ran = pinned.cli("check", "--base", "terms")
    assert ran.code == 2
    assert "a.md: this conflicts" in ran.err
    pinned.attempt("git", "merge", "terms")
    assert "conflict" in pinned.cli("check").err


def test_a_shallow_clone_is_told_a_fetch_command_that_works(pinned, tmp_path):
    drift_on_a_branch(pinned)
    clone = pinned.clone(tmp_path / "shallow", "--depth", "1")
    ran = clone.cli("check", "--base", "origin/main")
    assert (ran.code, clone.cli("audit").code, clone.cli("blame", "a.md").code) == (2, 2, 2)
    clone.git(*shlex.split(ran.err.partition("Fetch it: git ")[2]))
    assert clone.cli("check", "--base", "origin/main").code == clone.cli("check", "--base", "main").code == 1


def test_outside_a_repository(tmp_path):
    ran = cli("check", cwd=tmp_path)
    assert ran.code == 2
    assert "git work tree" in ran.err
