"""What the rules and the two models say about a reworded claim. judge.py weighs it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from gitclaims.core.given import given_words, in_terms_of, leave_out, refers_back, support, unexcused, with_acronyms
from gitclaims.core.locate import Edit, Placement
from gitclaims.core.passage import spoken
from gitclaims.core.prose import Sentence
from gitclaims.core.prose.words import Word
from gitclaims.core.reader import Entailment
from gitclaims.core.rules import Shift, shifts
from gitclaims.core.wording import Wordings

# Probabilities from the entailment model.
_SURE = 0.9
_EVEN = 0.5
# The cosine from which a word, read in its sentence, has a counterpart in the other one.
_COUNTERPART = 0.55


@dataclass(frozen=True)
class Evidence:
    placement: Placement
    edit: Edit

    @property
    def wordings(self) -> Wordings:
        return self.placement.wordings

    @cached_property
    def forward(self) -> Entailment:
        """Does the new wording say all that the approved one did?"""
        return self._ask(self.wordings.new, self.wordings.pinned)

    @cached_property
    def backward(self) -> Entailment:
        """Does it say nothing more?"""
        return self._ask(self.wordings.old, self.wordings.restated)

    @cached_property
    def forward_in_context(self) -> float:
        """The same, without what a reader knows already, and with the neighbours that took over some words."""
        if self.forward.entails >= _SURE or self.forward.contradicts >= _EVEN:
            return self.forward.entails
        after = self.placement.after
        neighbours = self._lenders(self.wordings.lost_words(), after, self.wordings.restated, new=True)
        premise = _among(neighbours, after[0], self.wordings.new)
        return max(self.forward.entails, self._ask(premise, leave_out(self.wordings, self._given)).entails)

    @cached_property
    def backward_in_context(self) -> float:
        before = self.placement.before
        if self.backward.entails >= _SURE or self.backward.contradicts >= _EVEN or not before:
            return self.backward.entails
        neighbours = self._lenders(self.wordings.added_words(), before, self.wordings.pinned, new=False)
        premise = _among(neighbours, before[0], self.wordings.old)
        return max(self.backward.entails, self._ask(premise, self.wordings.restated).entails)

    @cached_property
    def shifts(self) -> list[Shift]:
        return shifts(self.wordings)

    def likeness(self, shift: Shift) -> float:
        """How near the other wording comes to a marker that it lacks. No list of synonyms is complete."""
        if shift.marker is None:
            return 0
        side = 0 if shift.change.lost else 1
        words = zip((self.wordings.old_words, self.wordings.new_words)[side], self._matches[side], strict=True)
        return min(
            (match for word, match in words if shift.marker.start < word.end and word.start < shift.marker.end),
            default=0,
        )

    def stand_ins(self, shift: Shift) -> int | None:
        """How many content words the other wording has in a marker's place. None if the rewrite left no such place."""
        for old, new in self.wordings.replacements():
            own, other = (old, new) if shift.change.lost else (new, old)
            if shift.marker and own and own[0].start <= shift.marker.start < own[-1].end:
                beside = sum(
                    word.is_content and not shift.marker.start <= word.start < shift.marker.end for word in own
                )
                return max(sum(word.is_content for word in other) - beside, 0)
        return None

    @cached_property
    def unmatched_lost(self) -> list[Word]:
        """Pinned words with no counterpart in the new wording, and no excuse."""
        wordings = self.wordings
        matches = dict(zip(wordings.old_words, self._matches[0], strict=True))
        lost = unexcused([wordings.lost_words()], wordings.old, wordings.new_words, self._given)
        return [word for word in lost if matches[word] < _COUNTERPART]

    @cached_property
    def unmatched_added(self) -> list[Word]:
        wordings = self.wordings
        matches = dict(zip(wordings.new_words, self._matches[1], strict=True))
        added = unexcused([wordings.added_words()], wordings.new, wordings.old_words)
        return [word for word in added if matches[word] < _COUNTERPART]

    @cached_property
    def cut(self) -> list[Word]:
        """Words taken out with nothing in their place. The model overlooks a lone qualifier."""
        return unexcused(self.wordings.cuts(), self.wordings.old, self.wordings.new_words, self._given)

    @cached_property
    def inserted(self) -> list[Word]:
        return unexcused(self.wordings.insertions(), self.wordings.new, self.wordings.old_words)

    @cached_property
    def kept_share(self) -> float:
        pinned = sum(word.is_content and self.wordings.is_pinned(word.start) for word in self.wordings.old_words)
        return 1 - len(self.wordings.lost_words()) / max(pinned, 1)

    @cached_property
    def _given(self) -> list[Word]:
        return given_words(self.wordings, self.placement.after, self.edit.new, self.edit.old)

    @cached_property
    def _matches(self) -> tuple[list[float], list[float]]:
        old, new = ([word.text for word in words] for words in (self.wordings.old_words, self.wordings.new_words))
        return self.edit.reader.word_matches(old, new)

    def _ask(self, premise: str, hypothesis: str) -> Entailment:
        hypothesis = in_terms_of(hypothesis, premise)
        return self.edit.reader.entail([(with_acronyms(premise, hypothesis), with_acronyms(hypothesis, premise))])[0]

    def _lenders(self, words: list[Word], sentences: Sequence[Sentence], wording: str, *, new: bool) -> list[Sentence]:
        """Neighbours with these words, if the edit moved words there or a pronoun points there."""
        near = support(words, sentences, self.edit.new if new else self.edit.old)
        moved = [one for one in near if refers_back(wording) or not self.edit.alignment.is_unchanged(one)]
        return [one for one in moved if one not in self.placement.merged]


def _among(neighbours: Sequence[Sentence], first: Sentence, text: str) -> str:
    earlier = [spoken(one) for one in neighbours if one.index < first.index]
    return " ".join([*earlier, text, *(spoken(one) for one in neighbours if one.index > first.index)])
