"""Which of two wordings commits its author to more. It names an operation, and never decides a verdict."""

from gitclaims.core.prose.words import split_words

# Against a plain statement, which counts as 0.
_LADDER = {
    -3: "may might could perhaps possibly sometimes occasionally some optional",
    -2: "can should probably likely often many seems appears suggests aim aims try tries",
    -1: "usually generally typically normally mostly most about roughly approximately almost nearly rarely seldom",
    1: "must shall always never all every certainly definitely guaranteed exactly",
}
_FORCE = {word: force for force, words in _LADDER.items() for word in words.split()}


def strength_shift(old: str, new: str) -> int:
    """Above zero if the new wording is the stronger, and zero if its hedges do not tell."""
    before, after = (sum(_FORCE.get(word.text, 0) for word in split_words(text)) for text in (old, new))
    return after - before
