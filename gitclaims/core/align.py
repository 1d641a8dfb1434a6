"""Which sentences of a new version came from which of the old, through moves, splits and merges.

Shared words decide this and no model does, so a commit that leaves the claims alone stays fast.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher

from gitclaims.core.prose import Sentence

# Shares of two sentences' word weight that they must have in common.
_SAME_SENTENCE = 0.28
_SAME_PART = 0.34
# A word in more changed sentences than this finds no candidates, which bounds the search.
_COMMON = 40
_NEARBY = 2


def stems(sentence: Sentence) -> frozenset[str]:
    content = frozenset(word.stem for word in sentence.words if word.is_content)
    return content or frozenset(word.text for word in sentence.words)


def all_stems(sentences: Iterable[Sentence]) -> frozenset[str]:
    return frozenset().union(*map(stems, sentences))


class Alignment:
    def __init__(self, old: Sequence[Sentence], new: Sequence[Sentence], *, positional: bool = True) -> None:
        """`positional` is for two versions of one document, where a sentence's place is evidence too."""
        self._old, self._new, self._positional = old, new, positional
        self._links: dict[Sentence, list[Sentence]] = {}
        self._link_identical()
        changed_old = [sentence for sentence in old if sentence not in self._links]
        changed_new = [sentence for sentence in new if sentence not in self._links]
        # The words of each changed sentence that no link explains yet.
        self._unexplained = {sentence: set(stems(sentence)) for sentence in changed_old + changed_new}
        counts = Counter(stem for unexplained in self._unexplained.values() for stem in unexplained)
        total = len(self._unexplained) + 8
        self._weights = {stem: math.log(1 + total / max(count, 2)) for stem, count in counts.items()}
        candidates = self._candidates(changed_old, changed_new)
        self._link_alike(candidates)
        self._link_parts(candidates)
        if positional:
            self._link_by_place(changed_old)

    def partners(self, sentences: Iterable[Sentence]) -> list[Sentence]:
        """The sentences of the other version that these are linked to, in order."""
        found = {partner for sentence in sentences for partner in self._links.get(sentence, ())}
        return sorted(found, key=lambda sentence: sentence.index)

    def is_unchanged(self, sentence: Sentence) -> bool:
        return sentence not in self._unexplained

    def group(self, old: Iterable[Sentence]) -> tuple[list[Sentence], list[Sentence]]:
        """These old sentences with everything that was split from or merged with them: (old, new)."""
        before = set(old)
        while more := set(self.partners(self.partners(before))) - before:
            before |= more
        return sorted(before, key=lambda sentence: sentence.index), self.partners(before)

    def gap(self, old: Sentence) -> range:
        """The indexes of the new sentences between the partners of an old sentence's nearest linked neighbours."""
        earlier = (self._links[one] for one in reversed(self._old[: old.index]) if one in self._links)
        later = (self._links[one] for one in self._old[old.index + 1 :] if one in self._links)
        start = max((one.index + 1 for one in next(earlier, ())), default=0)
        return range(start, max(start, min((one.index for one in next(later, ())), default=len(self._new))))

    def _link(self, old: Sentence, new: Sentence) -> None:
        self._links.setdefault(old, []).append(new)
        self._links.setdefault(new, []).append(old)

    def _link_identical(self) -> None:
        old_keys, new_keys = ([sentence.key for sentence in side] for side in (self._old, self._new))
        for old, new, length in SequenceMatcher(None, old_keys, new_keys).get_matching_blocks():
            for step in range(length):
                self._link(self._old[old + step], self._new[new + step])
        moved: dict[tuple[str, ...], list[Sentence]] = {}
        for sentence in self._new:
            if sentence not in self._links:
                moved.setdefault(sentence.key, []).append(sentence)
        for sentence in self._old:
            if sentence not in self._links and moved.get(sentence.key):
                self._link(sentence, moved[sentence.key].pop(0))

    def _candidates(self, old: list[Sentence], new: list[Sentence]) -> list[tuple[float, Sentence, Sentence]]:
        holders: dict[str, list[Sentence]] = {}
        for sentence in new:
            for stem in self._unexplained[sentence]:
                holders.setdefault(stem, []).append(sentence)
        pairs = []
        for before in old:
            lists = sorted((holders[stem] for stem in self._unexplained[before] if stem in holders), key=len)
            rare = [found for found in lists if len(found) <= _COMMON] or lists[:1]
            for after in {sentence for found in rare for sentence in found}:
                one, other = self._unexplained[before], self._unexplained[after]
                likeness = 2 * self._weigh(one & other) / (self._weigh(one) + self._weigh(other))
                distance = abs(before.index / len(self._old) - after.index / len(self._new))
                titled = (before.block.kind == "heading") != (after.block.kind == "heading")
                pairs.append((likeness - 0.3 * min(distance, 0.4) * self._positional - 0.25 * titled, before, after))
        return sorted(pairs, key=lambda pair: (-pair[0], pair[1].index, pair[2].index))

    def _link_alike(self, candidates: list[tuple[float, Sentence, Sentence]]) -> None:
        for likeness, old, new in candidates:
            if likeness >= _SAME_SENTENCE and old not in self._links and new not in self._links:
                self._explain(old, new)

    def _link_parts(self, candidates: list[tuple[float, Sentence, Sentence]]) -> None:
        """Links what is left of a sentence to a neighbour of its partner: the other half of a split or merge."""
        for _ in range(3):
            for _, old, new in candidates:
                one, other = self._unexplained[old], self._unexplained[new]
                shared = one & other
                if not shared or new in self._links.get(old, ()) or not self._near(old, new):
                    continue
                # Without an old version, nothing else explains a neighbour's words, so more of them must be shared.
                share = self._weigh(shared) / min(map(self._weigh, (one, other) if self._positional else (other,)))
                is_item = "item" in (old.block.kind, new.block.kind) and not (old in self._links and new in self._links)
                if share >= _SAME_PART and (len(shared) > 1 or is_item or shared in (stems(old), stems(new))):
                    self._explain(old, new)

    def _link_by_place(self, changed: list[Sentence]) -> None:
        """Links a sentence to the one that took its place, if they have any word in common."""
        for old in changed:
            if old not in self._links:
                free = [self._new[index] for index in self.gap(old)[:_COMMON] if self._new[index] not in self._links]
                scored = [(self._weigh(self._unexplained[old] & self._unexplained[new]), -new.index) for new in free]
                if scored and max(scored)[0] > 0.12 * self._weigh(self._unexplained[old]):
                    self._explain(old, self._new[-max(scored)[1]])

    def _near(self, old: Sentence, new: Sentence) -> bool:
        if "heading" in (old.block.kind, new.block.kind):
            return False
        return any(
            abs(partner.index - other.index) <= _NEARBY
            or (partner.block is other.block.lead or partner.block is other.block)
            for one, other in ((old, new), (new, old))
            for partner in self._links.get(one, ())
        )

    def _explain(self, old: Sentence, new: Sentence) -> None:
        self._link(old, new)
        self._unexplained[old] -= stems(new)
        self._unexplained[new] -= stems(old)

    def _weigh(self, words: Iterable[str]) -> float:
        return math.fsum(self._weights[word] for word in words)
