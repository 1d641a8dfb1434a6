"""The same words in other roles: "A pays B" and "B pays A", or a cause and its effect exchanged."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import combinations

from gitclaims.core.findings import Change
from gitclaims.core.prose.words import Word, split_words, word_set
from gitclaims.core.rules.markers import find_markers
from gitclaims.core.rules.numbers import NUMBER
from gitclaims.core.rules.rule import Marker, Shift, Weight
from gitclaims.core.wording import Run, Wordings

# Order means nothing across these.
_SYMMETRIC = word_set("and or nor as well is are was were the a an with also both either")
_PREPOSITIONS = word_set("at in on by for with from during after before under within according")
_STEP = re.compile(
    r"\b(?<!up )(?<!compared )(by|to) (?:(?:about|around|roughly|nearly|almost|approximately|over|under) )?$"
)
_MOST_RUNS = 40
_NEAR = 60

# What follows a word of the first kind is the ground; what follows one of the second is the consequence.
_GROUND = (
    r"because|since(?! \d)|due to|owing to|thanks to|as a result of|(?:caused|driven) by"
    r"|(?:results?|stems?) from|if|unless"
)
_CONSEQUENCE = (
    r"(?<=[,;.] )so(?! that| far)|therefore|thus|with the result that|hence|consequently|as a result"
    r"|(?:which|that) is why"
    r"|caus(?:es?|ed|ing)|le(?:ads?|d|ading) to|result(?:s|ed|ing)? in|ma(?:kes?|de|king)(?= (?:it|them|this)\b)"
)
_LINK = re.compile(rf"\b(?:(?P<ground>{_GROUND})|{_CONSEQUENCE})\b", re.IGNORECASE)


def role_shifts(wordings: Wordings) -> list[Shift]:
    changes = [
        *_traded_places(wordings),
        *_traded_numbers(wordings),
        *_respective_lists(wordings),
        *_changed_step(wordings),
        *_reversed_link(wordings),
    ]
    return [Shift(change, Weight.FIRM) for change in changes[:1]]


def _traded_places(wordings: Wordings) -> Iterator[Change]:
    old, new = wordings.old_words, wordings.new_words
    runs = [run for run in wordings.runs if wordings.is_pinned(old[run.old].start)][:_MOST_RUNS]
    for first, second in combinations(runs, 2):
        if second.new > first.new:
            continue
        between = old[first.old + first.length : second.old]
        now_between = new[second.new + second.length : first.new]
        is_relation = not {word.text for word in between} <= _SYMMETRIC and (
            len(between) > 1 or between[0].text != "for"
        )
        if (
            is_relation
            and _stems(between) == _stems(now_between)
            and not _is_list(wordings, first, second)
            and not _is_adverbial(wordings, first, second)
        ):
            yield _trade(_text(wordings, first), _text(wordings, second))


def _is_list(wordings: Wordings, first: Run, second: Run) -> bool:
    """Whether the two are items of one list, with others between them."""
    gap = wordings.old[wordings.old_words[first.old + first.length - 1].end : wordings.old_words[second.old].start]
    return bool(re.fullmatch(r"(?:,| and| or)(?: \w+){1,2} |,.*(?:,| and| or)(?: \w+)? ", gap))


def _is_adverbial(wordings: Wordings, *runs: Run) -> bool:
    """Phrases that bring their own preposition along keep their roles wherever they stand."""
    return all(wordings.old_words[run.old].text in _PREPOSITIONS for run in runs)


def _respective_lists(wordings: Wordings) -> Iterator[Change]:
    """With "respectively", two lists pair off by order, so one may turn round only if the other does."""
    if "respectively" in f"{wordings.pinned} {wordings.restated}":
        backwards = {origin: place for place, origin in wordings.origins.items()}
        words, places = (
            (wordings.new_words, wordings.origins)
            if "respectively" in wordings.restated
            else (wordings.old_words, backwards)
        )
        if len(set(_list_orders(words, places))) > 1:
            yield Change("roles", note='"respectively" now pairs other things')


def _list_orders(words: tuple[Word, ...], places: dict[int, int]) -> list[bool]:
    """For each "A and B", whether A still comes before B in the other wording."""
    placed = [at for at, word in enumerate(words) if word.is_content and at in places]
    joints = [bisect_left(placed, at) for at, word in enumerate(words) if word.text == "and"]
    return [places[placed[joint - 1]] < places[placed[joint]] for joint in joints if 0 < joint < len(placed)]


def _changed_step(wordings: Wordings) -> Iterator[Change]:
    """As in "fell by a third" and "fell to a third"."""
    old, new = _single_numbers(wordings.old), _single_numbers(wordings.new)
    for value, marker in old.items():
        if value in new and wordings.is_pinned(marker.start):
            before, after = _STEP.search(wordings.old[: marker.start]), _STEP.search(wordings.new[: new[value].start])
            if before and after and before[1] != after[1]:
                yield Change("bound", f"{before[0]}{marker.text}", f"{after[0]}{new[value].text}")


def _traded_numbers(wordings: Wordings) -> Iterator[Change]:
    """Two numbers changed order, and the words around them did not."""
    old, new = _single_numbers(wordings.old), _single_numbers(wordings.new)
    places = {origin: place for place, origin in wordings.origins.items()}
    shared = [value for value, marker in old.items() if value in new and wordings.is_pinned(marker.start)][:_MOST_RUNS]
    for first, second in combinations(shared, 2):
        between = split_words(wordings.old[old[first].end : old[second].start])
        if new[first].start < new[second].start or first.partition(" ")[2] != second.partition(" ")[2]:
            continue
        now_between = split_words(wordings.new[new[second].end : new[first].start])
        if {word.text for word in between} <= _SYMMETRIC | {"%"}:
            # "A and B scored 1 and 2" pairs them by order, so the numbers may turn only if A and B do.
            orders = _list_orders(wordings.old_words, places)
            is_traded = bool(now_between) and orders.count(False) == 1 and True in orders
        else:
            is_traded = _words_keep_order(wordings, old[first].start - _NEAR, old[second].end + _NEAR)
        if is_traded:
            yield _trade(old[first].text, old[second].text)


def _words_keep_order(wordings: Wordings, start: int, end: int) -> bool:
    words = ((place, wordings.old_words[origin]) for place, origin in sorted(wordings.origins.items()))
    starts = [word.start for _, word in words if word.is_content and word.text.isalpha() and start < word.start < end]
    return starts == sorted(starts)


def _single_numbers(text: str) -> dict[str, Marker]:
    numbers = [marker for marker in find_markers(text) if marker.rule is NUMBER]
    values = [marker.sense.name for marker in numbers]
    return {marker.sense.name: marker for marker in numbers if values.count(marker.sense.name) == 1}


def _reversed_link(wordings: Wordings) -> Iterator[Change]:
    old, new = list(_LINK.finditer(wordings.pinned)), list(_LINK.finditer(wordings.restated))
    if len(old) == len(new) == 1:
        (ground, consequence), (new_ground, new_consequence) = _sides(old[0]), _sides(new[0])
        crossed = len(ground & new_consequence), len(consequence & new_ground)
        if min(crossed) and sum(crossed) > 2 * (len(ground & new_ground) + len(consequence & new_consequence)):
            yield Change("cause", note=f'the two sides of "{new[0][0]}" changed places')


def _sides(link: re.Match[str]) -> tuple[set[str], set[str]]:
    """The stems of the ground and those of the consequence."""
    before, after = link.string[: link.start()], link.string[link.end() :]
    if link["ground"]:
        after, _, rest = after.partition(",")
        before = f"{before} {rest}"
    earlier, later = ({word.stem for word in split_words(side) if word.is_content} for side in (before, after))
    return (later - earlier, earlier - later) if link["ground"] else (earlier - later, later - earlier)


def _trade(one: str, other: str) -> Change:
    return Change("roles", f"{one} … {other}", f"{other} … {one}")


def _stems(words: tuple[Word, ...]) -> list[str]:
    return [word.stem for word in words if word.text not in ("the", "a", "an")]


def _text(wordings: Wordings, run: Run) -> str:
    return wordings.old[wordings.old_words[run.old].start : wordings.old_words[run.old + run.length - 1].end]
