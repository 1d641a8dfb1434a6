"""Estimates with 95% intervals, by methods that hold up on a handful of observations."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

_Z = 1.96
# Student's t at 97.5%, for 1 to 10 degrees of freedom.
_T = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228)


@dataclass(frozen=True)
class Share:
    count: int
    total: int

    @property
    def interval(self) -> tuple[float, float] | None:
        """Wilson's score interval."""
        if not self.total:
            return None
        centre = (self.count + _Z**2 / 2) / (self.total + _Z**2)
        half = _Z * math.sqrt(self.count * (1 - self.count / self.total) + _Z**2 / 4) / (self.total + _Z**2)
        return max(centre - half, 0), min(centre + half, 1)

    def __str__(self) -> str:
        if self.interval is None:
            return "not scored"
        return f"{self.count} of {self.total} ({self.interval[0]:.0%} to {self.interval[1]:.0%})"


@dataclass(frozen=True)
class Mean:
    value: float | None
    interval: tuple[float, float] | None = None

    def __str__(self) -> str:
        if self.value is None:
            return "no finished run"
        return f"{self.value:.0%}" + (f" ({self.interval[0]:.0%} to {self.interval[1]:.0%})" if self.interval else "")


def mean_of(values: Sequence[float]) -> Mean:
    if len(values) < 2:
        return Mean(values[0] if values else None)
    freedom = len(values) - 1
    # Past the table, this is within 0.01 of the true quantile.
    quantile = _T[freedom - 1] if freedom <= len(_T) else _Z + 2.6 / freedom
    mean, half = statistics.fmean(values), quantile * statistics.stdev(values) / math.sqrt(len(values))
    return Mean(mean, (mean - half, mean + half))


def sign_test(wins: int, losses: int) -> float:
    """The two-sided chance of so uneven a split if neither side were better."""
    total = wins + losses
    return min(1.0, 2 * sum(math.comb(total, k) for k in range(min(wins, losses) + 1)) / (1 << total))
