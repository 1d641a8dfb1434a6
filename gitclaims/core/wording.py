"""An approved passage beside its new wording, with each new word traced to the old word it came from."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from gitclaims.core.prose.words import Word, split_words

_CLAUSE_EDGE = re.compile(r"[,;:.!?] |[—–()]| - | (?:and|but|or|so|while|whereas) ")


class Run(NamedTuple):
    """Words that stand together in both wordings, by the index of the first in each."""

    old: int
    new: int
    length: int


@dataclass(frozen=True)
class Wordings:
    old: str
    new: str
    # The characters of `old` that are pinned. The rest is its sentence, and neighbours that the edit merged in.
    span: tuple[int, int]

    @cached_property
    def old_words(self) -> tuple[Word, ...]:
        return split_words(self.old)

    @cached_property
    def new_words(self) -> tuple[Word, ...]:
        return split_words(self.new)

    @cached_property
    def runs(self) -> list[Run]:
        """Common runs in the old order. The longest are taken first, wherever they moved."""
        old, new = ([word.stem for word in words] for words in (self.old_words, self.new_words))
        pending = _common_runs(old, new)
        used_old: set[int] = set()
        used_new: set[int] = set()
        taken = []
        while pending:
            pending.sort(key=self._merit)
            while pending:
                run = pending.pop()
                free = [
                    step
                    for step in range(run.length)
                    if run.old + step not in used_old and run.new + step not in used_new
                ]
                if len(free) < run.length:
                    if parts := _stretches(run, free):
                        pending += parts
                        break
                elif run.length > 1 or self.old_words[run.old].is_content:
                    used_old.update(range(run.old, run.old + run.length))
                    used_new.update(range(run.new, run.new + run.length))
                    taken.append(run)
        return sorted(taken)

    @cached_property
    def origins(self) -> dict[int, int]:
        """For each new word that has one, the index of its old word."""
        return {run.new + step: run.old + step for run in self.runs for step in range(run.length)}

    @cached_property
    def extent(self) -> tuple[int, int]:
        """The characters of `new` that say what the span said: its words, and new ones that touch them."""
        own = [new for new, old in self.origins.items() if self.is_pinned(self.old_words[old].start)]
        own = [index for index in own if self.new_words[index].is_content] or own
        if not own:
            return 0, len(self.new)
        first, last = min(own), max(own)
        while first > 0 and self._joins(first - 1, first):
            first -= 1
        while last + 1 < len(self.new_words) and self._joins(last + 1, last):
            last += 1
        first += 0 < first < last and self.new_words[first].text in ("and", "but", "so") and first not in self.origins
        start = self.new_words[first].start if first else 0
        return start, self.new_words[last].end if last + 1 < len(self.new_words) else len(self.new)

    @property
    def pinned(self) -> str:
        return self.old[slice(*self.span)]

    @property
    def restated(self) -> str:
        return self.new[slice(*self.extent)]

    @cached_property
    def clause(self) -> tuple[int, int]:
        """The span with the rest of its clauses, whose words govern it: "not all" before "laptops are insured"."""
        start, end = self.span
        edge = _CLAUSE_EDGE.search(self.old, max(end - 1, start))
        earlier = [found.end() for found in _CLAUSE_EDGE.finditer(self.old, 0, start)]
        return max(earlier, default=0), max(end, edge.start()) if edge else len(self.old)

    def is_pinned(self, offset: int) -> bool:
        return self.span[0] <= offset < self.span[1]

    def governs(self, offset: int) -> bool:
        return self.clause[0] <= offset < self.clause[1]

    def cuts(self) -> list[list[Word]]:
        """Stretches of the span that were taken out with nothing put in their place."""
        return [words for words, put in self.replacements() if words and not put and self.is_pinned(words[0].start)]

    def insertions(self) -> list[list[Word]]:
        """Stretches that were put into the span where nothing stood."""
        return [put for words, put in self.replacements() if put and not words and self.is_restated(put[0].start)]

    def replacements(self) -> Iterator[tuple[list[Word], list[Word]]]:
        """What stood between each two runs that are still in order, and what stands there now."""
        used = set(self.origins.values())
        ends = Run(0, 0, 0), Run(len(self.old_words), len(self.new_words), 0)
        for left, right in pairwise([ends[0], *self.runs, ends[1]]):
            old, new = range(left.old + left.length, right.old), range(left.new + left.length, right.new)
            if new.start <= new.stop and used.isdisjoint(old) and self.origins.keys().isdisjoint(new):
                yield [self.old_words[at] for at in old], [self.new_words[at] for at in new]

    def is_restated(self, offset: int) -> bool:
        """Whether a place in `new` belongs to the span's restatement, and not to something woven into it."""
        if not self.extent[0] <= offset < self.extent[1]:
            return False
        index = max(bisect_right(self.new_words, offset, key=lambda word: word.start) - 1, 0)
        before = next((self.origins[at] for at in range(index, -1, -1) if at in self.origins), None)
        after = next((self.origins[at] for at in range(index, len(self.new_words)) if at in self.origins), None)
        owners = [self.governs(self.old_words[origin].start) for origin in (before, after) if origin is not None]
        return any(owners) or not owners

    def lost_words(self) -> list[Word]:
        """The span's content words that the new wording does not have in any form."""
        kept = {word.stem for word in self.new_words}
        return [
            word for word in self.old_words if word.is_content and self.is_pinned(word.start) and word.stem not in kept
        ]

    def added_words(self) -> list[Word]:
        known = {word.stem for word in self.old_words}
        return [
            word
            for word in self.new_words
            if word.is_content and word.stem not in known and self.is_restated(word.start)
        ]

    def _joins(self, index: int, inner: int) -> bool:
        origin = self.origins.get(index)
        if origin is not None:
            return self.governs(self.old_words[origin].start)
        left, right = sorted((self.new_words[index], self.new_words[inner]), key=lambda word: word.start)
        outward = range(index, len(self.new_words)) if index > inner else range(index, -1, -1)
        # Past a clause's edge, new words are the span's only if nothing else lies that way for them to belong to.
        at_edge = any(mark in self.new[left.end : right.start] for mark in ".;:,—")
        return not at_edge or not any(at in self.origins for at in outward)

    def _merit(self, run: Run) -> tuple[int, bool, float]:
        content = sum(word.is_content for word in self.old_words[run.old : run.old + run.length])
        shift = abs(run.old / len(self.old_words) - run.new / len(self.new_words))
        return run.length + 2 * content, self.is_pinned(self.old_words[run.old].start), -shift


def whole(old: str, new: str) -> Wordings:
    return Wordings(old, new, (0, len(old)))


def _common_runs(old: Sequence[str], new: Sequence[str]) -> list[Run]:
    places: dict[str, list[int]] = {}
    for index, stem in enumerate(new):
        places.setdefault(stem, []).append(index)
    runs = []
    for start, stem in enumerate(old):
        for other in places.get(stem, ()):
            if start and other and old[start - 1] == new[other - 1]:
                continue
            length = 1
            while (
                start + length < len(old) and other + length < len(new) and old[start + length] == new[other + length]
            ):
                length += 1
            runs.append(Run(start, other, length))
    return runs


def _stretches(run: Run, steps: list[int]) -> list[Run]:
    parts: list[Run] = []
    for step in steps:
        if parts and parts[-1].old + parts[-1].length == run.old + step:
            parts[-1] = parts[-1]._replace(length=parts[-1].length + 1)
        else:
            parts.append(Run(run.old + step, run.new + step, 1))
    return parts
