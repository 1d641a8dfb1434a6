"""What a reader knows already at some place in a document, and a faithful rewrite therefore leaves unsaid.

The entailment model reads one passage at a time. To it, "They expire" has lost something from "Refund vouchers
expire", although the sentence before names the vouchers.
"""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from gitclaims.core.align import all_stems, stems
from gitclaims.core.prose import Document, Sentence
from gitclaims.core.prose.words import Word, split_words, stem, word_set
from gitclaims.core.rules.markers import find_markers
from gitclaims.core.rules.numbers import NUMBER
from gitclaims.core.rules.rule import Weight
from gitclaims.core.wording import Wordings

_SENTENCES_BACK = 3
_MOST_SUPPORT = 2
# A longer stretch is a statement of its own, however familiar its words.
_LONGEST_NAME = 3
# A word that the document uses this often names its subject.
_TOPIC_USES = 3
# A modifier that a noun has in this share of its uses is part of its name.
_SAME_KIND = 0.75
# A phrase that opens with one of these narrows what is claimed, however familiar its words are.
_NARROWING = word_set("""
    in on for with without during under within among across at per outside inside against between who whose
    where
    """)
# Words that carry a sentence along and commit to nothing.
_FILLER_WORDS = word_set("""
    actually really real indeed naturally particular particularly specifically basically anyway even still
    already simply just fact task process way manner order purpose case situation kind sort type thing aspect
    matter issue point terms basis addition additionally furthermore moreover instead rather overall note noted
    aware worth important course use using used make made making get take taken give provide perform performed
    carry out up based able given exist existing exists certain respective respectively various different
    several number amount set own other please contrast following above below
    """)
_FILLER = frozenset(map(stem, _FILLER_WORDS))


def surroundings(sentences: Sequence[Sentence], document: Document, ahead: int = 1) -> list[Sentence]:
    """The headings, lead-ins and sentences that a reader has just seen, and those that come next."""
    first, last = sentences[0], sentences[-1]
    near = document.sentences[max(first.index - _SENTENCES_BACK, 0) : last.index + 1 + ahead]
    found = dict.fromkeys([*document.headings(first), *document.leads(first), *near])
    return [sentence for sentence in found if sentence not in sentences]


def support(words: Sequence[Word], sentences: Sequence[Sentence], document: Document) -> list[Sentence]:
    """The one or two nearby sentences that hold most of these words."""
    wanted, chosen = {word.stem for word in words}, []
    nearest_first = sorted(surroundings(sentences, document), key=lambda one: abs(one.index - sentences[0].index + 0.5))
    for _ in range(_MOST_SUPPORT):
        best = max(nearest_first, key=lambda one: len(wanted & stems(one)), default=None)
        if best is not None and wanted & stems(best):
            chosen.append(best)
            wanted -= stems(best)
    return sorted(chosen, key=lambda sentence: sentence.index)


def given_words(wordings: Wordings, sentences: Sequence[Sentence], document: Document, old: Document) -> list[Word]:
    """The pinned words that the new wording left out without saying less."""
    near = all_stems(surroundings(sentences, document))
    kept = {word.stem for word in wordings.new_words}
    aligned = set(wordings.origins.values())
    words = [
        (index in aligned, word) for index, word in enumerate(wordings.old_words) if wordings.is_pinned(word.start)
    ]
    dropped: list[Word] = []
    for is_aligned, run in groupby(enumerate(words), key=lambda entry: entry[1][0]):
        positions, entries = zip(*run, strict=True)
        stretch = [word for _, word in entries]
        head = words[positions[-1] + 1][1] if positions[-1] + 1 < len(words) else None
        content = [word for word in stretch if word.is_content]
        if is_aligned or not content:
            continue
        narrows = stretch[0].text in _NARROWING and (head is None or not head.is_content or not stretch[-1].is_content)
        is_given = [
            word.stem in _FILLER or word.stem in kept or (not narrows and _is_known(word, near, document))
            for word in content
        ]
        if len(content) > _LONGEST_NAME:
            dropped += (word for word in content if word.stem in _FILLER)
        elif all(is_given) and not _tells_apart(stretch[-1], head, old):
            dropped += stretch
        elif not narrows:
            dropped += (
                word for word, given in zip(content, is_given, strict=True) if given and word is not stretch[-1]
            )
    return dropped


def unexcused(stretches: list[list[Word]], text: str, other: Sequence[Word], given: Sequence[Word] = ()) -> list[Word]:
    """The words of these stretches that say something which no rule weighs and the other wording does not have."""
    marked = {offset for marker in find_markers(text) for offset in range(marker.start, marker.end)}
    known = _FILLER | {word.stem for word in other}
    words = (word for stretch in stretches for word in stretch if word.is_content and word.text.isalnum())
    return [word for word in words if word.stem not in known and word.start not in marked and word not in given]


def refers_back(text: str) -> bool:
    return bool(
        re.search(r"\b(?:this|that|these|those|it|its|they|them|their|such|he|she|above)\b", text, re.IGNORECASE)
    )


def in_terms_of(text: str, other: str) -> str:
    """The text with equal amounts written as the other wording writes them, since the model cannot convert units."""
    spellings = {marker.sense.name: marker.text for marker in find_markers(other) if marker.rule is NUMBER}
    for marker in reversed(find_markers(text)):
        if marker.rule is NUMBER and marker.sense.lost >= Weight.FIRM and marker.sense.name in spellings:
            text = text[: marker.start] + spellings[marker.sense.name] + text[marker.end :]
    return text


def with_acronyms(text: str, other: str) -> str:
    """Shortens a term to the initials by which the other wording calls it."""
    for acronym in set(re.findall(r"\b[A-Z]{2,6}(?=s?\b)", other)):
        if not re.search(rf"\b{acronym}s?\b", text):
            spelled = r"[ -](?:(?:of|and|for|the) )?".join(rf"{letter}[a-z]{{2,}}" for letter in acronym)
            known = {word.text for word in split_words(other)}
            for found in re.finditer(rf"\b{spelled}\b", text, re.IGNORECASE):
                if not any(word.text in known for word in split_words(found[0]) if word.is_content):
                    return text.replace(found[0], acronym)
    return text


def _is_known(word: Word, near: frozenset[str], document: Document) -> bool:
    if any(character.isdigit() for character in word.text):
        return False
    return word.stem in near or sum(word.stem in stems(sentence) for sentence in document.sentences) >= _TOPIC_USES


def _tells_apart(modifier: Word, head: Word | None, document: Document) -> bool:
    """Whether the document has other kinds of the same thing, as "paid plans" has "free plans"."""
    if head is None or not (modifier.is_content and head.is_content) or modifier.stem in _FILLER:
        return False
    uses = [
        (first.stem, sentence.text[first.start].isupper() and first.start > 0, sentence.text[second.start].isupper())
        for sentence in document.sentences
        for first, second in pairwise(sentence.words)
        if second.stem == head.stem and first.is_content and second.start - first.end == 1
    ]
    # Only another name can stand for the first part of a name.
    kinds = [kind for kind, is_capital, in_name in uses if is_capital or not in_name or kind == modifier.stem]
    if modifier.stem not in kinds:
        # An earlier edit dropped the word throughout, so only names are left to go by.
        return not uses or any(is_capital or not in_name for _, is_capital, in_name in uses)
    return kinds.count(modifier.stem) < max(2, _SAME_KIND * len(kinds))


def leave_out(wordings: Wordings, words: list[Word]) -> str:
    position, pieces = wordings.span[0], []
    for word in words:
        pieces.append(wordings.old[position : word.start])
        position = word.end
    text = "".join(pieces) + wordings.old[position : wordings.span[1]]
    return (
        text
        if not words
        else re.sub(r" (?=[,.;:)])", "", " ".join(piece for piece in text.split() if piece.strip("-/")))
    )
