"""What the exact methods share: arrays of chances, and a limit on the work."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from dicebowl.odds.results import Length

Array = NDArray[Any]

NEGLIGIBLE = 1e-12
"""A distribution is followed until this much of it is left."""
# Limits on the work, in array cells. A cell takes a nanosecond or two.
THOROUGH = 1.5e9
QUICK = 4e7


class TooMuchWork(Exception):
    """This method would take too long."""


class WorkLimit:
    """A number of array cells. Work is counted, not timed, so every machine answers alike."""

    def __init__(self, cells: float) -> None:
        self.left = cells

    def spend(self, cells: float) -> None:
        self.left -= cells
        if self.left < 0:
            raise TooMuchWork


def percentile(chances: Array, share: float) -> int:
    return int(np.searchsorted(np.cumsum(chances), share - 1e-10))


def length_of(chances: Array, games: int = 0) -> Length:
    """From the chance of each length: the true one, or its share of so many `games`."""
    throws = np.arange(len(chances))
    mean = float((throws * chances).sum())
    variance = float(((throws - mean) ** 2 * chances).sum())
    return Length(
        mean,
        percentile(chances, 0.5),
        percentile(chances, 0.9),
        exact=not games,
        stderr=(variance / max(games - 1, 1)) ** 0.5 if games else 0.0,
        chances=tuple(np.trim_zeros(chances, "b").tolist()),
    )


def added(first: Array, second: Array, size: int) -> Array:
    """The chances of the sum of two independent counts, for sums below `size`."""
    span = len(first) + len(second) - 1
    padded = 1 << span.bit_length()
    sums = np.fft.irfft(np.fft.rfft(first, padded) * np.fft.rfft(second, padded))
    return sums[: min(span, size)].clip(0)


def repeated(chances: Array, times: int, size: int) -> Array:
    """The chances of the sum of so many independent counts, for sums below `size`."""
    total = np.ones(1)
    for bit in f"{times:b}":
        total = added(total, total, size)
        if bit == "1":
            total = added(total, chances, size)
    return total
