"""Words: how a plain sentence is cut into them, and when two count as the same."""

import re
from functools import lru_cache
from typing import NamedTuple

from Stemmer import Stemmer

_NUMBER = r"\d+(?:[.,:]\d+)+\w*|(?<![\w.])\.\d+"
_SYMBOL = r"[^\w\s.,:;!?'\"()\[\]{}*_`|/\\#—–…-]"
_WORD = rf"(?:(?<![\w)%])[-−+](?=\d))?(?:{_NUMBER}|\w+(?:'\w+)?)|{_SYMBOL}"
_WORDS = re.compile(_WORD)
# These marks can carry meaning; full stops, dashes and the like come and go with layout.
_WORDS_AND_MARKS = re.compile(rf"{_WORD}|[,?()\"/]")


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


FUNCTION_WORDS = word_set("""
    a an the this that these those it its it's they them their theirs he him his she her we us our ours you your
    i me my be is are was were been being am do does did done doing have has had having will would shall should
    can could may might must of to in on at by for with from as into onto about and or but so than then there
    here which who whom whose what when where how why while whether if not no such also both each any some all
    itself themselves one ones s that's there's we're they're you're we've they've you've we'll they'll you'll
    don't doesn't didn't isn't aren't wasn't weren't can't cannot won't although though whereas whilst yet hence
    upon via however thus therefore
    """)


class Word(NamedTuple):
    text: str
    start: int
    end: int

    @property
    def stem(self) -> str:
        return stem(self.text)

    @property
    def is_content(self) -> bool:
        return self.text not in FUNCTION_WORDS


def split_words(text: str) -> tuple[Word, ...]:
    return tuple(Word(found.group().lower(), *found.span()) for found in _WORDS.finditer(text))


def identity(text: str) -> tuple[str, ...]:
    # A first capital follows from position; others tell MB from Mb and MUST from must.
    return tuple(token[0].lower() + token[1:] for token in _WORDS_AND_MARKS.findall(text))


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    # A stemmer keeps state, so threads must not share one. Making one costs a microsecond.
    return str(Stemmer("english", 0).stemWord(word)) if word.isascii() else word
