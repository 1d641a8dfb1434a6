"""A text edit against the rubric: at least one goal better, no higher one worse, and no non-goal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gitclaims.core.candidate.checks import Check, Outcome, Topic, judged, unjudged
from gitclaims.core.candidate.measures import Measures, measure, stems
from gitclaims.core.roles import Judge, Rating
from gitclaims.core.state import Rubric, State

_BREVITY = set(stems("concise concision conciseness brief brevity short shorter shorten tight tighter tighten fewer"))
_FILLER = set(stems("a an the be make keep it text document prose more improve use word wording as possible"))
_SENTENCES = set(stems("sentences"))


@dataclass(frozen=True)
class GoalResult:
    goal: str
    # None when the goal can be neither counted nor judged.
    rating: Rating | None
    detail: str
    measured: bool = False
    # By how much a measured goal is better.
    gain: float = 0


def rate_goals(old: State, new_text: str, judge: Judge | None) -> tuple[GoalResult, ...]:
    """The rubric's goals, highest first."""
    rubric = old.ledger.rubric or Rubric()
    before, after = measure(old.text, old.syntax), measure(new_text, old.syntax)
    results = []
    for goal in filter(None, (rubric.primary_goal, *rubric.secondary_goals)):
        if counted := _count(goal, before, after):
            results.append(counted)
        elif judge is None:
            results.append(GoalResult(goal, None, "needs a judge model"))
        else:
            opinion = judge.rate_goal(goal, old.text, new_text)
            results.append(GoalResult(goal, opinion.rating, f"{opinion.note} ({judge.name})".strip()))
    return tuple(results)


def check_rubric(old: State, new_text: str, goals: Sequence[GoalResult], judge: Judge | None) -> Iterator[Check]:
    yield _improvement(goals)
    for non_goal in (old.ledger.rubric or Rubric()).non_goals:
        subject = f"non-goal {non_goal}"
        if judge is None:
            yield unjudged(Topic.RUBRIC, subject)
        else:
            opinion = judge.pursues_non_goal(non_goal, old.text, new_text)
            yield judged(Topic.RUBRIC, subject, not opinion.yes, judge.name, opinion.note)


def _count(goal: str, old: Measures, new: Measures) -> GoalResult | None:
    """Only a goal about length and nothing else is counted: "clear and concise" is a matter of judgement."""
    about = set(stems(goal)) - _FILLER
    if not about & _BREVITY or about - _BREVITY - _SENTENCES:
        return None
    before, after, unit = float(old.words), float(new.words), "words"
    if about & _SENTENCES:
        before, after, unit = round(old.sentence_length, 1), round(new.sentence_length, 1), "words a sentence"
    rating = Rating.SAME if after == before else Rating.BETTER if after < before else Rating.WORSE
    return GoalResult(goal, rating, f"{before:g} → {after:g} {unit}", measured=True, gain=before - after)


def _improvement(goals: Sequence[GoalResult]) -> Check:
    subject = "one goal better, no higher one worse"
    if not goals:
        return Check(Topic.RUBRIC, subject, Outcome.NOT_ASSESSED, "the rubric has no goal")
    for result in goals:
        if result.rating is None:
            return unjudged(Topic.RUBRIC, subject)
        if result.rating is Rating.BETTER:
            return Check(Topic.RUBRIC, subject, Outcome.PASS, f"better: {result.goal}")
        if result.rating is Rating.WORSE:
            outcome = Outcome.FAIL if result.measured else Outcome.REVIEW
            return Check(Topic.RUBRIC, subject, outcome, f"worse: {result.goal} ({result.detail})")
    return Check(Topic.RUBRIC, subject, Outcome.REVIEW, "no goal is better")
