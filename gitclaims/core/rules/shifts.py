"""Accounts for each marker of the approved wording in the new one, and the other way round."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from gitclaims.core.findings import Change
from gitclaims.core.prose.words import Word, split_words
from gitclaims.core.rules.markers import find_markers
from gitclaims.core.rules.modality import CERTAINTY
from gitclaims.core.rules.recasts import is_recast, is_turned
from gitclaims.core.rules.rule import Marker, Shift, Weight
from gitclaims.core.wording import Wordings

_REACH = 3
# A marker of these kinds governs its whole sentence, not only its clause.
_WIDE_KINDS = ("attribution", "condition")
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
    old = _place(wordings.old, wordings.old_words, wordings.governs, wordings.span)
    new = _place(wordings.new, wordings.new_words, wordings.is_restated, wordings.extent)
    lost, gained = list(old), list(new)
    _pair_off(lost, gained, lambda a, b: _same_sense(a, b) and a.same_slot(b))
    # A word replaced on the spot is a change even if the same word stands elsewhere in the sentence.
    shifts = [
        _exchange(*pair, wordings)
        for pair in _pair_off(lost, gained, lambda a, b: _opposed(a, b) and a.same_slot(b, words=2))
    ]
    _pair_off(lost, gained, _same_sense)
    shifts += (
        _shift(*pair, Weight.HINT if pair[0].counts else Weight.NONE) for pair in _pair_off(lost, gained, _stands_in)
    )
    shifts += (
        _exchange(*pair, wordings) for pair in _pair_off(lost, gained, lambda a, b: _opposed(a, b) and _replaces(a, b))
    )
    for one in lost:
        shifts.append(_shift(one, None, _alone(one, one.marker.sense.lost, new, wordings.old, wordings.restated)))
    for one in gained:
        shifts.append(_shift(None, one, _alone(one, one.marker.sense.gained, old, wordings.new, wordings.pinned)))
    return [shift for shift in shifts if shift.weight]


def _place(text: str, words: Sequence[Word], is_within: Callable[[int], bool], span: tuple[int, int]) -> list[_Placed]:
    markers = find_markers(text)
    marked = {offset for marker in markers for offset in range(marker.start, marker.end)}
    content = [word for word in words if word.is_content and word.start not in marked]
    stops = [0, *(found.end() for found in _STOP.finditer(text)), len(text) + 1]
    placed = []
    for marker in markers:
        stop = bisect_right(stops, marker.start)
        before = [word.stem for word in content if stops[stop - 1] <= word.start < marker.start]
        after = [word.stem for word in content if marker.end <= word.start < stops[stop]]
        introduces = (
            marker.rule.kind in _WIDE_KINDS
            and marker.start < span[0] < stops[stop]
            and _introduces(marker, text, span[0])
        )
        placed.append(
            _Placed(marker, is_within(marker.start) or introduces, tuple(before[-_REACH:]), tuple(after[:_REACH]))
        )
    return placed


def _introduces(marker: Marker, text: str, start: int) -> bool:
    return not re.search(r"\b(?:and|but|while|whereas|so)\b|[—:]", text[marker.end : start].removesuffix(": "))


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


def _stands_in(one: _Placed, other: _Placed) -> bool:
    return (
        _akin(one, other)
        and one.counts == other.counts
        and (one.marker.rule is other.marker.rule or one.closeness(other) >= 2)
    )


def _opposed(one: _Placed, other: _Placed) -> bool:
    modal = {one.marker.rule.kind, other.marker.rule.kind} == {"certainty", "obligation"} and any(
        placed.marker.sense.name in ("possible", "able", "future") for placed in (one, other)
    )
    return (one.marker.rule is other.marker.rule or modal) and not _same_sense(one, other) and not _akin(one, other)


def _replaces(one: _Placed, other: _Placed) -> bool:
    """Common words such as "and" come and go, so they replace one another only in a like place."""
    strong = max(one.marker.sense.lost, other.marker.sense.gained) >= Weight.FIRM
    return one.same_slot(other) or one.closeness(other) >= (2 if strong else 5)


def _exchange(before: _Placed, after: _Placed, wordings: Wordings) -> Shift:
    if not before.counts:
        return _shift(None, after, after.marker.sense.gained if after.counts else Weight.NONE)
    weight = before.marker.rule.exchanged
    if is_turned(before.marker, after.marker, wordings):
        return _shift(before, after, Weight.HINT)
    if max(before.marker.sense.lost, after.marker.sense.gained) < Weight.FIRM and weight:
        weight = Weight.FIRM if before.same_slot(after) else Weight.HINT
    return _shift(before, after, weight)


def _alone(one: _Placed, weight: Weight, other_side: list[_Placed], own: str, other: str) -> Weight:
    """The weight of a marker that only the wording `own` has."""
    if not one.counts:
        return Weight.NONE
    if any(_covers(placed, one, other) for placed in other_side) or is_recast(one.marker, own, other):
        return min(weight, Weight.HINT)
    if weight is Weight.HINT and one.marker.sense.name not in _HARMLESS_ALONE and _is_lone_edit(one.marker, own, other):
        return Weight.FIRM
    return weight


def _covers(placed: _Placed, one: _Placed, text: str) -> bool:
    """Whether a marker said once reaches as far as its twin did: "may rain and snow" for "may rain and may snow"."""
    if not (_same_sense(one, placed) or (_akin(one, placed) and one.marker.rule is placed.marker.rule is CERTAINTY)):
        return False
    reach = _STOP.split(text[placed.marker.end :])[0]
    return bool({*one.after[:2]} & {word.stem for word in split_words(reach)})


def _is_lone_edit(marker: Marker, own: str, other: str) -> bool:
    """Whether the other wording has the words on both sides of the marker, with nothing in its place."""
    before = [word for word in _telling_words(own) if word.end <= marker.start]
    after = [word for word in _telling_words(own) if word.start >= marker.end]
    around = [word.stem for word in (*before[-1:], *after[: 2 - bool(before)])]
    return len(around) == 2 and (around[0], around[1]) in pairwise(word.stem for word in _telling_words(other))


def _telling_words(text: str) -> list[Word]:
    marked = {marker.start for marker in find_markers(text)}
    return [word for word in split_words(text) if word.is_content or word.start in marked]


def _shift(before: _Placed | None, after: _Placed | None, weight: Weight) -> Shift:
    markers = [one.marker for one in (before, after) if one]
    change = Change(markers[0].rule.kind, before.marker.text if before else "", after.marker.text if after else "")
    return Shift(change, weight, markers[0] if len(markers) == 1 else None)
