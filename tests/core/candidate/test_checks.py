"""The spec, the rubric and the gap policy, each against a text edit."""

import pytest

from gitclaims.core.candidate.gaps import check_gaps
from gitclaims.core.candidate.presentation import check_presentation
from gitclaims.core.candidate.rubric import check_rubric, rate_goals
from gitclaims.core.roles import GoalOpinion, Opinion, Rating
from gitclaims.core.state import Claim, GapPolicy, Ledger, PresentationSpec, Rubric, State, Status

TEXT = "We run the night bus. We clean it at dawn. Our drivers know the route. Tickets are cheap.\n"
IMPERSONAL = "The night bus runs. It is cleaned at dawn. The drivers know the route. Tickets are cheap.\n"
SHORTER, LONGER = TEXT.replace("the night", "the"), TEXT.replace("cheap", "very cheap")


class FixedJudge:
    name = "fixed"

    def __init__(self, ratings=None, yes=True):
        self.ratings, self.opinion = ratings, Opinion(yes, "Because.")

    def rate_goal(self, goal, old, new):
        return GoalOpinion(Rating(self.ratings[goal]))

    def pursues_non_goal(self, *_):
        return self.opinion

    def keeps_presentation(self, *_):
        return self.opinion


def state(text=TEXT, **parts):
    return State(text, "markdown", Ledger(**parts))


def outcomes(checks):
    return {check.subject: check.outcome for check in checks}


@pytest.mark.parametrize(
    ("entry", "new", "outcome"),
    [
        ("leverage", TEXT + "Riders are leveraging it.", "fail"),
        ("leverage", SHORTER, "pass"),
        ("art", TEXT + "Riders start early.", "pass"),
        ("cheap", SHORTER, "pass"),
        ('filler such as "of course"', TEXT + "Of\ncourse it rains.", "fail"),
        ("—", TEXT + "It rains — often.", "fail"),
        ("marketing language", TEXT + "A world-class ride!", "not assessed"),
    ],
)
def test_avoid(entry, new, outcome):
    checks = check_presentation(state(presentation_spec=PresentationSpec(avoid=(entry,))), new, None)
    assert outcomes(checks)[f"avoid {entry}"] == outcome


@pytest.mark.parametrize(
    ("entry", "outcome"), [("night bus", "fail"), ("at dawn", "pass"), ("concrete examples", "not assessed")]
)
def test_preserve(entry, outcome):
    checks = check_presentation(state(presentation_spec=PresentationSpec(preserve=(entry,))), SHORTER, None)
    assert outcomes(checks)[f"preserve {entry}"] == outcome


@pytest.mark.parametrize(
    ("voice", "new", "outcome"),
    [
        ("Plain", IMPERSONAL, "review"),
        ("Plain", TEXT.replace(". ", " and "), "review"),
        ("Plain", SHORTER, "pass"),
        ("", IMPERSONAL, "not assessed"),
    ],
)
def test_a_shift_in_voice_counts_where_the_spec_sets_one(voice, new, outcome):
    checks = check_presentation(state(presentation_spec=PresentationSpec(voice=voice)), new, None)
    assert outcomes(checks)["measured voice"] == outcome


@pytest.mark.parametrize(
    ("judge", "outcome"), [(None, "not assessed"), (FixedJudge(), "pass"), (FixedJudge(yes=False), "review")]
)
def test_voice_as_described_needs_a_judge(judge, outcome):
    checks = check_presentation(state(presentation_spec=PresentationSpec(voice="Warm")), SHORTER, judge)
    assert outcomes(checks)["voice and register"] == outcome


@pytest.mark.parametrize(
    ("goals", "new", "ratings", "outcome"),
    [
        (("Make it shorter", "Warmth"), SHORTER, None, "pass"),
        (("Concision", "Warmth"), LONGER, None, "fail"),
        (("Warmth", "Concision"), SHORTER, None, "not assessed"),
        (("Clear and concise",), LONGER, None, "not assessed"),
        (("Warmth", "Concision"), LONGER, {"Warmth": "better"}, "pass"),
        (("Warmth", "Concision"), SHORTER, {"Warmth": "same"}, "pass"),
        (("Warmth", "Concision"), SHORTER, {"Warmth": "worse"}, "review"),
        (("Warmth",), SHORTER, {"Warmth": "same"}, "review"),
        (("",), SHORTER, None, "not assessed"),
    ],
)
def test_one_goal_better_and_no_higher_one_worse(goals, new, ratings, outcome):
    old, judge = state(rubric=Rubric(goals[0], goals[1:])), ratings and FixedJudge(ratings)
    (check,) = check_rubric(old, new, rate_goals(old, new, judge), judge)
    assert check.outcome == outcome


@pytest.mark.parametrize(("judge", "outcome"), [(None, "not assessed"), (FixedJudge(yes=True), "review")])
def test_non_goals(judge, outcome):
    checks = check_rubric(state(rubric=Rubric(non_goals=("Hype",))), SHORTER, (), judge)
    assert outcomes(checks)["non-goal Hype"] == outcome


CLOSE, EXTRACT = "[GAP close-in-text: name the fare]", "[GAP extract-candidate: buses reduce traffic]"
CUSTOM = GapPolicy(marker_format="<!-- todo {action}: {note} -->")


@pytest.mark.parametrize(
    ("old", "new", "parts", "outcome"),
    [
        ("", CLOSE.replace(" the", "\nthe"), {}, "pass"),
        ("", "[GAP: name the fare]", {}, "fail"),
        ("", "[GAP close-in-text: ]", {}, "fail"),
        ("", "[GAP report](https://example.com) and `[GAP x]`", {}, "pass"),
        ("", "<!-- todo close-in-text: fare -->", {"gap_policy": CUSTOM}, "pass"),
        ("", CLOSE, {"gap_policy": CUSTOM}, "fail"),
        (CLOSE, "", {}, "review"),
        (CLOSE, "The fare is one token.", {}, "not assessed"),
        (EXTRACT, "", {}, "review"),
        (EXTRACT, "", {"claims": (Claim("C1", Status.CANDIDATE, "Buses reduce traffic."),)}, "pass"),
    ],
)
def test_gap_markers(old, new, parts, outcome):
    assert [check.outcome for check in check_gaps(state(TEXT + old, **parts), TEXT + new)] == [outcome]
