"""The CI recipes: linted, and their shell run on a real repository."""

import os
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest
import yaml
from support.repos import DRIFT, PIN

ROOT = Path(__file__).parent.parent
STEPS = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"]
PROGRAMS = Path(sys.executable).parent


def snippet(holding):
    blocks = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/teams.md").read_text(encoding="utf-8"), re.DOTALL)
    return next(block for block in blocks if holding in block)


@pytest.fixture
def branch(pinned):
    pinned.git("switch", "-qc", "terms")
    pinned.edit("a.md", PIN, DRIFT)
    pinned.commit()
    return pinned


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on the PATH")
def test_actionlint_accepts_the_action_and_the_documented_workflow(project):
    project.write("action/action.yml", (ROOT / "action.yml").read_text())
    project.write(".github/workflows/claims.yml", snippet("pull_request").replace("OWNER/gitclaims@REV", "./action"))
    # actionlint reads steps only in a workflow, so the action's are put in one.
    inputs = {name: {"type": "string"} for name in yaml.safe_load((ROOT / "action.yml").read_text())["inputs"]}
    inlined = {"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"a": {"runs-on": "ubuntu-latest", "steps": STEPS}}}
    project.write(".github/workflows/inlined.yml", yaml.safe_dump(inlined))
    ran = project.attempt("actionlint")
    assert (ran.code, ran.text) == (0, "")


@pytest.mark.skipif(not shutil.which("shellcheck"), reason="shellcheck is not on the PATH")
def test_the_hooks_are_portable_shell(project):
    assert project.attempt("shellcheck", "--shell=sh", *(ROOT / "hooks").glob("pre-*")).text == ""


def test_the_actions_check_step(branch, tmp_path):
    files = {name: str(tmp_path / name) for name in ("GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY", "SARIF")}
    env = os.environ | files | {"PROGRAM": str(PROGRAMS / "gitclaims"), "BASE": "main", "STRICT": "false"}
    ran = branch.attempt("bash", "-eo", "pipefail", "-c", STEPS[-1]["run"], env=env)
    assert (ran.code, ran.out.startswith("::error file=a.md,line=5")) == (1, True)
    assert (tmp_path / "GITHUB_OUTPUT").read_text() == "verdict=fail\n"
    assert "<del>may</del>" in (tmp_path / "GITHUB_STEP_SUMMARY").read_text()
    assert "claim-drift" in (tmp_path / "SARIF").read_text()


def test_the_gitlab_job(branch, tmp_path):
    clone = branch.clone(tmp_path / "runner", "--single-branch")
    script = [
        line for line in yaml.safe_load(snippet("GIT_DEPTH"))["claims"]["script"] if "pip" not in shlex.split(line)
    ]
    env = os.environ | {
        "CI_MERGE_REQUEST_TARGET_BRANCH_NAME": "main",
        "PATH": f"{PROGRAMS}{os.pathsep}{os.environ['PATH']}",
    }
    ran = clone.attempt("sh", "-ec", "\n".join(script), env=env)
    assert (ran.code, "may → will" in ran.out) == (1, True)
