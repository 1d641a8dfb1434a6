"""A user's text stays text in every format."""

import json
import os
import re
import sys
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from support.repos import DRIFT, PIN

from gitclaims.report.markdown import code, escape

NAME = "docs/a, b: 50% [x].txt"
AWKWARD = "Refunds <b>may</b> take ten days \x1b[2J | `x` [y](z) @all ::error::50%."


@pytest.fixture
def drifted(project):
    project.write(NAME, f"Returns\n\n🧪 Read this. {AWKWARD}\n")
    project.ok("claim", "add", NAME, AWKWARD, "--id", "C1")
    project.commit()
    project.edit(NAME, "may", "will")
    return lambda *args, **kwargs: project.cli("check", "--worktree", *args, **kwargs)


def test_the_terminal_obeys_nothing_in_it(drifted):
    out = drifted().out
    assert f"{NAME}:3:14: fail" in out
    assert ("\x1b" in out, "\\x1b[2J" in out) == (False, True)
    coloured = drifted(env={"FORCE_COLOR": "1"}).out
    assert "\x1b[1;31mmay\x1b[0m" in coloured
    assert "\x1b[1;32mwill\x1b[0m" in coloured
    assert re.sub("\x1b\\[[0-9;]*m", "", coloured) == out == drifted(env={"FORCE_COLOR": "1", "NO_COLOR": "1"}).out


def test_one_annotation_for_one_finding(drifted):
    ran = drifted("--format", "github")
    [line] = [line for line in ran.out.splitlines() if line.startswith("::")]
    assert ran.code == 1
    assert line.startswith("::error file=docs/a%2C b%3A 50%25 [x].txt,line=3,endLine=3,col=14,")
    assert "%0Aat stake: may → will" in line


def test_the_summary_renders_no_markup_of_the_users(drifted):
    html = MarkdownIt("commonmark").render(drifted("--format", "markdown").out)
    assert set(re.findall(r"<(\w+)", html)) == {"h2", "h3", "ul", "li", "p", "strong", "code", "del", "ins"}
    assert "<del>may</del>" in html
    assert "@all" not in html


@pytest.mark.parametrize("text", ["# a", "12. b", "- c", "*d* _e_ ~~f~~", "![g](h)", "a\\", "&amp; <i>", "`j``"])
def test_escaping_reads_as_typed(text):
    render = MarkdownIt("commonmark").enable("strikethrough").parse
    for source in (escape(text), code(text)):
        opening, inline, _ = render(source)
        assert (opening.tag, "".join(child.content for child in inline.children)) == ("p", text)


def test_sarif_places_the_finding(drifted):
    [result] = drifted("--format", "sarif").json["runs"][0]["results"]
    place = result["locations"][0]["physicalLocation"]
    assert (result["level"], result["ruleId"], place["region"]["startColumn"]) == ("error", "claim-drift", 14)
    assert place["artifactLocation"]["uri"] == "docs/a%2C%20b%3A%2050%25%20%5Bx%5D.txt"


@pytest.mark.skipif("SARIF_SCHEMA" not in os.environ, reason="SARIF_SCHEMA does not name the SARIF 2.1.0 schema")
def test_sarif_is_valid(drifted, project):
    from jsonschema import ValidationError, validate

    schema = json.loads(Path(os.environ["SARIF_SCHEMA"]).read_text(encoding="utf-8-sig"))
    logs = [drifted("--format", "sarif").json, project.cli("check", "--format", "sarif").json]
    project.git("rm", "-rqf", "ledgers")
    project.commit()
    logs.append(project.cli("audit", "--format", "sarif").json)
    assert [len(log["runs"][0]["results"]) for log in logs] == [1, 0, 1]
    for log in logs:
        validate(log, schema)
    with pytest.raises(ValidationError):
        validate(logs[0] | {"version": "3"}, schema)


def test_a_narrow_terminal_folds_prose_and_not_commands(pinned):
    pexpect = pytest.importorskip("pexpect")
    pinned.edit("a.md", PIN, DRIFT)
    env = os.environ | {"NO_COLOR": "1", "COLUMNS": "32"}
    out = pexpect.run(f"{sys.executable} -m gitclaims status", cwd=pinned.root, env=env, encoding="utf-8")
    lines = out[out.index("a.md:5") :].splitlines()
    assert [line for line in lines if len(line) > 32 and "gitclaims " not in line] == []
    assert 'gitclaims approve a.md C1 --reason "..."' in out


def test_a_console_that_is_not_utf8(pinned):
    pinned.edit("a.md", PIN, DRIFT)
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    ran = pinned.attempt(sys.executable, "-m", "gitclaims", "check", "--worktree", env=env)
    assert (ran.code, "may -> will" in ran.out) == (1, True)


def test_completion_offers_commands_and_claim_ids(pinned):
    def offered(words):
        env = {"_GITCLAIMS_COMPLETE": "bash_complete", "COMP_WORDS": words, "COMP_CWORD": str(words.count(" "))}
        return pinned.cli(env=env).out.split()

    assert "_GITCLAIMS_COMPLETE=bash_complete" in pinned.ok("completion", "bash").out
    assert offered("gitclaims resto") == ["plain,restore"]
    assert offered("gitclaims approve a.md C") == offered("gitclaims claim retire a.md C") == ["plain,C1"]
    assert offered("gitclaims approve b.md C") == []
