from dataclasses import replace

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from gitclaims.core.state import Claim, Ledger, PresentationSpec, Rubric, Status
from gitclaims.errors import GitclaimsError
from gitclaims.store.status import parse_status
from gitclaims.store.status_edit import write_status

TYPED = """\
# Our ledger
format: 1
claim_ledger:
# checked by the board
-   id: 1.10
    status: Asserted     # for now
    span: >-
      Tea is
      free.

# second - and dashed
-   {id: B, span: 'Milk is not.'}
-
    id: C
    span: Cups stay here.
notes: Keep it short   # really"""


def edited(source, change):
    ledger = parse_status(source, "s")
    return write_status(source.encode(), replace(ledger, claims=tuple(change(list(ledger.claims)))), "s").decode()


def test_no_change_is_no_change():
    assert edited(TYPED, list) == TYPED


def test_only_the_value_that_changed_is_touched():
    result = edited(TYPED, lambda claims: [replace(claims[0], status=Status.RETIRED), *claims[1:]])
    assert result == TYPED.replace("Asserted", "retired")
    result = edited(TYPED, lambda claims: [replace(claims[0], span="Tea is dear."), *claims[1:]])
    assert result == TYPED.replace(">-\n      Tea is\n      free.", '"Tea is dear."')


def test_removing_and_adding_keep_comments_and_other_entries():
    result = edited(TYPED, lambda claims: [claims[0], claims[2], Claim("D", Status.IMPLIED, "No")])
    added = '- id: D\n  status: implied\n  span: "No"\nnotes'
    assert result == TYPED.replace("-   {id: B, span: 'Milk is not.'}\n", "").replace("notes", added)


def test_an_edit_that_an_anchor_would_spread_is_refused():
    source = "claim_ledger:\n- id: A\n  span: &same Tea is free.\n- id: B\n  span: *same\n"
    with pytest.raises(GitclaimsError, match="anchors"):
        edited(source, lambda claims: [replace(claims[0], span="x"), claims[1]])
    assert "&same Tea" in edited(source, lambda claims: [claims[0], replace(claims[1], span="x")])


AWKWARD = st.sampled_from([*"#:-'\"\\|>*&![]{},%@`~ \n\t\r\x85\u2028\ufeff🧪é", "no", "1.0", "null", "---", "<<<<<<<"])
TEXTS = st.lists(AWKWARD | st.text(max_size=3), max_size=6).map("".join)
FILLED = TEXTS.filter(str.strip)
LISTS = st.lists(FILLED, max_size=2).map(tuple)
CLAIMS = st.builds(
    Claim,
    id=st.sampled_from(["A", "B", "C", "1.10", "No", "a: b"]),
    status=st.sampled_from(Status),
    span=FILLED,
    claim=TEXTS,
    sentence=TEXTS,
    context=LISTS,
)
LEDGERS = st.builds(
    Ledger,
    claims=st.lists(CLAIMS, max_size=4, unique_by=lambda claim: claim.id).map(tuple),
    presentation_spec=st.none() | st.builds(PresentationSpec, voice=TEXTS, register=TEXTS, avoid=LISTS),
    rubric=st.none() | st.builds(Rubric, primary_goal=TEXTS, non_goals=LISTS),
    notes=TEXTS,
)
STARTS = [
    None,
    TYPED.encode(),
    TYPED.replace("\n", "\r\n").encode("utf-16"),
    yaml.safe_dump({"format": 1, "claim_ledger": [{"id": "A", "span": "x", "claim": "y " * 60}]}).encode(),
    b'{"format": 1, "claim_ledger": [{"id": "A", "span": "x"}]}',
    b"---\nformat: 1\nclaim_ledger:   # none yet\n...\n",
]


def unordered(ledger):
    return replace(ledger, claims=frozenset(ledger.claims))


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(STARTS), LEDGERS, LEDGERS)
def test_any_ledger_survives_a_round_trip_over_any_other(data, first, second):
    for ledger in (first, second):
        data = write_status(data, ledger, "s")
        assert unordered(parse_status(data, "s")) == unordered(ledger)
        assert write_status(data, ledger, "s") == data
