"""Rough lengths, in microseconds: each wait is taken as a gamma variable."""

import weakref
from collections.abc import Callable
from typing import NamedTuple, TypeVar

import numpy as np

from dicebowl.games import Rules
from dicebowl.odds.distributions import Array
from dicebowl.odds.results import Length

R = TypeVar("R", bound=Rules)
T = TypeVar("T")

GRID = (np.arange(128) + 0.5) / 128


class RoughLength(NamedTuple):
    """A game takes `least` throws, and then up to `span` more."""

    least: float
    span: float = 0
    going: Array = np.zeros(len(GRID))
    """The chance that it is still going at each point of `GRID` across the span."""

    @property
    def mean(self) -> float:
        return self.least + self.span * float(self.going.sum()) / len(GRID)

    def length(self) -> Length:
        p50, p90 = (self.least + self.span * (self.going > left).mean() for left in (0.5, 0.1))
        return Length(self.mean, round(p50), round(p90), exact=False, stderr=self.mean / 10)


def over_by(times: Array, means: Array, variances: Array) -> Array:
    """For each wait, the chance that it is over by each time (Wilson and Hilferty's form)."""
    spread = (np.maximum(variances / means**2, 1e-9) / 9)[:, None]
    normal = (np.cbrt(times / means[:, None]) - 1 + spread) / np.sqrt(spread)
    over: Array = 0.5 + 0.5 * np.tanh(normal * (0.7979 + 0.0357 * normal * normal))
    return over


def cached_by_rules(work: Callable[[R], T]) -> Callable[[R], T]:
    """Remember a result for as long as its rule set lives. Rule sets cannot be hashed."""
    known: dict[int, T] = {}

    def remembered(rules: R) -> T:
        if id(rules) not in known:
            known[id(rules)] = work(rules)
            weakref.finalize(rules, known.pop, id(rules), None)
        return known[id(rules)]

    return remembered
