"""Counts tokens and their exact cost, and holds a command to its spending cap."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from gitclaims.errors import GitclaimsError
from gitclaims.store.model_settings import Price

MILLION = 1_000_000


class Tokens(NamedTuple):
    prompt: int
    completion: int
    # The part of `prompt` that the server had cached.
    reused: int = 0


@dataclass(frozen=True)
class Usage:
    calls: int = 0
    # Replies that came from the local cache, and cost nothing.
    cached: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    known_cost: Decimal = Decimal(0)
    # Calls to a model without a price, or for which the server gave no token counts.
    unpriced_calls: int = 0

    @property
    def cost(self) -> Decimal | None:
        return None if self.unpriced_calls else self.known_cost

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(**{name: value + getattr(other, name) for name, value in vars(self).items()})

    def __sub__(self, other: "Usage") -> "Usage":
        return Usage(**{name: value - getattr(other, name) for name, value in vars(self).items()})

    def __str__(self) -> str:
        cost = "unknown" if self.cost is None else f"{self.cost.normalize():f}"
        tokens = f"{self.prompt_tokens:,} tokens in, {self.completion_tokens:,} out"
        return f"model calls: {self.calls} ({self.cached} more from the cache), {tokens}, cost {cost}"


class Meter:
    def __init__(self, prices: Mapping[str, Price], cap: Decimal | None = None) -> None:
        self.total = Usage()
        self._prices = prices
        self._cap = cap
        self._spent = Decimal(0)
        self._reserved = Decimal(0)
        self._settled = threading.Condition()

    def count_cached(self) -> None:
        with self._settled:
            self.total += Usage(cached=1)

    def count(self, model: str, tokens: Tokens | None, at_most: Tokens) -> None:
        """Record one answered call. Without token counts it uses up as much of the cap as it could have."""
        cost = self._cost(model, tokens) if tokens else None
        prompt, completion, _ = tokens or Tokens(0, 0)
        with self._settled:
            self.total += Usage(1, 0, prompt, completion, cost or Decimal(0), int(cost is None))
            self._spent += self._cost(model, tokens or at_most) or 0

    @contextmanager
    def reserve(self, model: str, at_most: Tokens) -> Iterator[None]:
        """Set aside the most that a call can cost, so that calls in flight together cannot pass the cap."""
        if self._cap is None:
            yield
            return
        cap, worst = self._cap, self._cost(model, at_most)
        if worst is None:
            raise GitclaimsError(
                f"a spending cap is set, but {model} has no price",
                remedy="Give its price under `prices:` in .gitclaims.yaml (0 for a local model), or drop max_cost.",
            )
        with self._settled:
            self._settled.wait_for(lambda: not self._reserved or self._spent + self._reserved + worst <= cap)
            if self._spent + worst > cap:
                raise GitclaimsError(
                    f"stopped at the spending cap of {cap}: {self._spent:f} is spent, and the next call "
                    f"could cost {worst:f}",
                    remedy="Raise max_cost and run it again. The replies so far are cached and cost nothing more.",
                )
            self._reserved += worst
        try:
            yield
        finally:
            with self._settled:
                self._reserved -= worst
                self._settled.notify_all()

    def _cost(self, model: str, tokens: Tokens) -> Decimal | None:
        price = self._prices.get(model)
        if price is None:
            return None
        reused_rate = price.input if price.cached_input is None else price.cached_input
        fresh = tokens.prompt - tokens.reused
        return (fresh * price.input + tokens.reused * reused_rate + tokens.completion * price.output) / MILLION
