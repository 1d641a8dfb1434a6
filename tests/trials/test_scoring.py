import os
import sys

import pytest
from support.trials import fill_sheets, load, run_side_loaded

DRIFT_ENTRY = "trials/a/failures/baseline-r1-p2-semantic-drift-1.yaml"


@pytest.fixture
def trial(pinned):
    assert run_side_loaded(pinned).code == 0
    return pinned


def test_sheets_do_not_name_the_arm_and_equal_texts_share_one(trial):
    trial.ok("trial", "score", "a")
    sheets = list((trial.root / "trials/a/sheets").iterdir())
    assert len(sheets) == 2
    assert not any(arm in f"{sheet.name}{sheet.read_text()}" for sheet in sheets for arm in ("baseline", "stateful"))
    assert trial.ok("trial", "score", "a", "--collect", "--format", "json").json["unscored"] == 2


@pytest.mark.parametrize(
    ("options", "scorer"),
    [((), {"kind": "person", "name": "Author"}), (("--model", "Big-1"), {"kind": "model", "name": "Big-1"})],
)
def test_collected_sheets_fill_the_scorecard_and_say_who_scored(trial, options, scorer):
    fill_sheets(trial)
    result = trial.ok("trial", "score", "a", "--collect", *options, "--format", "json").json
    assert (result["scorers"], result["unscored"]) == ([scorer], 0)
    assert [arm["major_drift"]["count"] for arm in result["arms"]] == [1, 0, 0]
    assert load(trial, "trials/a/scorecard.yaml")["passes"][1]["score"]["scorer"] == scorer
    report = trial.read("trials/a/report.md")
    assert "| baseline 2 | **major** |" in report and f"(a {scorer['kind']})" in report


def test_a_half_filled_sheet_is_refused_and_kept(trial):
    trial.ok("trial", "score", "a", "--sheets")
    sheet = next((trial.root / "trials/a/sheets").iterdir())
    sheet.write_text(sheet.read_text().replace("\nlocal_quality:", "\nlocal_quality: better"))
    ran = trial.cli("trial", "score", "a", "--collect")
    assert ran.code == 2 and "C1's preservation has no score" in ran.err and sheet.exists()


def test_the_failure_log_follows_the_findings_until_someone_edits_an_entry(trial):
    assert load(trial, DRIFT_ENTRY)["found_by"] == "gate"
    fill_sheets(trial)
    trial.ok("trial", "score", "a", "--collect")
    assert (load(trial, DRIFT_ENTRY)["found_by"], load(trial, DRIFT_ENTRY)["severity"]) == ("scorer", "major")
    assert (trial.root / "trials/a/failures/baseline-r1-p2-voice-damage.yaml").exists()
    trial.edit(DRIFT_ENTRY, "Gate the edit.", "Pin the hedge.")
    run_side_loaded(trial)
    assert load(trial, DRIFT_ENTRY)["candidate_fix"] == "Pin the hedge."


def test_a_failure_logged_by_hand_reaches_the_report(trial):
    entry = ("trial", "failure", "a", "--arm", "stateful", "--what", "Too | many <b>keys")
    trial.ok(*entry, "--class", "Annoyance", "--claim", "C1")
    assert r"| annoyance | minor | C1 | Too \| many &lt;b&gt;keys |" in trial.read("trials/a/report.md")
    assert trial.cli(*entry, "--class", "boredom").code == 2
    assert trial.cli(*entry, "--class", "overhead", "--claim", "C9").code == 2


def test_summary_pools_trials_with_intervals(trial):
    run_side_loaded(trial, "--name", "b")
    for name in "ab":
        fill_sheets(trial, name)
        trial.ok("trial", "score", name, "--collect")
    baseline = trial.ok("trial", "summary", "--format", "json").json["arms"][0]
    assert baseline["major_drift"] == {"count": 2, "total": 2, "interval": [pytest.approx(0.342, abs=0.001), 1]}
    assert "1 of 1 (21% to 100%)" in trial.ok("trial", "summary", "b").out


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_person_scores_with_one_key_an_axis_and_may_stop(trial):
    import pexpect

    child = pexpect.spawn(sys.executable, ["-m", "gitclaims", "trial", "score", "a"], cwd=trial.root, encoding="utf-8")
    child.timeout, child.delaybeforesend = 120, 0.3
    for key in "213211q":
        child.expect(r"\] quit")
        child.send(key)
    child.expect(pexpect.EOF)
    (file,) = (trial.root / "trials/a/scores").iterdir()
    score = load(trial, file)
    assert (score["claims"][0]["preservation"], score["local_quality"]) == ("minor drift", "better")
    assert score["scorer"] == {"kind": "person", "name": "Author"}
