"""Claims that two documents both make, or on which they contradict each other. It never asks a server."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from gitclaims.core.prose import plain
from gitclaims.core.prose.words import identity, split_words
from gitclaims.core.reader import Reader
from gitclaims.core.state import Claim, Status
from gitclaims.models.matcher import RELATED, entail_each_other, stance_toward

# `status` must stay quick, so the models read only this many pairs: those that share the most words.
MOST_PAIRS = 40
# A word in more claims than this pairs nothing by itself, which keeps the search linear.
COMMON = 50
SHARED = 0.4


@dataclass(frozen=True)
class Overlap:
    kind: Literal["duplicate", "contradiction"]
    document: str
    claim_id: str
    other_document: str
    other_claim_id: str
    wording: str
    other_wording: str


@dataclass(frozen=True)
class _Entry:
    document: str
    claim: Claim
    wording: str
    stems: frozenset[str]


def shared_words(one: str, other: str) -> bool:
    """Whether two claims have enough words in common to be worth a model's time."""
    return _likeness(_stems(one), _stems(other)) >= SHARED


def find_overlaps(ledgers: Mapping[str, Sequence[Claim]], reader: Reader | None) -> list[Overlap]:
    """Without a reader, only equal wordings and equal canonical forms are found."""
    entries = [
        _entry(document, claim)
        for document, claims in sorted(ledgers.items())
        for claim in claims
        if claim.status is not Status.RETIRED
    ]
    found: dict[tuple[int, int], Literal["duplicate", "contradiction"]] = {}
    firsts: dict[tuple[str, ...], int] = {}
    distinct = []
    for index, entry in enumerate(entries):
        twin = firsts.setdefault(identity(entry.wording), index)
        if twin == index:
            distinct.append(index)
        elif entries[twin].document != entry.document:
            found[twin, index] = "duplicate"
        if entry.claim.canonical and entry.claim.stance in ("affirms", "denies"):
            twin = firsts.setdefault(("canonical:", *identity(entry.claim.canonical)), index)
            if entries[twin].document != entry.document:
                agree = entries[twin].claim.stance == entry.claim.stance
                found.setdefault((twin, index), "duplicate" if agree else "contradiction")
    for pair in _likely_pairs(entries, distinct) if reader else ():
        if reader and pair not in found and (kind := _relation(entries[pair[0]], entries[pair[1]], reader)):
            found[pair] = kind
    overlaps = (
        Overlap(kind, one.document, one.claim.id, other.document, other.claim.id, one.wording, other.wording)
        for (first, second), kind in sorted(found.items())
        for one, other in [(entries[first], entries[second])]
    )
    return sorted(overlaps, key=lambda overlap: overlap.kind == "duplicate")


def _entry(document: str, claim: Claim) -> _Entry:
    # A list item says little without its lead-in.
    source = " ".join((*claim.context[-1:], claim.wording))
    wording = plain(source, "markdown") if set(source) & set("*_`[<\\&") else " ".join(source.split())
    return _Entry(document, claim, wording, _stems(wording))


def _stems(wording: str) -> frozenset[str]:
    return frozenset(word.stem for word in split_words(wording) if word.is_content)


def _likeness(one: frozenset[str], other: frozenset[str]) -> float:
    return 2 * len(one & other) / (len(one) + len(other) or 1)


def _likely_pairs(entries: Sequence[_Entry], distinct: Sequence[int]) -> list[tuple[int, int]]:
    earlier: dict[str, list[int]] = defaultdict(list)
    scored = []
    for index in distinct:
        entry = entries[index]
        near = Counter(other for stem in sorted(entry.stems) if len(earlier[stem]) <= COMMON for other in earlier[stem])
        rivals = [other for other, _ in near.most_common() if entries[other].document != entry.document]
        scored += [(_likeness(entry.stems, entries[other].stems), other, index) for other in sorted(rivals[:10])]
        for stem in entry.stems:
            earlier[stem].append(index)
    return [(first, second) for score, first, second in sorted(scored, reverse=True)[:MOST_PAIRS] if score >= SHARED]


def _relation(one: _Entry, other: _Entry, reader: Reader) -> Literal["duplicate", "contradiction"] | None:
    cosine = reader.similarity([one.wording], [other.wording])[0][0]
    stance = stance_toward(one.wording, other.wording, cosine, reader) if cosine >= RELATED else None
    if stance == "denies":
        return None if Status.DISPUTED in (one.claim.status, other.claim.status) else "contradiction"
    return "duplicate" if stance and entail_each_other(one.wording, other.wording, reader) else None
