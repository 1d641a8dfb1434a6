"""Accepting and rejecting under kill -9, and side by side."""

import os
import shutil
import signal
import subprocess
import sys

import pytest
from support.editing import TIDIED, candidate
from support.repos import TEXT, Project

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals and a shell")

COMMANDS = {"accept": ("accept",), "reject": ("reject", "--reason", "Not now")}
# Stands in for git, and kills its caller just before or after the call that a test names.
KILLING_GIT = """#!/bin/sh
[ "$1" = "$KILL_AT" ] && [ "$KILL_WHEN" = before ] && { kill -9 $PPID; exit 1; }
[ "$1" = "$KILL_AT" ] || exec "$REAL_GIT" "$@"
"$REAL_GIT" "$@"
kill -9 $PPID
"""


def start(project, *args, env=None):
    command = [sys.executable, "-m", "gitclaims", *args]
    streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    return subprocess.Popen(command, cwd=project.root, env=env, start_new_session=True, **streams)


def decisions(project):
    return [line for line in project.git("log", "--format=%s").splitlines() if line.startswith(("Accept", "Reject"))]


@pytest.fixture
def busy(pinned):
    pinned.write("staged.txt", "staged\n")
    pinned.git("add", "staged.txt")
    pinned.write("loose.txt", "loose\n")
    return pinned


def assert_whole(project, verb):
    assert len(decisions(project)) == 1
    assert project.read("a.md") == (TIDIED if verb == "accept" else TEXT)
    assert project.git("status", "--porcelain").splitlines() == ["A  staged.txt", "?? loose.txt"]
    assert project.git("branch", "--list", "claims/*") == ""
    project.git("fsck", "--no-dangling")


@pytest.mark.parametrize(
    ("verb", "step", "when"),
    [
        ("accept", "commit-tree", "after"),
        ("accept", "merge", "before"),
        ("accept", "merge", "after"),
        ("reject", "merge", "before"),
        ("reject", "update-ref", "before"),
    ],
)
def test_killed_at_a_step_it_is_all_or_nothing_and_a_rerun_finishes(busy, tmp_path, verb, step, when):
    id_, shim = candidate(busy), tmp_path / "bin/git"
    shim.parent.mkdir()
    shim.write_text(KILLING_GIT)
    shim.chmod(0o755)
    path = f"{shim.parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path, "REAL_GIT": shutil.which("git"), "KILL_AT": step, "KILL_WHEN": when}

    assert start(busy, *COMMANDS[verb], id_, env=env).wait() == -signal.SIGKILL

    landed = (step, when) in (("merge", "after"), ("update-ref", "before"))
    assert len(decisions(busy)) == landed
    assert busy.git("status", "--porcelain").splitlines() == ["A  staged.txt", "?? loose.txt"]
    busy.ok(*COMMANDS[verb], id_)
    assert_whole(busy, verb)


def in_transaction(project, script):
    """Run a script once, when git has updated the work tree and is about to move main."""
    hook = project.root / ".git/hooks/reference-transaction"
    hook.write_text(f'#!/bin/sh\n[ "$1" = prepared ] && grep -q refs/heads/main || exit 0\nrm "$0"\n{script}\n')
    hook.chmod(0o755)


def test_git_finishes_when_the_whole_process_group_is_killed(busy):
    id_ = candidate(busy)
    in_transaction(busy, 'kill -9 -"$(cat .git/victim)"')
    process = start(busy, "accept", id_)
    (busy.root / ".git/victim").write_text(str(process.pid))
    assert process.wait() == -signal.SIGKILL
    busy.ok("accept", id_)
    assert_whole(busy, "accept")


def test_git_itself_dying_between_the_files_and_the_ref_is_mended_by_a_rerun(busy, monkeypatch):
    id_ = candidate(busy)
    in_transaction(busy, "exit 1")
    assert busy.cli("accept", id_).code == 2
    assert (decisions(busy), busy.read("a.md")) == ([], TIDIED)
    monkeypatch.setattr("gitclaims.workflow.landing.now", lambda: "2099-01-01T00:00:00Z")
    busy.ok("accept", id_)
    assert_whole(busy, "accept")


def test_concurrent_decisions_all_land_once(pinned):
    first, second = candidate(pinned), candidate(pinned, TEXT.replace("The desk", "Our desk"))
    third = candidate(pinned, TEXT.replace("the parcel", "your parcel"))
    runs = [("accept", first), ("accept", first), ("accept", second), (*COMMANDS["reject"], third)]
    assert [process.wait() for process in [start(pinned, *args) for args in runs]] == [0, 0, 0, 0]
    assert len(decisions(pinned)) == 3
    assert pinned.read("a.md") == TIDIED.replace("The desk", "Our desk")
    assert pinned.git("status", "--porcelain") == ""


def test_an_accept_and_a_reject_of_one_candidate_have_one_winner(pinned):
    id_ = candidate(pinned)
    assert sorted(process.wait() for process in [start(pinned, *args, id_) for args in COMMANDS.values()]) == [0, 2]
    assert len(decisions(pinned)) == 1


def test_a_commit_made_during_verification_is_kept(pinned, monkeypatch):
    from gitclaims.workflow import landing

    id_, advance, commits = candidate(pinned), landing.advance, []

    def interrupted(*args):
        if not commits:
            commits.append(Project(pinned.root).commit("Meanwhile"))
        return advance(*args)

    monkeypatch.setattr(landing, "advance", interrupted)
    pinned.ok("accept", id_)
    assert [pinned.git("rev-parse", "main^1")] == commits
