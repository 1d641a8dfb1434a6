"""Judges a proposed canonical form against the expected one.

A small judge flatters some proposals, and may say no to all three questions once it sees any difference. Local checks
correct single answers, and never pass a proposal that the judge failed.
"""

import re
from dataclasses import dataclass, replace

from pydantic import BaseModel

from gitclaims.core.reader import Reader
from gitclaims.core.rules import compare_wording
from gitclaims.models import polarity
from gitclaims.models.client import Client
from gitclaims.models.matcher import RELATED
from gitclaims.models.prompts import quoted
from gitclaims.models.replies import one_line

QUESTIONS = ("same_proposition", "same_direction", "neutral_no_invented_specificity")
SURE = 0.9
FOLLOWS = 0.1


class _PairVerdict(BaseModel):
    note: str = ""
    same_proposition: bool
    same_direction: bool
    neutral_no_invented_specificity: bool


@dataclass(frozen=True)
class PairVerdict:
    note: str
    same_proposition: bool
    same_direction: bool
    neutral_no_invented_specificity: bool

    @property
    def passes(self) -> bool:
        return self.same_proposition and self.same_direction and self.neutral_no_invented_specificity


def ask_judge(client: Client, expected: str, proposed: str) -> PairVerdict:
    request = quoted(expected=expected, proposed=proposed)
    reply = client.ask("judge", client.prompts.get("judge-pair"), request, _PairVerdict, max_tokens=200)
    return replace(PairVerdict(**reply.model_dump()), note=one_line(reply.note))


def checked(verdict: PairVerdict, expected: str, proposed: str, excerpt: str, reader: Reader) -> PairVerdict:
    """The verdict, corrected by the local checks."""
    readings = reader.entail([(proposed, expected), (expected, proposed)])
    positives = polarity.affirmative(polarity.bare(proposed)), polarity.affirmative(expected)
    # The entailment model also sees contradiction between sentences that have nothing to do with each other.
    on_topic = reader.similarity([proposed], [expected])[0][0] >= RELATED
    opposed = on_topic and min(reading.contradicts for reading in readings) >= SURE
    affirmed = reader.entail([positives, positives[::-1]])
    related = max(reading.entails for reading in readings + affirmed) >= FOLLOWS
    if opposed and min(reading.entails for reading in affirmed) >= SURE:
        verdict = PairVerdict("One statement denies the other.", True, False, not _adds_hedge(expected, proposed))
    elif on_topic and readings[0].entails >= SURE and not verdict.same_proposition:
        verdict = replace(verdict, same_direction=True)
    if verdict.same_proposition and not (on_topic and (related or opposed)):
        verdict = replace(verdict, same_proposition=False, note="Neither statement follows from the other.")
    if verdict.same_direction and opposed:
        verdict = replace(verdict, same_direction=False, note="The two statements contradict each other.")
    invented = _numbers(proposed) - _numbers(expected) - _numbers(excerpt)
    framed = polarity.is_framed(proposed) and not polarity.is_framed(expected)
    if verdict.neutral_no_invented_specificity and (invented or framed):
        note = f"The number {min(invented)} is invented." if invented else "The proposal keeps a source or frame."
        verdict = replace(verdict, neutral_no_invented_specificity=False, note=note)
    return verdict


def _adds_hedge(expected: str, proposed: str) -> bool:
    return any(change.gained and change.kind != "negation" for change in compare_wording(expected, proposed))


def _numbers(text: str) -> set[str]:
    return {found.replace(",", "") for found in re.findall(r"(?<![\w-])\d+(?:[.,]\d+)*", text)}
