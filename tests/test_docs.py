"""The manual says what the product does."""

import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from support.repos import cli

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
# A command with its here-document, if any, and then its output.
STEP = re.compile(r"^\$ (.*<<'END'\n(?:.*\n)*?END|.*)\n((?:(?!\$ |```).*\n)*)", re.MULTILINE)


def assert_shows(output, lines):
    for line in filter(str.strip, lines):
        assert re.search(".*".join(map(re.escape, line.split("…"))), output), f"{line!r} is not in:\n{output}"


@pytest.mark.skipif(os.name != "posix", reason="needs a shell")
def test_the_tutorial_runs_as_written(tmp_path):
    env = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    steps = STEP.findall((ROOT / "docs/tutorial.md").read_text(encoding="utf-8"))
    assert len(steps) > 20
    for command, shown in steps:
        folder = next(tmp_path.glob("handbook"), tmp_path)
        done = subprocess.run(["sh", "-c", command], cwd=folder, env=env, capture_output=True, encoding="utf-8")
        assert done.returncode == (1 if "at stake" in shown else 0), f"{command}\n{done.stdout}{done.stderr}"
        assert_shows(done.stdout + done.stderr, shown.splitlines())


def test_the_readme_shows_what_its_example_prints():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    arguments = re.search(r"gitclaims (compare examples/[^;\n]+)", readme)[1].split()
    done = cli(*arguments, cwd=ROOT)
    assert done.code == 1
    assert_shows(done.out, re.search(r"```text\n(.*?)```", readme, re.DOTALL)[1].splitlines())


def test_the_command_reference_is_current():
    reference = runpy.run_path(str(ROOT / "scripts/reference.py"))["reference"]()
    assert (ROOT / "docs/commands.md").read_text(encoding="utf-8").split() == reference.split(), (
        "run scripts/generate.py"
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in headings]
