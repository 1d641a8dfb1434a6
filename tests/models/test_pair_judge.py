import pytest

from gitclaims.models.pair_judge import QUESTIONS, PairVerdict, checked
from gitclaims.workflow.compare import default_reader

EXPECTED = "The toll cuts traffic in the city centre."


@pytest.mark.parametrize(
    ("proposed", "answers"),
    [
        ("Traffic in the city centre is cut by the toll.", (False, True, False)),
        ("The toll does not cut traffic in the city centre.", (True, False, True)),
        ("Buses are cheap to run.", (False, False, False)),
    ],
)
def test_a_judge_that_says_no_to_everything_is_corrected_but_never_into_a_pass(proposed, answers):
    verdict = checked(PairVerdict("Differs.", False, False, False), EXPECTED, proposed, "", default_reader())
    assert tuple(getattr(verdict, question) for question in QUESTIONS) == answers
