"""One line of a candidate's verification, and what the lines add up to."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from gitclaims.core.findings import Verdict, worst


class Outcome(StrEnum):
    PASS = "pass"
    REVIEW = "review"
    FAIL = "fail"
    NOT_ASSESSED = "not assessed"


class Topic(StrEnum):
    SCOPE = "scope"
    PRESERVATION_TESTS = "preservation tests"
    PRESENTATION = "presentation spec"
    RUBRIC = "rubric"
    GAPS = "gap policy"
    NEW_CLAIMS = "new claims"
    DIRECTION = "direction"


@dataclass(frozen=True)
class Check:
    topic: Topic
    subject: str
    outcome: Outcome
    detail: str = ""

    @property
    def stops(self) -> bool:
        return self.outcome in (Outcome.REVIEW, Outcome.FAIL)

    def __str__(self) -> str:
        return f"{self.subject}: {self.detail}" if self.detail else self.subject


def unjudged(topic: Topic, subject: str) -> Check:
    return Check(topic, subject, Outcome.NOT_ASSESSED, "needs a judge model")


def judged(topic: Topic, subject: str, holds: bool, judge: str, note: str) -> Check:
    """A judge can raise a doubt for a person, and never reject on its own."""
    return Check(topic, subject, Outcome.PASS if holds else Outcome.REVIEW, f"{note} ({judge})".strip())


def verdict_of(checks: Iterable[Check]) -> Verdict:
    return worst(Verdict(check.outcome) for check in checks if check.stops)


def recommendation(verdict: Verdict) -> str:
    return {Verdict.PASS: "accept", Verdict.FAIL: "reject", Verdict.REVIEW: "human review"}[verdict]
