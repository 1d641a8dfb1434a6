"""The page is tested as a browser builds it, where Chromium is installed, and otherwise as it was written."""

import html
import os
import re
import shutil
import subprocess

import pytest
from support.repos import DRIFT, PIN, REWORDED, TEXT
from support.trials import fill_sheets, run_side_loaded

HOSTILE = "</style></p><script>document.title='ran'</script><img src=x onerror=\"document.title='ran'\">"
SUITE = "kind: golden-drift\ncases:\n  - {id: same, before: It rains., after: It rains., expected: %s}\n"
BROWSER = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
QUIET = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
QUIET += " --disable-component-update --disable-sync"


def page(project, *options):
    return project.ok("report", "-o", "-", *options).out


def propose(project, text, intent):
    (project.root.parent / "new.md").write_text(text)
    return project.cli("propose", "a.md", "--intent", intent, "--from", "../new.md", "--format", "json").json["id"]


def test_a_claim_is_marked_by_its_verdict_with_the_words_at_stake(pinned):
    assert f'<mark class="pass">{PIN}</mark>' in page(pinned)
    pinned.edit("a.md", PIN, DRIFT)
    drifted = page(pinned)
    assert f'<mark class="fail">{DRIFT}</mark>' in drifted
    assert "<del>may</del>" in drifted
    assert "gitclaims restore a.md C1" in drifted


def test_a_claim_that_is_gone_marks_no_other_sentence(pinned):
    pinned.edit("a.md", PIN, "")
    assert "<mark" not in page(pinned)
    assert "asserted, gone" in page(pinned)


def test_the_timeline_has_each_wording_with_its_reason(pinned):
    pinned.edit("a.md", PIN, REWORDED)
    pinned.commit("Soften the tone")
    pinned.edit("a.md", REWORDED, DRIFT)
    pinned.ok("approve", "a.md", "C1", "--reason", "The bank now guarantees it.")
    pinned.commit()
    assert re.findall("<q>(.*)</q>", page(pinned)) == [PIN, REWORDED, DRIFT]
    assert "The bank now guarantees it." in page(pinned)


def test_a_candidates_wordings_stand_side_by_side_and_a_conflict_is_not_a_pass(pinned):
    propose(pinned, TEXT.replace(PIN, DRIFT), "Firm it up")
    assert re.search(r"<td>Refunds <del>may</del> take ten days.</td><td>Refunds <ins>will</ins>", page(pinned))
    pinned.edit("a.md", PIN, REWORDED)
    pinned.commit()
    assert re.search("Firm it up <span[^>]*>not checked", page(pinned))


def test_golden_history_and_trial_charts(pinned):
    for expected in ("pass", "fail"):
        pinned.write("goldens/mine.yaml", SUITE % expected)
        pinned.ok("golden", "run", "mine")
    run_side_loaded(pinned)
    fill_sheets(pinned)
    pinned.ok("trial", "score", "a", "--collect")
    assert "regressed</span> same" in page(pinned)
    assert "<title>Claims that drifted, by pass and arm</title>" in page(pinned)


def test_a_shallow_clone_and_an_empty_repository_still_get_a_page(pinned, project, tmp_path):
    pinned.commit()
    assert "No timelines: this shallow clone" in page(pinned.clone(tmp_path / "shallow", "--depth=1"))
    empty = page(project.create(tmp_path / "empty"))
    assert "No document is tracked yet" in empty
    assert 'class="badge' not in empty


def test_it_overwrites_no_document_and_names_an_untracked_one(pinned):
    assert (pinned.cli("report", "-o", "a.md").code, pinned.read("a.md")) == (2, TEXT)
    assert "b.md: this document has no ledger" in pinned.cli("report", "b.md").err


@pytest.fixture
def hostile(pinned):
    pinned.write("a.md", f"{TEXT}\n```\n{HOSTILE}\x1b\u202e\n```\n\nSee `{HOSTILE}` and [this](javascript:go()).\n")
    pinned.commit(HOSTILE)
    pinned.ok("reject", propose(pinned, pinned.read("a.md").replace("depot", "shop"), HOSTILE), "--reason", HOSTILE)
    pinned.ok("report")
    return pinned.root / "gitclaims-report.html"


def assert_text_stayed_text(markup):
    assert html.unescape(markup).count(HOSTILE) >= 4
    assert not re.search("<script|<img|<link|\x1b|\u202e", markup)
    assert all(target.startswith("#") for target in re.findall(r'<a href="([^"]*)"', markup))
    assert "<title>Claims in repo</title>" in markup


def test_users_text_stays_text(hostile):
    assert_text_stayed_text(hostile.read_text("utf-8"))


@pytest.mark.skipif(not BROWSER, reason="Chromium is not on PATH")
def test_users_text_stays_text_in_a_browser(hostile, tmp_path):
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    flags = [*QUIET.split(), *as_root, f"--user-data-dir={tmp_path / 'browser'}", "--dump-dom"]
    built = subprocess.run([BROWSER, *flags, hostile.as_uri()], capture_output=True, encoding="utf-8", timeout=120)
    assert_text_stayed_text(built.stdout)
    assert f'<mark class="pass">{PIN}</mark>' in built.stdout
