import pytest
from support.editing import STATUS_FILE, TIDIED
from support.repos import STATUS
from support.trials import run_side_loaded

CASE = {"--prevents": "It names what must stay.", "--extraction": "Quote only.", "--acceptance-test": "It is there."}
WITH_FIELD = STATUS + "    caveats: Banks close.\n"


def try_field(project, name, failures=1):
    (ledger := project.root.parent / "ledger.yaml").write_text(WITH_FIELD)
    options = ("--name", name, "--ledger", ledger, "--field", "caveats", "--arm", "prompted", "--passes", "1")
    assert run_side_loaded(project, *options, passes={"prompted": [TIDIED]}).code == 0
    for number in range(failures):
        entry = ("--class", "specificity-loss", "--what", f"Caveat {number} went.", "--field", "caveats")
        project.ok("trial", "failure", name, "--arm", "prompted", *entry)


def promote(project, without=None):
    case = [word for option, text in CASE.items() if option != without for word in (option, text)]
    return project.cli("trial", "promote", "caveats", *case, "--format", "json")


def test_a_field_that_earned_its_place_joins_the_template(pinned):
    pinned.write(".gitclaims.yaml", "# ours\nformat: 1\n")
    try_field(pinned, "one")
    try_field(pinned, "two")
    for option in CASE:
        (unmet,) = promote(pinned, without=option).json["unmet"]
        assert option in unmet
    pinned.write(STATUS_FILE, WITH_FIELD)
    assert pinned.cli("compare", "a.md", "a.md", "--ledger", STATUS_FILE).code == 2

    assert promote(pinned).code == 0
    assert pinned.read(".gitclaims.yaml").startswith("# ours\n")
    assert "Quote only." in pinned.read("trials/promoted/caveats.yaml")
    pinned.ok("compare", "a.md", "a.md", "--ledger", STATUS_FILE)


@pytest.mark.parametrize(("failures", "said"), [((2,), "more than one trial"), ((1, 0), "a failure that repeated")])
def test_too_little_evidence_changes_nothing(pinned, failures, said):
    for number, count in enumerate(failures):
        try_field(pinned, f"t{number}", count)
    ran = promote(pinned)
    assert ran.code == 1 and [said in unmet for unmet in ran.json["unmet"]] == [True]
    assert not (pinned.root / ".gitclaims.yaml").exists()
