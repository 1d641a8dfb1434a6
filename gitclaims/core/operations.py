"""The difference between two ledgers, as operations on claims instead of lines of YAML."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from gitclaims.core.findings import Change
from gitclaims.core.prose import plain
from gitclaims.core.prose.words import split_words
from gitclaims.core.reader import Reader
from gitclaims.core.rules import compare_wording
from gitclaims.core.state import Claim, Status, Syntax
from gitclaims.core.strength import strength_shift

_COMMITMENT = (Status.RETIRED, Status.CANDIDATE, Status.DISPUTED, Status.IMPLIED, Status.ASSERTED)
# A claim is a piece of another when this share of its content words is there.
_CONTAINED = 0.6
_ENTAILED = 0.5


class Verb(StrEnum):
    ADD = "add"
    REMOVE = "remove"
    WEAKEN = "weaken"
    STRENGTHEN = "strengthen"
    MERGE = "merge"
    SPLIT = "split"
    REANCHOR = "reanchor"
    RETIRE = "retire"
    EDIT = "edit"


@dataclass(frozen=True)
class Operation:
    verb: Verb
    before: tuple[Claim, ...] = ()
    after: tuple[Claim, ...] = ()
    changes: tuple[Change, ...] = ()

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(claim.id for claim in self.before + self.after))

    def __str__(self) -> str:
        sides = (", ".join(claim.id for claim in side) for side in (self.before, self.after) if side)
        return f"{self.verb} {' → '.join(dict.fromkeys(sides))}"


def claim_operations(old: Sequence[Claim], new: Sequence[Claim], syntax: Syntax, reader: Reader) -> list[Operation]:
    """Every claim that differs is in exactly one operation."""
    leaving = {claim.id: claim for claim in old if claim not in new}
    arriving = {claim.id: claim for claim in new if claim not in old}
    operations: list[Operation] = []
    taken: set[str] = set()
    for operation in _regroupings(leaving, arriving):
        if taken.isdisjoint(operation.ids):
            operations.append(operation)
            taken.update(operation.ids)
    for id_ in leaving | arriving:
        if id_ not in taken:
            operations.append(_single(leaving.get(id_), arriving.get(id_), syntax, reader))
    return operations


def _regroupings(leaving: dict[str, Claim], arriving: dict[str, Claim]) -> Iterator[Operation]:
    sources = {id_: claim for id_, claim in leaving.items() if claim.status is not Status.RETIRED}
    results = {id_: claim for id_, claim in arriving.items() if claim.status is not Status.RETIRED}
    for whole in results.values():
        if pieces := _pieces(whole, sources, results):
            yield Operation(Verb.MERGE, pieces, (whole,))
    for whole in sources.values():
        if pieces := _pieces(whole, results, sources):
            yield Operation(Verb.SPLIT, (whole,), pieces)


def _pieces(whole: Claim, side: dict[str, Claim], whole_side: dict[str, Claim]) -> tuple[Claim, ...]:
    """Two or more claims of `side` that `whole` holds, and that do not live on under their own ids."""
    words = _content(whole)
    pieces = tuple(
        claim
        for id_, claim in side.items()
        if id_ == whole.id
        or (id_ not in whole_side and len(_content(claim) & words) > _CONTAINED * len(_content(claim)))
    )
    return pieces if len(pieces) > 1 else ()


def _content(claim: Claim) -> set[str]:
    return {word.stem for word in split_words(claim.span) if word.is_content}


def _single(before: Claim | None, after: Claim | None, syntax: Syntax, reader: Reader) -> Operation:
    if before is None or after is None:
        verb = Verb.ADD if before is None else Verb.REMOVE
        return Operation(verb, (before,) if before else (), (after,) if after else ())
    old, new = plain(before.wording, syntax), plain(after.wording, syntax)
    changes = tuple(compare_wording(old, new)) if old != new else ()
    if before.status is not after.status:
        weaker = _COMMITMENT.index(after.status) < _COMMITMENT.index(before.status)
        verb = Verb.RETIRE if after.status is Status.RETIRED else Verb.WEAKEN if weaker else Verb.STRENGTHEN
        changes += (Change("status", before.status, after.status),)
    elif old != new:
        verb = _rewording(old, new, changes, reader)
    else:
        same_place = replace(before, span=after.span, sentence=after.sentence, context=after.context)
        verb = Verb.EDIT if same_place == before else Verb.REANCHOR
    changes += tuple(
        Change(name, getattr(before, name), getattr(after, name))
        for name in ("claim", "preservation_test", "canonical", "stance")
        if getattr(before, name) != getattr(after, name) and old == new
    )
    return Operation(verb, (before,), (after,), changes)


def _rewording(old: str, new: str, changes: Sequence[Change], reader: Reader) -> Verb:
    if shift := strength_shift(old, new):
        return Verb.STRENGTHEN if shift > 0 else Verb.WEAKEN
    follows, implies = (result.entails > _ENTAILED for result in reader.entail([(old, new), (new, old)]))
    if follows != implies:
        return Verb.WEAKEN if follows else Verb.STRENGTHEN
    return Verb.REANCHOR if follows and not changes else Verb.EDIT
