import pytest
from support.repos import DRIFT, PIN, REWORDED
from support.server import serving


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("JUDGE_MODEL", "judge")
    yield from serving(monkeypatch)


def test_a_judge_is_asked_only_on_request_and_its_doubt_is_a_review(pinned, server):
    server.says({"note": "It reads as less likely.", "ok": False})
    pinned.edit("a.md", PIN, REWORDED)
    assert (pinned.cli("check", "--worktree").code, server.requests) == (0, [])
    ran = pinned.cli("check", "--worktree", "--judge")
    assert (ran.code, "judge: It reads as less likely." in ran.out) == (3, True)
    pinned.ok("approve", "a.md", "C1", "--reason", "The same to me")
    assert pinned.cli("check", "--worktree", "--judge").code == 0


def test_a_judge_clears_nothing(pinned, server):
    server.says({"ok": True})
    pinned.edit("a.md", PIN, DRIFT)
    assert pinned.cli("check", "--worktree", "--judge").code == 1


def test_a_judge_that_is_missing_or_incoherent_is_not_a_pass(pinned, server):
    server.says({})
    pinned.edit("a.md", PIN, REWORDED)
    assert pinned.cli("check", "--worktree", "--judge").code == 2
    assert "JUDGE_MODEL" in pinned.cli("check", "--worktree", "--judge", env={"JUDGE_MODEL": ""}).err


def test_track_sends_nothing_when_offline_and_writes_nothing_when_the_server_fails(project, server):
    server.says("")
    project.write("a.md", f"{PIN}\n")
    assert (project.cli("track", "a.md").code, (project.root / "ledgers").exists()) == (2, False)
    asked = len(server.requests)
    assert PIN in project.ok("track", "a.md", "--offline").out
    assert len(server.requests) == asked > 0
