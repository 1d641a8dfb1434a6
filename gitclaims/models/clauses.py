"""The clauses of a sentence that each make a point of their own. A condition stays with what it limits."""

import re
from dataclasses import dataclass

from gitclaims.core.prose import Sentence

_FEWEST_WORDS = 4
_JOINING_WORD = r"(?:and )?(?:but|so(?! far| that| long as)|yet|because|since|whereas|while|although|though) "
_JOINT = re.compile(
    rf"(?P<stop>[;:] |(?:,[\"”]?| ?[—–]) ?(?={_JOINING_WORD})| (?=because )|,[\"”]? (?=\w+ing (?:\w+ ){{0,3}}that ))"
    rf"(?:{_JOINING_WORD})?"
)
# What follows a joint and only qualifies the clause before it.
_QUALIFIES = re.compile(r"(?:only|not|no \w+ than|never|if|unless|except|provided|as|of)\b")
_PAIRED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


@dataclass(frozen=True)
class Clause:
    sentence: Sentence
    # Offsets in the sentence's text: where the joining word starts, where the clause's own words do, and their end.
    opening: int
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.sentence.text[self.start : self.end]


def clauses_of(sentence: Sentence) -> list[Clause]:
    text = sentence.text
    outside_brackets = _PAIRED.sub(lambda found: "_" * len(found.group()), text)
    clauses, opening, start = [], 0, 0
    for joint in _JOINT.finditer(outside_brackets):
        sides = text[start : joint.start()], text[joint.end() :]
        if all(len(side.split()) >= _FEWEST_WORDS for side in sides) and not _QUALIFIES.match(sides[1]):
            clauses.append(Clause(sentence, opening, start, joint.start()))
            opening, start = joint.end("stop"), joint.end()
    return [*clauses, Clause(sentence, opening, start, len(text))]
