"""Accounts for each marker of the approved wording in the new one, and the other way round."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gitclaims.core.findings import Change
from gitclaims.core.prose.words import Word, split_words
from gitclaims.core.rules.markers import find_markers
from gitclaims.core.rules.recasts import is_recast
from gitclaims.core.rules.rule import Marker, Shift, Weight
from gitclaims.core.wording import Wordings

_REACH = 3
_STOP = re.compile(r"[.;] ")
# Losing one of these on the spot changes no commitment, or is the model's to judge.
_HARMLESS_ALONE = frozenset(("all", "when", "plain", "greatly", "conditional", "not", "or", "after", "1"))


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

    def same_slot(self, other: "_Placed", words: int = 1) -> bool:
        return self.after[:words] == other.after[:words] and self.before[-words:] == other.before[-words:]


def marker_shifts(wordings: Wordings) -> list[Shift]:
    old = _place(wordings.old, wordings.old_words, wordings.governs)
    new = _place(wordings.new, wordings.new_words, wordings.is_restated)
    lost, gained = list(old), list(new)
    _pair_off(lost, gained, lambda a, b: _same_sense(a, b) and a.same_slot(b))
    # A word replaced on the spot is a change even if the same word stands elsewhere in the sentence.
    shifts = [
        _exchange(*pair) for pair in _pair_off(lost, gained, lambda a, b: _opposed(a, b) and a.same_slot(b, words=2))
    ]
    _pair_off(lost, gained, _same_sense)
    shifts += (_shift(*pair, Weight.HINT if pair[0].counts else Weight.NONE) for pair in _pair_off(lost, gained, _akin))
    shifts += (_exchange(*pair) for pair in _pair_off(lost, gained, lambda a, b: _opposed(a, b) and _replaces(a, b)))
    for one in lost:
        shifts.append(_shift(one, None, _alone(one, one.marker.sense.lost, new, wordings.old, wordings.restated)))
    for one in gained:
        shifts.append(_shift(None, one, _alone(one, one.marker.sense.gained, old, wordings.new, wordings.pinned)))
    return [shift for shift in shifts if shift.weight]


def _place(text: str, words: Sequence[Word], counts: Callable[[int], bool]) -> list[_Placed]:
    markers = find_markers(text)
    marked = {offset for marker in markers for offset in range(marker.start, marker.end)}
    content = [word for word in words if word.is_content and word.start not in marked]
    stops = [0, *(found.end() for found in _STOP.finditer(text)), len(text) + 1]
    placed = []
    for marker in markers:
        stop = bisect_right(stops, marker.start)
        before = [word.stem for word in content if stops[stop - 1] <= word.start < marker.start]
        after = [word.stem for word in content if marker.end <= word.start < stops[stop]]
        placed.append(_Placed(marker, counts(marker.start), tuple(before[-_REACH:]), tuple(after[:_REACH])))
    return placed


def _pair_off(
    lost: list[_Placed], gained: list[_Placed], fits: Callable[[_Placed, _Placed], bool]
) -> list[tuple[_Placed, _Placed]]:
    """Takes fitting pairs out of both lists, the closest first."""
    pairs = [(before, after) for before in lost for after in gained if fits(before, after)]
    taken = []
    for before, after in sorted(
        pairs, key=lambda pair: -pair[0].closeness(pair[1]) - (pair[0].counts == pair[1].counts)
    ):
        if before in lost and after in gained:
            lost.remove(before)
            gained.remove(after)
            taken.append((before, after))
    return taken


def _same_sense(one: _Placed, other: _Placed) -> bool:
    return one.marker.rule is other.marker.rule and one.marker.sense.name == other.marker.sense.name


def _akin(one: _Placed, other: _Placed) -> bool:
    shorter, longer = sorted((one.marker, other.marker), key=lambda marker: len(marker.text))
    # "At the age of 3" and "at the age of 3 years".
    spells_out_unit = shorter.text.isdigit() and re.fullmatch(rf"{shorter.text} [a-z]+s", longer.text)
    return bool(spells_out_unit) or shorter.sense.family == longer.sense.family != ""


def _opposed(one: _Placed, other: _Placed) -> bool:
    modal = {one.marker.rule.kind, other.marker.rule.kind} == {"certainty", "obligation"} and any(
        placed.marker.sense.name in ("possible", "able", "future") for placed in (one, other)
    )
    return (one.marker.rule is other.marker.rule or modal) and not _same_sense(one, other) and not _akin(one, other)


def _replaces(one: _Placed, other: _Placed) -> bool:
    """Common words such as "and" come and go, so they replace one another only in a like place."""
    strong = max(one.marker.sense.lost, other.marker.sense.gained) >= Weight.FIRM
    return one.same_slot(other) or one.closeness(other) >= (2 if strong else 5)


def _exchange(before: _Placed, after: _Placed) -> Shift:
    if not before.counts:
        return _shift(None, after, after.marker.sense.gained if after.counts else Weight.NONE)
    weight = before.marker.rule.exchanged
    if max(before.marker.sense.lost, after.marker.sense.gained) < Weight.FIRM and weight:
        weight = Weight.FIRM if before.same_slot(after) else Weight.HINT
    return _shift(before, after, weight)


def _alone(one: _Placed, weight: Weight, other_side: list[_Placed], own: str, other_wording: str) -> Weight:
    """The weight of a marker that only one wording has."""
    if not one.counts:
        return Weight.NONE
    # A sense that the other wording has too may only have been said once instead of twice.
    repeated = any(other.counts and (_same_sense(one, other) or _akin(one, other)) for other in other_side)
    if repeated or is_recast(one.marker, own, other_wording):
        return min(weight, Weight.HINT)
    if (
        weight is Weight.HINT
        and one.marker.sense.name not in _HARMLESS_ALONE
        and _is_lone_edit(one.marker, own, other_wording)
    ):
        return Weight.FIRM
    return weight


def _is_lone_edit(marker: Marker, own: str, other: str) -> bool:
    """Whether the other wording has the words on both sides of the marker, with nothing in its place."""
    before, after = ([word.stem for word in split_words(side)] for side in (own[: marker.start], own[marker.end :]))
    around = before[-2:] + after[:2]
    return len(around) > 2 and f" {' '.join(around)} " in f" {' '.join(word.stem for word in split_words(other))} "


def _shift(before: _Placed | None, after: _Placed | None, weight: Weight) -> Shift:
    markers = [one.marker for one in (before, after) if one]
    change = Change(markers[0].rule.kind, before.marker.text if before else "", after.marker.text if after else "")
    return Shift(change, weight, markers[0].start if len(markers) == 1 else None)
