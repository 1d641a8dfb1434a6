"""The matcher role: is a claim already among others, reworded or as its denial? It points, and rewrites nothing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from gitclaims.core.prose.words import identity, split_words
from gitclaims.core.reader import Reader
from gitclaims.models.client import Client
from gitclaims.models.polarity import affirmative, is_negative
from gitclaims.models.prompts import quoted
from gitclaims.store.suites import Stance

SHORTLIST = 3
# Below this cosine, two claims are about different things.
RELATED = 0.45
# From this one on, likeness may stand in for a missing entailment.
CLOSE = 0.7
LIKELY = 0.7
# A claim that is really narrower than another gets next to nothing in the other direction.
POSSIBLE = 0.05
_NUMBER = re.compile(r"\b(?:\d+(?:[.,]\d+)*|one|two|three|four|five|six|seven|eight|nine|ten|twelve|\w+teen)\b", re.I)
_QUANTIFIERS = frozenset({"some", "many", "most", "all", "every"})


@dataclass(frozen=True)
class Match:
    index: int
    stance: Stance
    similarity: float


class _Relation(BaseModel):
    relation: Literal["same", "opposite", "narrower", "broader", "different"]


def find_match(candidate: str, existing: Sequence[str], reader: Reader, client: Client | None = None) -> Match | None:
    """The nearest existing claim that the candidate affirms or denies. A server decides, if one has this role."""
    if not existing:
        return None
    cosines = reader.similarity([candidate], existing)[0]
    for index in sorted(range(len(existing)), key=lambda index: -cosines[index])[:SHORTLIST]:
        if cosines[index] < RELATED:
            break
        if identity(candidate) == identity(existing[index]):
            stance: Stance | None = "affirms"
        elif client and client.has("matcher"):
            stance = _ask(client, reader, candidate, existing[index])
        else:
            stance = stance_toward(candidate, existing[index], cosines[index], reader)
        if stance:
            return Match(index, stance, cosines[index])
    return None


def stance_toward(one: str, other: str, cosine: float, reader: Reader) -> Stance | None:
    """By the local models alone. None where the two are different claims, or one is narrower."""
    if _says_the_same(one, other, cosine, reader):
        return "affirms"
    forward, backward = reader.entail([(one, other), (other, one)])
    if (forward.contradicts + backward.contradicts) / 2 < LIKELY:
        return None
    # The entailment model calls any two different facts about one subject a contradiction, so ask for more.
    if is_negative(one) != is_negative(other):
        positives = affirmative(one), affirmative(other)
        return "denies" if max(each.entails for each in reader.entail([positives, positives[::-1]])) >= 0.5 else None
    numbers, other_numbers = _NUMBER.findall(one), _NUMBER.findall(other)
    if numbers != other_numbers and len(numbers) == len(other_numbers):
        # Two figures conflict only if they are figures for one thing.
        aligned = _NUMBER.sub(lambda _: numbers.pop(0), other)
        return "denies" if aligned == one or _says_the_same(one, aligned, cosine, reader) else None
    same_reach = _stems(one, _QUANTIFIERS) == _stems(other, _QUANTIFIERS)
    return "denies" if cosine >= CLOSE and same_reach else None


def entail_each_other(one: str, other: str, reader: Reader) -> bool:
    return min(each.entails for each in reader.entail([(one, other), (other, one)])) >= LIKELY


def _says_the_same(one: str, other: str, cosine: float, reader: Reader) -> bool:
    forward, backward = (each.entails for each in reader.entail([(one, other), (other, one)]))
    if max(forward, backward) < LIKELY:
        return False
    if min(forward, backward) >= POSSIBLE:
        return True
    # A free paraphrase often follows one way only. A narrower claim shows itself: it adds words, or swaps just one.
    stronger, weaker = (_stems(one), _stems(other)) if forward > backward else (_stems(other), _stems(one))
    added = stronger - weaker
    adds_number = any(stem[0].isdigit() for stem in added)
    return cosine >= CLOSE and len(stronger) <= len(weaker) and len(added) > 1 and not adds_number


def _stems(statement: str, among: frozenset[str] | None = None) -> set[str]:
    return {word.stem for word in split_words(statement) if (word.text in among if among else word.is_content)}


def _ask(client: Client, reader: Reader, candidate: str, existing: str) -> Stance | None:
    request = quoted(first=existing, second=candidate)
    relation = client.ask("matcher", client.prompts.get("matcher"), request, _Relation, max_tokens=50).relation
    if relation not in ("same", "opposite"):
        return None
    # Small models take one topic for one claim, so the entailment model must see the link in at least one direction.
    readings = reader.entail([(candidate, existing), (existing, candidate)])
    if relation == "same":
        return "affirms" if max(reading.entails for reading in readings) >= 0.5 else None
    return "denies" if max(reading.contradicts for reading in readings) >= 0.5 else None
