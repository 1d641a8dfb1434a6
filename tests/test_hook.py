"""The hooks, as git runs them."""

import os
import shutil
import sys
from pathlib import Path

import pytest
from support.repos import DRIFT, PIN, REWORDED, STATUS, TEXT, Project

from gitclaims.store import hook_script

ROOT = Path(__file__).parent.parent


def install(project, path, text):
    project.write(path, text)
    (project.root / path).chmod(0o755)


def test_a_rewording_commits_a_drift_is_stopped_and_approval_lets_it_through(hooked):
    hooked.edit("a.md", PIN, REWORDED)
    assert (ran := hooked.try_commit("-a")).code == 0
    assert ran.text == ""
    hooked.edit("a.md", REWORDED, DRIFT)
    ran = hooked.try_commit("-a")
    assert ran.code != 0
    for shown in ("a.md:5:1:", PIN, DRIFT, "may → will", "gitclaims approve a.md C1 --reason", "covers 1 of 3"):
        assert shown in ran.err
    hooked.ok("approve", "a.md", "C1", "--reason", "Now guaranteed")
    assert "leaves out" in hooked.try_commit("a.md").err
    assert hooked.try_commit("-a").code == 0


def test_what_is_judged_is_what_is_committed(hooked):
    hooked.edit("a.md", PIN, DRIFT)
    assert hooked.try_commit("a.md").code != 0
    assert hooked.try_commit("-a", "--amend").code != 0
    hooked.write("other.md", "Unrelated.\n")
    hooked.git("add", "other.md")
    assert hooked.try_commit().code == 0
    hooked.git("add", "a.md")
    hooked.write("a.md", TEXT)
    assert hooked.try_commit().code != 0


@pytest.mark.parametrize("path", ["a.md", "ledgers"])
def test_a_deletion_wakes_the_hook(hooked, path):
    hooked.git("rm", "-rq", path)
    assert hooked.try_commit().code != 0


def test_python_starts_only_for_a_commit_that_concerns_us(hooked, tmp_path):
    install(hooked, tmp_path / "python", "#!/bin/sh\necho started >&2\nexit 7\n")
    hooked.git("config", "gitclaims.python", tmp_path / "python")
    wakes = ["a.md", "ledgers/b.md/status.yaml", ".gitclaims.yaml", ".gitclaims/prompts/x.md", "goldens/x.yaml"]
    for path in ["src/größe.py", "b.md", "a.md.bak", *wakes, "keys/allowed_signers"]:
        hooked.write(path, "Changed.\n")
        hooked.git("add", path)
        assert ("started" in hooked.try_commit(path).err) == (path in wakes or path.startswith("keys")), path


def test_the_python_entry_imports_no_library_for_an_unrelated_commit(hooked):
    hooked.write("b.md", "Unrelated.\n")
    hooked.git("add", "b.md")
    ran = hooked.attempt(sys.executable, "-X", "importtime", "-m", "gitclaims.hook", "pre-commit")
    imported = {line.split("|")[-1].strip() for line in ran.err.splitlines()}
    assert ran.code == 0
    assert "subprocess" in imported
    assert not imported & {"git", "yaml", "pydantic", "click"}


def test_an_edit_away_from_the_pins_needs_no_model(hooked, tmp_path):
    hooked.edit("a.md", "answers by email", "replies by email")
    env = os.environ | {"GITCLAIMS_MODEL_DIR": str(tmp_path / "none"), "GITCLAIMS_CACHE": str(tmp_path / "cache")}
    assert hooked.try_commit("-a", env=env).code == 0


@pytest.mark.parametrize("how", [[], ["-a"], ["a.md", "docs/b.md"]])
def test_the_ledger_follows_a_moved_document(hooked, how):
    hooked.edit("a.md", "ten", "five")
    hooked.ok("approve", "a.md", "C1", "--reason", "Faster bank")
    hooked.commit()
    (hooked.root / "docs").mkdir()
    hooked.git("mv", "a.md", "docs/b.md")
    assert hooked.try_commit(*how).code == 0
    assert hooked.git("status", "--porcelain") == ""
    assert not (hooked.root / "ledgers/a.md").exists()
    assert "Faster bank" in hooked.ok("blame", "docs/b.md", "C1").out
    assert hooked.cli("audit").code == 0
    hooked.edit("docs/b.md", "may", "will")
    assert hooked.cli("check", "--worktree").code == 1


def test_a_move_cannot_carry_a_drift(hooked):
    hooked.git("mv", "a.md", "b.md")
    hooked.edit("b.md", PIN, DRIFT)
    assert hooked.try_commit("-a").code != 0
    hooked.ok("approve", "b.md", "C1", "--reason", "Meant")
    assert hooked.try_commit("-a").code == 0
    assert DRIFT in hooked.git("show", "HEAD:ledgers/b.md/status.yaml")


def test_a_merge_is_judged(hooked):
    hooked.git("switch", "-qc", "terms")
    hooked.edit("a.md", PIN, DRIFT)
    hooked.commit()
    hooked.git("switch", "-q", "main")
    assert "may → will" in (ran := hooked.attempt("git", "merge", "--no-ff", "terms")).text
    assert ran.code != 0
    hooked.ok("approve", "a.md", "C1", "--reason", "Meant")
    assert hooked.try_commit().code == 0


@pytest.mark.parametrize("name", ['docs/größe "neu".md', "-dash.md", "docs/[a] *.md"])
def test_awkward_names(project, name):
    project.ok("init")
    project.write(name, TEXT)
    project.ok("claim", "add", f"./{name}", PIN, "--id", "C1")
    project.commit()
    project.edit(name, PIN, DRIFT)
    assert f"{name}:5:1" in project.try_commit("-a").err
    (project.root / "sub").mkdir()
    Project(project.root / "sub").ok("approve", f"../{name}", "C1", "--reason", "Meant")
    assert project.cli("check", "--worktree").code == 0


def test_a_linked_work_tree_with_a_bare_path(hooked, tmp_path):
    hooked.git("worktree", "add", "-q", tmp_path / "linked")
    linked = Project(tmp_path / "linked")
    linked.edit("a.md", PIN, DRIFT)
    path = os.pathsep.join([str(Path(shutil.which("git")).parent), "/usr/bin", "/bin"])
    assert "may → will" in linked.try_commit("-a", env=os.environ | {"PATH": path}).err


def test_on_review_warn_lets_doubt_through_and_not_a_failure(project):
    project.write(".gitclaims.yaml", "on_review: warn\nunpinned: review\n")
    project.write("a.md", TEXT)
    project.write("ledgers/a.md/status.yaml", STATUS)
    project.ok("init")
    project.commit()
    project.edit("a.md", "by email.", "by email. A survey of 900 buyers in 2021 rated it best.")
    assert project.cli("check", "--worktree").code == 3
    assert (ran := project.try_commit("-a")).code == 0
    assert "900 buyers" in ran.err
    project.edit("a.md", PIN, DRIFT)
    assert project.try_commit("-a").code != 0


OTHERS = {
    "exec": '#!/bin/sh\necho "$(basename "$0")" >> ../ran\nexec test ! -e ../veto\n',
    "bash": '#!/usr/bin/env bash\nset -eu\n[[ ${BASH_SOURCE[0]} == "$0" ]] && echo pre-commit >> ../ran\n'
    "[[ ! -e ../veto ]]\nexit 0\n",
    "python": f"#!{sys.executable}\nimport os\nprint('pre-commit', file=open('../ran', 'a'))\n"
    "raise SystemExit(os.path.exists('../veto'))\n",
}


@pytest.mark.parametrize("kind", OTHERS)
@pytest.mark.parametrize("folder", [".git/hooks", ".githooks"])
def test_a_hook_that_was_there_still_runs_once_and_can_refuse(pinned, tmp_path, kind, folder):
    pinned.git("config", "core.hooksPath", folder)
    install(pinned, f"{folder}/pre-commit", OTHERS[kind])
    pinned.ok("init")
    installed = pinned.read(f"{folder}/pre-commit")
    pinned.ok("init")
    assert pinned.read(f"{folder}/pre-commit") == installed
    pinned.commit()
    pinned.edit("a.md", PIN, DRIFT)
    assert "may → will" in pinned.try_commit("-a").err
    assert (tmp_path / "ran").read_text() == "pre-commit\n"
    assert pinned.try_commit("--allow-empty").code == 0
    (tmp_path / "veto").touch()
    assert pinned.try_commit("--allow-empty").code != 0


def test_the_gate_sees_what_another_hook_stages(pinned):
    install(pinned, ".git/hooks/pre-commit", f"#!/bin/sh\necho '{DRIFT}' > a.md\ngit add a.md\n")
    pinned.ok("init")
    assert "may → will" in pinned.try_commit().err


def test_husky_keeps_its_folder_to_itself(pinned, tmp_path):
    install(pinned, ".husky/_/h", 'sh -e "$(dirname "$(dirname "$0")")/$(basename "$0")" "$@"\n')
    install(pinned, ".husky/_/pre-commit", generated := '#!/bin/sh\n. "$(dirname "$0")/h"\n')
    pinned.write(".husky/pre-commit", "echo linted >> ../ran\n")
    pinned.git("config", "core.hooksPath", ".husky/_")
    pinned.ok("init")
    pinned.edit("a.md", PIN, DRIFT)
    assert "may → will" in pinned.try_commit("-a").err
    assert (tmp_path / "ran").read_text() == "linted\n"
    assert pinned.read(".husky/_/pre-commit") == generated
    assert sys.executable not in pinned.read(".husky/pre-commit")


@pytest.fixture
def remote(hooked, tmp_path):
    hooked.git("init", "-q", "--bare", tmp_path / "remote.git")
    hooked.git("remote", "add", "origin", tmp_path / "remote.git")


def test_pre_push_stops_what_no_commit_hook_saw(hooked, remote):
    hooked.git("push", "-q", "origin", "main")
    hooked.edit("a.md", PIN, DRIFT)
    hooked.commit()
    for target in ("main", "main:new-branch"):
        assert "may → will" in (ran := hooked.attempt("git", "push", "origin", target)).err
        assert ran.code != 0
    hooked.git("push", "-q", "origin", "main:claims/for-review")
    assert hooked.attempt("git", "push", "origin", "main:new-branch").code != 0
    hooked.git("push", "-q", "origin", ":claims/for-review")
    hooked.ok("approve", "a.md", "C1", "--reason", "Meant")
    hooked.commit()
    hooked.git("push", "-q", "origin", "main")


def test_a_first_push_is_audited_and_another_push_hook_gets_its_input(hooked, remote, tmp_path):
    install(hooked, ".git/hooks/pre-push", "#!/bin/sh\ncat > ../pushed\n")
    hooked.ok("init")
    hooked.edit("a.md", PIN, DRIFT)
    hooked.edit("ledgers/a.md/status.yaml", PIN, DRIFT)
    tip = hooked.commit()
    assert tip[:10] in (ran := hooked.attempt("git", "push", "origin", "main")).err
    assert ran.code != 0
    assert (tmp_path / "pushed").read_text() == f"refs/heads/main {tip} refs/heads/main {'0' * 40}\n"


@pytest.fixture
def framework(pinned, tmp_path, monkeypatch):
    """The real pre-commit framework on our manifest, with this environment in place of one that it would build."""
    source = Project.create(tmp_path / "source")
    shutil.copy(ROOT / ".pre-commit-hooks.yaml", source.root)
    hooks = "".join(f"  - {{id: gitclaims{end}, language: system}}\n" for end in ("", "-merge", "-push"))
    pinned.write(
        ".pre-commit-config.yaml", f"repos:\n- repo: {source.root}\n  rev: {source.commit()}\n  hooks:\n{hooks}"
    )
    pinned.commit()
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path / "framework"))
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    return lambda *args: pinned.attempt(sys.executable, "-m", "pre_commit", *args)


def test_the_pre_commit_framework(pinned, framework, tmp_path):
    pinned.git("clone", "-q", "--bare", ".", tmp_path / "remote.git")
    pinned.git("remote", "add", "origin", tmp_path / "remote.git")
    assert framework("install", "-t", "pre-commit", "-t", "pre-push").code == 0
    pinned.git("rm", "-q", "ledgers/a.md/status.yaml")
    assert "deleted ledger" in pinned.try_commit().text
    pinned.git("reset", "-q", "--hard")
    pinned.git("mv", "a.md", "b.md")
    assert pinned.try_commit().code == 0
    pinned.edit("b.md", PIN, DRIFT)
    assert "may → will" in (ran := pinned.try_commit("-a")).text
    assert ran.code != 0
    pinned.commit()
    assert "may → will" in pinned.attempt("git", "push", "origin", "main").text


@pytest.mark.parametrize("first", ["framework", "init"])
def test_init_and_the_framework_in_either_order(pinned, framework, first):
    local = "repos:\n- repo: local\n  hooks:\n  - {id: x, name: theirs, entry: 'true', language: system}\n"
    pinned.write(".pre-commit-config.yaml", local)
    if first == "init":
        pinned.ok("init")
    framework("install")
    pinned.ok("init")
    framework("install")
    pinned.commit()
    pinned.edit("a.md", PIN, DRIFT)
    ran = pinned.try_commit("-a")
    assert (ran.code != 0, ran.text.count("may → will"), "theirs" in ran.text) == (True, 1, True)


@pytest.mark.parametrize("hook", hook_script.HOOKS)
def test_the_copies_in_hooks_are_current(hook):
    assert (ROOT / "hooks" / hook).read_text() == hook_script.script(hook), "run: python scripts/generate.py"
