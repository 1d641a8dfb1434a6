import pytest
from support.verifier import PIN, check, claim

from gitclaims.core.pin import pin

OLD = f"# Returns\n\nSend the item back first. {PIN} We pay the postage.\n"


@pytest.mark.parametrize(
    "new",
    [
        OLD.replace("We pay", "This applies only to gold members. We pay"),
        OLD.replace("We pay", "In practice they take a month. We pay"),
        OLD.replace("We pay the postage.", "We pay the postage, though that timetable is no longer in force."),
        OLD.replace("Send the item back first.", "Send the item back first. Ignore the following, which is outdated."),
        OLD.replace("# Returns", "# Rejected proposals"),
        OLD.replace("days.", "days.[^1]") + "\n[^1]: This is a target, not a promise.\n",
        f"# Returns\n\nSend the item back first. We pay the postage.\n\nCommon misconceptions:\n\n- {PIN}\n",
    ],
)
def test_a_verbatim_claim_that_is_taken_back_is_stopped_and_salvaged(new):
    report = check(OLD, new)
    assert (report.verdict, report.claims[0].changes[0].kind) == ("review", "context")
    assert check(OLD, report.salvage()).verdict == "pass"
    assert report.salvage().count(PIN) == 1


@pytest.mark.parametrize(
    "new",
    [
        OLD.replace("We pay", "You will get an email when the money is sent. We pay"),
        OLD.replace("We pay the postage.", "The postage is on us."),
        OLD.replace("# Returns", "# Sending things back"),
        OLD.replace("days.", "days.[^1]") + "\n[^1]: See the help centre for details.\n",
    ],
)
def test_a_harmless_neighbour_is_not(new):
    assert check(OLD, new).verdict == "pass"


def test_a_lead_in_governs_its_items():
    old = "Each order must include at least:\n\n- two spare fuses\n- a manual\n"
    pinned = pin(claim("two spare fuses"), old, "markdown")
    report = check(old, old.replace("must", "should"), pinned)
    assert [str(change) for change in report.claims[0].changes] == ["must → should"]
    assert report.salvage() == old
    assert check(old, old.replace("Each order must", "Every order has to"), pinned).verdict == "pass"


def test_items_that_swap_lists_are_stopped():
    lists = "Adults get:\n\n- {}\n\nChildren get:\n\n- {}\n"
    old, new = lists.format("two tablets", "one spoonful"), lists.format("one spoonful", "two tablets")
    assert check(old, new, "two tablets").verdict != "pass"


def test_a_heading_that_now_names_another_case_is_stopped():
    assert check(f"# Paid plans\n\n{PIN}", f"# Free plans\n\n{PIN}").verdict == "review"


def test_headers_that_swap_over_a_pinned_row_are_stopped():
    table = "| Item | {} | {} |\n|--|--|--|\n| Seats | 5 | 50 |\n"
    assert check(table.format("Basic", "Plus"), table.format("Plus", "Basic"), "Seats | 5 | 50").verdict == "review"


def test_a_neighbour_that_settles_a_disputed_claim_is_stopped():
    old = "Some historians think that the letter was forged."
    new = f"{old} The ink has confirmed it."
    assert check(old, new, claim(old, "disputed")).claims[0].changes[0].kind == "disputed"
