from dataclasses import replace

import pytest

from gitclaims.core.ledger_merge import merge_ledgers
from gitclaims.core.operations import claim_operations
from gitclaims.core.state import Claim, Ledger, Rubric, Status
from gitclaims.workflow.compare import default_reader

BUS = Claim("C1", Status.ASSERTED, "The bus usually leaves at noon.")
FARE = Claim("C2", Status.ASSERTED, "Children travel free.")
BOTH = Claim("C3", Status.ASSERTED, "The bus usually leaves at noon, and children travel free.")


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ([BUS, FARE], [FARE, BUS], []),
        ([BUS], [BUS, FARE], ["add C2"]),
        ([BUS], [FARE], ["remove C1", "add C2"]),
        ([BUS], [replace(BUS, status=Status.RETIRED)], ["retire C1"]),
        ([BUS], [replace(BUS, status=Status.DISPUTED)], ["weaken C1"]),
        ([BUS], [replace(BUS, span="The bus sometimes leaves at noon.")], ["weaken C1"]),
        ([BUS], [replace(BUS, span="The bus leaves at noon.")], ["strengthen C1"]),
        ([FARE], [replace(FARE, span="Children and pensioners travel free.")], ["strengthen C2"]),
        ([BUS], [replace(BUS, span="The bus usually departs at noon.")], ["reanchor C1"]),
        ([BUS], [replace(BUS, span="The bus usually leaves at midnight.")], ["edit C1"]),
        ([BUS], [replace(BUS, preservation_test="The hour moves.")], ["edit C1"]),
        ([BUS, FARE], [BOTH], ["merge C1, C2 → C3"]),
        ([BUS, FARE], [replace(BOTH, id="C1")], ["merge C1, C2 → C1"]),
        ([BOTH], [BUS, FARE], ["split C3 → C1, C2"]),
        ([BOTH], [replace(BOTH, status=Status.RETIRED), BUS, FARE], ["split C3 → C1, C2"]),
    ],
)
def test_operations(old, new, expected):
    assert [str(operation) for operation in claim_operations(old, new, "markdown", default_reader())] == expected


def test_each_sides_changes_merge():
    base, retired = Ledger((BUS, FARE)), replace(BUS, status=Status.RETIRED)
    merged = merge_ledgers(base, Ledger((retired, FARE)), Ledger((BUS, BOTH), rubric=Rubric("Warmth")))
    assert (merged.ledger, merged.conflicts) == (Ledger((retired, BOTH), rubric=Rubric("Warmth")), ())


@pytest.mark.parametrize("theirs", [(), (replace(BUS, claim="It leaves at noon."),)])
def test_two_changes_to_one_claim_conflict(theirs):
    ours = Ledger((replace(BUS, status=Status.RETIRED),))
    assert merge_ledgers(Ledger((BUS,)), ours, Ledger(theirs)).conflicts == ("C1",)
