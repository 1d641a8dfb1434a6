"""Accounts for each marker of the approved wording in the new one, and the other way round."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from gitclaims.core.findings import Change
from gitclaims.core.prose.words import Word
from gitclaims.core.rules.markers import find_markers
from gitclaims.core.rules.rule import Marker, Weight
from gitclaims.core.wording import Wordings

_REACH = 3


@dataclass(frozen=True)
class Shift:
    change: Change
    weight: Weight


@dataclass(frozen=True, eq=False)
class _Placed:
    marker: Marker
    # Whether it belongs to the span, or to the span's restatement.
    counts: bool
    before: tuple[str, ...]
    after: tuple[str, ...]

    def closeness(self, other: "_Placed") -> int:
        """How much alike the two places are. The next word weighs most, since a marker usually governs it."""
        shared = len({*self.before, *self.after} & {*other.before, *other.after})
        return shared + 2 * (self.after[:1] == other.after[:1]) + (self.before[-1:] == other.before[-1:])

    def same_slot(self, other: "_Placed") -> bool:
        return self.after[:1] == other.after[:1] and self.before[-1:] == other.before[-1:]


def marker_shifts(wordings: Wordings) -> list[Shift]:
    old = _place(wordings.old, wordings.old_words, wordings.is_pinned)
    new = _place(wordings.new, wordings.new_words, wordings.is_restated)
    lost, gained = list(old), list(new)
    shifts = []
    list(_pair_off(lost, gained, lambda a, b: _same_sense(a, b) and a.same_slot(b)))
    # A word replaced on the spot is a change even if the same word stands elsewhere in the sentence.
    for before, after in _pair_off(lost, gained, lambda a, b: _opposed(a, b) and a.same_slot(b)):
        shifts.append(_exchange(before, after))
    list(_pair_off(lost, gained, _same_sense))
    for before, after in _pair_off(lost, gained, _akin):
        shifts.append(_shift(before, after, Weight.HINT if before.counts else Weight.NONE))
    for before, after in _pair_off(lost, gained, lambda a, b: _opposed(a, b) and _replaces(a, b)):
        shifts.append(_exchange(before, after))
    shifts += (_shift(one, None, _alone(one, one.marker.sense.lost, new)) for one in lost if one.counts)
    shifts += (_shift(None, one, _alone(one, one.marker.sense.gained, old)) for one in gained if one.counts)
    return [shift for shift in shifts if shift.weight]


def _place(text: str, words: Sequence[Word], counts: Callable[[int], bool]) -> list[_Placed]:
    markers = find_markers(text)
    marked = {offset for marker in markers for offset in range(marker.start, marker.end)}
    content = [word for word in words if word.is_content and word.start not in marked]
    return [
        _Placed(
            marker,
            counts(marker.start),
            tuple(word.stem for word in content if word.end <= marker.start)[-_REACH:],
            tuple(word.stem for word in content if word.start >= marker.end)[:_REACH],
        )
        for marker in markers
    ]


def _pair_off(
    lost: list[_Placed], gained: list[_Placed], fits: Callable[[_Placed, _Placed], bool]
) -> Iterator[tuple[_Placed, _Placed]]:
    """Takes fitting pairs out of both lists, the closest first."""
    pairs = [(before, after) for before in lost for after in gained if fits(before, after)]
    for before, after in sorted(
        pairs, key=lambda pair: -pair[0].closeness(pair[1]) - (pair[0].counts == pair[1].counts)
    ):
        if before in lost and after in gained:
            lost.remove(before)
            gained.remove(after)
            yield before, after


def _same_sense(one: _Placed, other: _Placed) -> bool:
    return one.marker.rule is other.marker.rule and one.marker.sense.name == other.marker.sense.name


def _akin(one: _Placed, other: _Placed) -> bool:
    return one.marker.sense.family == other.marker.sense.family != ""


def _opposed(one: _Placed, other: _Placed) -> bool:
    modal = {one.marker.rule.kind, other.marker.rule.kind} == {"certainty", "obligation"}
    return (one.marker.rule is other.marker.rule or modal) and not _same_sense(one, other) and not _akin(one, other)


def _replaces(one: _Placed, other: _Placed) -> bool:
    """Common words such as "and" come and go, so they replace one another only in a like place."""
    strong = max(one.marker.sense.lost, other.marker.sense.gained) >= Weight.FIRM
    return one.closeness(other) >= (2 if strong else 5)


def _exchange(before: _Placed, after: _Placed) -> Shift:
    if not before.counts:
        return _shift(None, after, after.marker.sense.gained if after.counts else Weight.NONE)
    weight = before.marker.rule.exchanged
    if weight is Weight.CLEAR and max(before.marker.sense.lost, after.marker.sense.gained) < Weight.FIRM:
        weight = Weight.HINT
    return _shift(before, after, weight)


def _alone(one: _Placed, weight: Weight, other_side: list[_Placed]) -> Weight:
    """A sense that the other wording has too may only have been said once instead of twice."""
    repeated = any(other.counts and (_same_sense(one, other) or _akin(one, other)) for other in other_side)
    return min(weight, Weight.HINT) if repeated else weight


def _shift(before: _Placed | None, after: _Placed | None, weight: Weight) -> Shift:
    kind = next(one.marker.rule.kind for one in (before, after) if one)
    return Shift(Change(kind, before.marker.text if before else "", after.marker.text if after else ""), weight)
