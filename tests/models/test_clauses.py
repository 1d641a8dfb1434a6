import pytest

from gitclaims.core.prose import parse
from gitclaims.models.clauses import clauses_of
from gitclaims.models.trimming import trimmed


def clauses(sentence):
    return [clause.text for clause in clauses_of(parse(sentence, "markdown").sentences[0])]


@pytest.mark.parametrize("joint", ["; ", ", but ", ", and so ", " because ", " — yet ", ", whereas "])
def test_a_sentence_divides_at_a_joint(joint):
    assert clauses(f"The lift is very old{joint}the stairs are quite new.") == [
        "The lift is very old",
        "the stairs are quite new.",
    ]


@pytest.mark.parametrize(
    "sentence",
    [
        "Guests may use the pool, but only if a lifeguard is there.",
        "You can cancel at any time, but no later than the day before.",
        "The gate stays locked at night, so that nobody can get in.",
        "The mill closed last year (the roof was weak; the owner had left).",
        "The fee was raised twice because of the rising cost of fuel.",
        "The room is small, but bright.",
    ],
)
def test_a_limit_a_bracket_or_a_fragment_stays_with_its_clause(sentence):
    assert clauses(sentence) == [sentence]


@pytest.mark.parametrize(
    ("clause", "proposition"),
    [
        ("However, a survey of drivers (Ortiz 2020) found that tolls cut traffic", "tolls cut traffic."),
        ("My best guess is that the well — our oldest — is “dry”.", "the well is dry."),
        ("Critics argue the toll is unfair", "the toll is unfair."),
        ("The toll is unfair — a tax on work.", "The toll is unfair."),
    ],
)
def test_trimming_leaves_the_proposition(clause, proposition):
    assert trimmed(clause) == proposition


@pytest.mark.parametrize(
    "clause",
    [
        "Applicants must show that they live in the county.",
        "Claims that are late get refused.",
        "Entry is free (except on Sundays).",
        "I never found that convincing, whoever said it.",
        "So far no bus has come.",
    ],
)
def test_trimming_keeps_duties_limits_and_relative_clauses(clause):
    assert trimmed(clause) == clause
