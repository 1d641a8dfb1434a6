import pytest
from support.repos import DRIFT, PIN, STATUS, TEXT, cli

from gitclaims import load_ledger


def test_a_draft_is_staged_with_its_document_and_guards_it_once_committed(project):
    project.write("docs/a.md", TEXT)
    ran = cli("track", "a.md", cwd=project.root / "docs")
    assert PIN in ran.out
    assert "gitclaims init" in ran.err
    assert project.git("diff", "--cached", "--name-only").split() == ["docs/a.md", "ledgers/docs/a.md/status.yaml"]
    assert project.cli("check").code == 0
    project.commit()
    project.edit("docs/a.md", PIN, DRIFT)
    assert project.cli("check", "--worktree").code == 1


def test_tracking_again_adds_no_duplicate_and_keeps_the_file(pinned):
    pinned.edit("a.md", "by email.", "by email. Claims above 500 euros must be made within at least 30 days.")
    pinned.ok("track", "a.md")
    once = pinned.read("ledgers/a.md/status.yaml")
    spans = [claim.span for claim in load_ledger(pinned.root / "ledgers/a.md/status.yaml").claims]
    assert once.startswith(STATUS)
    assert (spans.count(PIN), any("500 euros" in span for span in spans)) == (1, True)
    pinned.ok("track", "a.md")
    assert pinned.read("ledgers/a.md/status.yaml") == once
    assert pinned.git("diff", "--name-only") == "a.md"


def test_a_folder_honours_ignore_patterns_and_leaves_tracked_documents_alone(pinned):
    kept = ["docs/deep/c.rst", "docs/new.md"]
    left = ["docs/generated/x.md", "docs/draft.md", "build/y.md", "trials/t/z.md", "requirements.txt", "docs/p.html"]
    for path in kept + left:
        pinned.write(path, PIN + "\n")
    pinned.write("docs/image.md", b"\x89PNG\0\0\1")
    pinned.write(".gitclaims.yaml", "ignore: [generated/]\n")
    pinned.write(".gitignore", "build/\n")
    results = pinned.ok("track", ".", "--ignore", "draft.*", "--format", "json").json["documents"]
    assert [each["path"] for each in results if each["claims"]] == kept
    assert [each["path"] for each in results if each["skipped"]] == ["a.md", "docs/image.md"]
    assert pinned.read("ledgers/a.md/status.yaml") == STATUS


@pytest.mark.parametrize("bad", ["none.md", "b.pdf", "image.md", "link.md", "../outside.md", "empty", ".git/HEAD"])
def test_one_bad_name_stops_everything(project, tmp_path, bad):
    for path in ("a.md", "b.pdf", "../outside.md"):
        project.write(path, TEXT)
    project.write("image.md", b"\x89PNG\0\0\1")
    (project.root / "link.md").symlink_to(tmp_path / "outside.md")
    (project.root / "empty").mkdir()
    ran = project.cli("track", "a.md", bad)
    assert (ran.code, (project.root / "ledgers").exists()) == (2, False)
    assert bad in ran.err


def test_a_typed_ledger_that_git_ignores_is_not_overwritten(project):
    project.write(".gitignore", "*.yaml\n")
    project.write("a.md", f"{TEXT}\nClaims above 500 euros must be made within 30 days.\n")
    project.write("ledgers/a.md/status.yaml", STATUS)
    project.ok("track", "a.md")
    assert project.git("show", ":ledgers/a.md/status.yaml").startswith(STATUS)


def test_a_moved_document_gets_its_ledger_back(pinned):
    (pinned.root / "a.md").rename(pinned.root / "b.md")
    assert "followed from a.md" in pinned.ok("track", "b.md").out
    assert pinned.read("ledgers/b.md/status.yaml") == STATUS
    assert pinned.cli("check").code == 0
