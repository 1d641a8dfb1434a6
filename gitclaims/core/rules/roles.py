"""Two things that traded places around the words between them: "A pays B" and "B pays A"."""

from itertools import combinations

from gitclaims.core.findings import Change
from gitclaims.core.prose.words import Word
from gitclaims.core.rules.rule import Weight
from gitclaims.core.rules.shifts import Shift
from gitclaims.core.wording import Run, Wordings

# Order means nothing across these.
_SYMMETRIC = frozenset("and or nor as well is are was were the a an with also both either".split())  # noqa: SIM905
_MOST_RUNS = 40


def role_shifts(wordings: Wordings) -> list[Shift]:
    old, new = wordings.old_words, wordings.new_words
    runs = [run for run in wordings.runs if wordings.is_pinned(old[run.old].start)][:_MOST_RUNS]
    for first, second in combinations(runs, 2):
        if second.new > first.new:
            continue
        between = old[first.old + first.length : second.old]
        now_between = new[second.new + second.length : first.new]
        if _stems(between) == _stems(now_between) and not {word.text for word in between} <= _SYMMETRIC:
            one, other = _text(wordings, first), _text(wordings, second)
            return [Shift(Change("roles", f"{one} … {other}", f"{other} … {one}"), Weight.FIRM)]
    return []


def _stems(words: tuple[Word, ...]) -> list[str]:
    return [word.stem for word in words if word.text not in ("the", "a", "an")]


def _text(wordings: Wordings, run: Run) -> str:
    return wordings.old[wordings.old_words[run.old].start : wordings.old_words[run.old + run.length - 1].end]
