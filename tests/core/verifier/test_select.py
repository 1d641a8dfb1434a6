import pytest
from support.verifier import NoModel, check, claim

from gitclaims.core.pin import pin
from gitclaims.core.select import select_claims
from gitclaims.errors import GitclaimsError

RISKY = ["Drivers must rest for at least nine hours.", "The report suggests that most delays may be avoidable."]


def test_a_thousand_words_get_five_to_ten_claims_and_the_risky_ones_are_among_them():
    filler = [f"The depot in town t{n} has a green door beside the old canal." for n in range(75)]
    text = "# Depots\n\n" + "\n\n".join([*filler[:30], RISKY[0], *filler[30:], RISKY[1], "Must we?"])
    claims = select_claims(text, "markdown")
    assert 5 <= len(claims) <= 10
    assert set(RISKY) <= {one.span for one in claims}
    assert check(text, text, *claims, reader=NoModel()).verdict == "pass"


def test_one_list_does_not_take_the_whole_ledger():
    items = "".join(f"- Grade {name}: {n} hours or more\n" for n, name in enumerate("ABCDEF", 2))
    claims = select_claims(f"Crews must train for at least:\n\n{items}\n{RISKY[0]}\n\n{RISKY[1]}\n", "markdown")
    assert set(RISKY) <= {one.span for one in claims}
    assert claims[0].context == ("Crews must train for at least:",)


def test_a_text_without_statements_gets_none():
    assert select_claims("# Title\n\n```\nYou must not.\n```\n", "markdown") == []


def test_pinning_stores_the_sentence_with_its_markup():
    pinned = pin(claim("laptops are insured"), "> Hi. Our *laptops* are\n> insured.\n", "markdown")
    assert pinned.sentence == "Our *laptops* are insured."


def test_a_span_that_is_not_there_is_refused_with_the_nearest_sentence():
    with pytest.raises(GitclaimsError, match='nearest sentence is: "Our laptops are insured'):
        pin(claim("our laptop is insured"), "Hi. Our laptops are insured.", "markdown")
