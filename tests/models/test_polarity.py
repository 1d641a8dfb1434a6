import pytest

from gitclaims.models.polarity import affirmative, bare, is_negative


@pytest.mark.parametrize(
    ("denial", "statement"),
    [
        ("Salt does not harm the stream.", "Salt harms the stream."),
        ("The toll doesn’t really reach lorries.", "The toll really reaches lorries."),
        ("The rule does not apply here.", "The rule applies here."),
        ("The mill does not have a permit.", "The mill has a permit."),
        ("Fines do not work.", "Fines work."),
        ("Guests can't vote.", "Guests can vote."),
        ("The dam poses no risk.", "The dam poses risk."),
        ("The lift is no longer safe.", "The lift is safe."),
    ],
)
def test_a_denial_becomes_its_affirmative(denial, statement):
    assert is_negative(denial)
    assert affirmative(denial) == statement


@pytest.mark.parametrize(
    "statement",
    [
        "No-till farming lowers yields.",
        "Trips last no more than an hour.",
        "Tenants who do not pay are evicted.",
        "Pipes burst if they are not lagged.",
        "The van takes boxes and not people.",
        "Most trust the gauge, but nobody has tested it and it is not certified.",
        "The gate holds even if the whole of the upper sluice is not shut.",
        "Owners can choose not to vote.",
        "The scheme is not only cheap but quick.",
    ],
)
def test_a_negation_that_is_not_the_claims_own_stays(statement):
    assert affirmative(statement) == statement


@pytest.mark.parametrize(
    ("framed", "statement"),
    [
        ("The survey shows that tolls probably cut traffic.", "Tolls cut traffic."),
        ("According to the council, iPads help.", "iPads help."),
        ("It is possible that fines bring books back any sooner.", "Fines bring books back sooner."),
        ("Insurance claims that are late get refused.", "Insurance claims that are late get refused."),
    ],
)
def test_frames_and_hedges_go(framed, statement):
    assert bare(framed) == statement
