"""Drift by pass and arm as an SVG image. It holds no user's text, style sheet or id, so a page can inline it."""

from collections.abc import Iterator, Sequence

from gitclaims.core.findings import Verdict
from gitclaims.core.trial.plan import Arm
from gitclaims.core.trial.results import PassResult, Scorecard, drift_share
from gitclaims.core.trial.scores import Preservation

# Told apart with any colour vision, and legible on white and on black.
_COLOURS = {Arm.BASELINE: "#d55e00", Arm.PROMPTED: "#cc79a7", Arm.STATEFUL: "#2b8fd0", Arm.EAGER: "#009e73"}
_INK = "#7a7f87"
_WIDTH, _HEIGHT, _LEFT, _TOP, _BOTTOM = 640, 320, 48, 60, 260


def drift_chart(cards: Sequence[Scorecard]) -> str:
    """The scorer's marks, or the gate's verdicts while nothing is scored."""
    scored = any(card.scorers for card in cards)
    arms = [arm for arm in Arm if any(arm in card.plan.arms for card in cards)]
    passes = max((card.plan.passes for card in cards), default=1)
    counts = {
        (number, arm): _counts([result for card in cards for result in card.of(arm, number)], scored)
        for number in range(1, passes + 1)
        for arm in arms
    }
    highest = max((drifted / total for _, drifted, total in counts.values() if total), default=0)
    ceiling = next(step for step in (0.2, 0.4, 0.6, 0.8, 1) if step >= highest)
    title = "Claims that drifted, by pass and arm" if scored else "Claims that the gate stops (not scored yet)"
    key = "solid: major drift; pale: minor drift" if scored else "solid: fail; pale: review"
    parts = [f"<title>{title}</title>", _label(_LEFT, 18, title, "start", 15), _label(_LEFT, 36, key, "start")]
    parts += _axis(ceiling)
    group = (_WIDTH - _LEFT) / passes
    width = group * 0.8 / max(len(arms), 1)
    for (number, arm), count in counts.items():
        parts += _bar(_LEFT + group * (number - 0.9) + width * arms.index(arm), width, count, ceiling, _COLOURS[arm])
    parts += [_label(_LEFT + group * (n - 0.5), _BOTTOM + 18, f"pass {n}") for n in range(1, passes + 1)]
    for index, arm in enumerate(arms):
        x = _LEFT + 110 * index
        parts += [_box(x, _HEIGHT - 22, 12, 12, _COLOURS[arm]), _label(x + 18, _HEIGHT - 12, arm, "start")]
    size = f'viewBox="0 0 {_WIDTH} {_HEIGHT}" width="{_WIDTH}" height="{_HEIGHT}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} role="img" font-family="sans-serif" fill="{_INK}">'
    return "\n".join([opening, *parts, "</svg>\n"])


def _counts(results: Sequence[PassResult], scored: bool) -> tuple[int, int, int]:
    if scored:
        drifted = drift_share(results)
        return drift_share(results, Preservation.MAJOR).count, drifted.count, drifted.total
    verdicts = [claim.verdict for result in results for claim in result.gate]
    return verdicts.count(Verdict.FAIL), len(verdicts) - verdicts.count(Verdict.PASS), len(verdicts)


def _axis(ceiling: float) -> Iterator[str]:
    for quarter in range(5):
        y = _BOTTOM - (_BOTTOM - _TOP) * quarter / 4
        yield _box(_LEFT, y, _WIDTH - _LEFT, 1, _INK, 0.25)
        yield _label(_LEFT - 6, y + 4, f"{ceiling * quarter / 4:.0%}", "end")


def _bar(x: float, width: float, count: tuple[int, int, int], ceiling: float, colour: str) -> Iterator[str]:
    major, drifted, total = count
    if not total:
        return
    solid, whole = ((_BOTTOM - _TOP) * part / total / ceiling for part in (major, drifted))
    yield _box(x + 2, _BOTTOM - whole, width - 4, whole, colour, 0.4)
    yield _box(x + 2, _BOTTOM - solid, width - 4, solid + 2, colour)
    yield _label(x + width / 2, _BOTTOM - whole - 5, f"{drifted}/{total}", size=11)


def _box(x: float, y: float, width: float, height: float, colour: str, opacity: float = 1) -> str:
    place = f'x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}"'
    return f'<rect {place} fill="{colour}" opacity="{opacity:g}"/>'


def _label(x: float, y: float, text: str, anchor: str = "middle", size: int = 12) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" font-size="{size}">{text}</text>'
