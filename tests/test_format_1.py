"""A repository written by the first release. Every later one must open it: never regenerate the fixture."""

import subprocess
from pathlib import Path

import pytest

FIXTURE = Path(__file__).parent / "fixtures/format-1.fast-export"


@pytest.fixture
def old(project):
    subprocess.run(["git", "fast-import", "--quiet"], input=FIXTURE.read_bytes(), cwd=project.root, check=True)
    project.git("reset", "-q", "--hard")
    return project


def test_its_digests_and_signatures_still_hold(old):
    audited = old.ok("audit", "--format", "json").json
    assert [each["claim"] for each in audited["approved"]] == ["C1", "C3", "C1"]
    assert {each["kind"] for each in audited["resolved"]} == {"missing-signatures"}
    history = old.ok("blame", "returns.md", "C1", "--format", "json").json["claims"][0]["history"]
    assert [[each["signed"] for each in event["approvals"]] for event in history] == [[], [False], [True, True]]
    logged = old.ok("log").out
    assert "accepted shorten-the-opening" in logged
    assert "It changes the period" in logged


def test_its_claims_are_still_guarded_and_can_be_edited(old):
    checked = old.ok("check", "--strict", "--format", "json").json
    assert [(claim["id"], claim["verdict"]) for claim in checked["claims"]] == [("C1", "pass"), ("C2", "pass")]
    old.edit("returns.md", "five days", "ninety days")
    assert old.cli("check", "--worktree").code == 1
    old.ok("approve", "returns.md", "C1", "--reason", "A slower bank")
    assert old.git("diff", "--cached", "--numstat", "ledgers/returns.md/status.yaml").split()[:2] == ["2", "2"]
