"""Whether a passage is English, the only language that the rules and the model know."""

from collections.abc import Sequence

from gitclaims.core.prose import Document, Sentence
from gitclaims.core.prose.words import FUNCTION_WORDS, word_set

# English function words that are common in other languages too, and so prove nothing.
_SHARED = word_set("a an am as do i in is me no of on one s so to was we will also her had for at my by all have")
_ENGLISH = FUNCTION_WORDS - _SHARED
_FOREIGN = word_set("""
    der die das und ist nicht ein eine werden wird sind zu mit von auf für kann können muss müssen bis wir sie
    bei nach le la les des du un une est sont et pas pour dans avec peut peuvent doit nous vous qui que au aux
    ne el los las una es por con para puede pueden debe del se su y en de il gli di che è sono possono può non
    os um uma não podem pode são em da dos het een van zijn niet kunnen kan wordt och att är inte det og er ikke
    på jest nie się na że je jsou ja ei ovat ve bir bu için yang dan tidak dapat untuk
    """)
# English prose has far more of its commonest words than this.
_ENGLISH_SHARE = 0.06
_ENOUGH_WORDS = 5


def is_english(sentences: Sequence[Sentence], document: Document) -> bool:
    words = [sentence.text[word.start : word.end] for sentence in sentences for word in sentence.words]
    english = sum(word.lower() in _ENGLISH for word in words)
    foreign = sum(map(_foreignness, words))
    if foreign >= 2 and foreign > english + sum(word in _SHARED for word in words) / 2:
        return False
    if english:
        return True
    # A terse line says little about its language, so the rest of the document speaks for it.
    everything = [word.text for sentence in document.sentences for word in sentence.words if word.text.isalpha()]
    if len(everything) < 4 * _ENOUGH_WORDS:
        return len(everything) < _ENOUGH_WORDS or any(map(_looks_english, everything))
    return sum(word in _ENGLISH for word in everything) >= _ENGLISH_SHARE * len(everything) or (
        sum(map(_looks_english, everything))
        >= 5 * _ENGLISH_SHARE * len(everything)
        > 5 * sum(map(_foreignness, everything))
    )


def _foreignness(word: str) -> int:
    unlatin = sum(character.isalpha() and character > "\u036f" for character in word)
    if unlatin > 1:
        return 2
    # Names keep their accents in English.
    return word.islower() and (word in _FOREIGN or (word.isalpha() and not word.isascii()))


def _looks_english(word: str) -> bool:
    return word in FUNCTION_WORDS or word.endswith(
        ("ed", "ly", "tion", "ment", "ness", "ough", "ight", "ys", "ds", "ts", "rs")
    )
