from xml.etree import ElementTree

import pytest
from support.editing import STATUS_FILE, TIDIED
from support.repos import DRIFT, PIN, STATUS, TEXT, cli
from support.trials import DRIFTED, PASSES, load, run_side_loaded


def test_three_arms_leave_a_plan_passes_a_scorecard_and_a_report(pinned):
    head = pinned.git("rev-parse", "HEAD")
    ran = run_side_loaded(pinned)

    assert ran.code == 0 and "300 to 1,500" in ran.err and "[9/9]" in ran.err
    assert pinned.read("trials/a/passes/baseline/repeat-1/pass-3.md") == DRIFTED
    assert pinned.read("trials/a/passes/stateful/repeat-1/pass-3.md") == TIDIED
    stateful = [each for each in load(pinned, "trials/a/scorecard.yaml")["passes"] if each["slot"]["arm"] == "stateful"]
    assert [each["record"]["fate"] for each in stateful] == ["salvaged", "rejected", "rejected"]
    assert all(each["gate"][0]["verdict"] == "pass" and "score" not in each for each in stateful)
    assert pinned.read("trials/a/report.md").count("too little to say") == 4
    assert "not scored yet" in ElementTree.fromstring(pinned.read("trials/a/drift.svg"))[0].text
    assert load(pinned, "trials/a/failures/stateful-r1-p2-revision-blockage.yaml")["class"] == "revision blockage"
    assert (pinned.git("rev-parse", "--all"), pinned.git("status", "--porcelain")) == (head, "?? trials/")


def test_it_stops_at_a_limit_resumes_and_can_grow(pinned):
    assert run_side_loaded(pinned, "--limit", "2", "--format", "json").json["pending"] == 7
    later = run_side_loaded(pinned, passes=PASSES | {"baseline": [TEXT] * 3})
    assert "baseline, repeat 1, pass 2" not in later.err and "baseline, repeat 1, pass 3" in later.err
    assert pinned.read("trials/a/passes/baseline/repeat-1/pass-2.md") == DRIFTED
    grown = run_side_loaded(pinned, "--repeats", "2", "--arm", "baseline", "--format", "json")
    assert [arm["runs"] for arm in grown.json["arms"]] == [2, 1, 1]


@pytest.mark.parametrize("change", ["source", "request"])
def test_another_experiment_needs_another_name(pinned, change):
    run_side_loaded(pinned, "--limit", "1")
    if change == "source":
        pinned.write("a.md", TIDIED)
    ran = run_side_loaded(pinned, *(("--request", "Expand it") if change == "request" else ()))
    assert ran.code == 2 and f"another {change}" in ran.err


def test_the_ledger_is_the_committed_one(pinned):
    pinned.edit(STATUS_FILE, PIN, DRIFT)
    run_side_loaded(pinned, "--limit", "0")
    assert load(pinned, "trials/a/ledger.yaml")["claim_ledger"][0]["span"] == PIN


def test_an_eager_arm_has_fields_of_its_own_and_needs_no_repository(tmp_path):
    files = {"a.md": TEXT, "lean.yaml": STATUS, "eager.yaml": STATUS + "    evidence: The bank's terms.\n"}
    for name, content in (files | {"eager-1.md": DRIFTED}).items():
        (tmp_path / name).write_text(content)
    command = ("trial", "run", "a.md", "--ledger", "lean.yaml", "--eager", "eager.yaml", "--passes", "1")
    assert "unknown key `evidence`" in cli(*command, cwd=tmp_path).err
    assert cli(*command, "--field", "evidence", "--arm", "eager", "--from", ".", cwd=tmp_path).code == 0
    assert (tmp_path / "trials/a/passes/eager/repeat-1/pass-1.md").read_text() == TIDIED
    assert "Further claim fields: evidence" in (tmp_path / "trials/a/report.md").read_text()


@pytest.mark.parametrize(
    ("options", "said"),
    [((), "needs a model server"), (("--name", "../out"), "cannot name"), (("--arm", "eager"), "--eager")],
)
def test_bad_use(pinned, options, said):
    ran = pinned.cli("trial", "run", "a.md", *options)
    assert ran.code == 2 and said in ran.err


def test_a_missing_side_load_is_named(pinned):
    ran = run_side_loaded(pinned, passes={"baseline": [TIDIED]})
    assert ran.code == 2 and "baseline/2.md" in ran.err
