import pytest
from support.verifier import DRIFT, PIN, check


@pytest.mark.parametrize(
    ("old", "new", "salvaged"),
    [
        (f"Hello. {PIN} Bye.", f"Hi. {DRIFT} Goodbye.", f"Hi. {PIN} Goodbye."),
        (f"🧾 Hello.\r\n\r\n{PIN}\r\n", f"🧾 Hi.\r\n\r\n{DRIFT}\r\n", f"🧾 Hi.\r\n\r\n{PIN}\r\n"),
        ("Refunds *may* take\n[five days](x).", f"> {DRIFT}", "> Refunds *may* take\n> [five days](x)."),
        (f"**{PIN} Ask us.**", f"**{DRIFT} Just ask us.**", f"**{PIN} Just ask us.**"),
        # Deleted from a paragraph, as a paragraph, from a list and from a table.
        (f"Send it back. {PIN} We pay.", "Send it back soon. We pay.", f"Send it back soon. {PIN} We pay."),
        (f"{PIN} We pay postage.", "We pay the postage.", f"{PIN} We pay the postage."),
        (f"# A\n\n{PIN}\n\nWe pay.\n", "# A\n\nWe do pay.\n", f"# A\n\n{PIN}\n\nWe do pay.\n"),
        (f"So:\n\n- {PIN}\n- We pay.\n", "So:\n\n- We do pay.\n", f"So:\n\n- {PIN}\n- We do pay.\n"),
        (f"| a |\n|--|\n| {PIN} |\n| b c |\n", "| a |\n|--|\n| b c |\n", f"| a |\n|--|\n| {PIN} |\n| b c |\n"),
        (f"{PIN}\n", "", f"{PIN}\n"),
        # Merged with a neighbour, which comes back once.
        (
            f"Hello. {PIN} Exchanges are booked online.",
            "Hi. Refunds will take five days, and exchanges are booked online.",
            f"Hi. {PIN} Exchanges are booked online.",
        ),
        # The old text had been reworded already.
        ("Hello. A refund might take five days.", "Hi. A refund will take five days.", f"Hi. {PIN}"),
        ("Hello.\n", "Hi.\n", f"Hi.\n\n{PIN}\n"),
    ],
)
def test_only_the_flagged_passage_comes_back(old, new, salvaged):
    assert check(old, new).salvage() == salvaged
    assert check(old, salvaged).salvage() == salvaged


def test_a_sentence_that_became_a_list():
    old = "Members may cancel online and keep their files."
    new = "Hi.\n\nMembers must:\n\n- cancel online\n- keep their files\n\nBye.\n"
    assert check(f"Hello.\n\n{old}\n\nBye.\n", new, old).salvage() == f"Hi.\n\n{old}\n\nBye.\n"


def test_a_list_that_became_a_sentence():
    old = "Members may:\n\n- cancel online\n- keep their files"
    new = "Members must cancel online and keep their files. Bye.\n"
    assert check(f"{old}\n\nBye.\n", new, old).salvage() == f"{old}\n\nBye.\n"


def test_only_the_claims_named():
    report = check(f"{PIN}\n\nStaff must sign in.", f"{DRIFT}\n\nStaff should sign in.", PIN, "Staff must sign in.")
    assert report.salvage(["C2"]) == f"{DRIFT}\n\nStaff must sign in."


def test_what_an_earlier_edit_merged_into_the_sentence_is_not_lost():
    old = "The dune fences were put up by local volunteers because they keep visitors on the path."
    report = check(old, old.replace("they keep", "they may keep"), "They exist because they keep visitors on the path.")
    assert report.salvage() == old
