"""What changed from one run of a suite to the next."""

from collections.abc import Sequence
from dataclasses import dataclass

from gitclaims.store.scorecards import Scorecard
from gitclaims.store.suites import Kind


@dataclass(frozen=True)
class Step:
    card: Scorecard
    # Case ids, against the latest earlier run that had the case.
    regressed: tuple[str, ...]
    fixed: tuple[str, ...]
    # Which of cases, models and prompts differ from the run before.
    changed: tuple[str, ...]


def history(cards: Sequence[Scorecard]) -> list[Step]:
    """A step for each scorecard, which come oldest first. Each suite is compared with itself."""
    passed: dict[tuple[Kind, str, str], bool] = {}
    latest: dict[tuple[str, str], Scorecard] = {}
    steps = []
    for card in cards:
        now = {(card.kind, card.suite, case.id): case.verdict == "pass" for case in card.cases}
        turned = [key for key, passes in now.items() if passed.get(key, passes) != passes]
        regressed, fixed = (tuple(key[2] for key in turned if now[key] == passes) for passes in (False, True))
        steps.append(Step(card, regressed, fixed, _changed(latest.get((card.kind, card.suite), card), card)))
        passed |= now
        latest[card.kind, card.suite] = card
    return steps


def _changed(earlier: Scorecard, card: Scorecard) -> tuple[str, ...]:
    groups = {
        "cases": {"cases"},
        "models": {"models", "local_models"},
        "prompts": {"prompts", "built_in_prompts", "system_prefix"},
    }
    return tuple(
        name
        for name, keys in groups.items()
        if earlier.inputs.model_dump(include=keys) != card.inputs.model_dump(include=keys)
    )
