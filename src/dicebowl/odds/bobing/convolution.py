"""Combines the groups' chances of being empty into the whole pool's.

If the number of throws is a Poisson variable, the groups get independent Poisson shares of them.
So weight each group's curves by its share, convolve them all, and divide by the weight of each
total. That is accurate near the mean, so the throws are taken in windows, each with its own mean.
"""

from collections.abc import Iterator
from math import ceil, sqrt

import numpy as np

from dicebowl.odds.bobing.groups import LAST, ORDINARY_GONE, ROWS, Group
from dicebowl.odds.distributions import Array, WorkLimit


def windows(groups: list[Group], work: WorkLimit, start: int = 0) -> Iterator[Array]:
    """The table's curves from `start` throws on, a stretch at a time and without end."""
    idle = max(1 - sum(group.share for group in groups), 0)
    # While one group wins the last ordinary prize, the others' must be gone already.
    rows = [
        [row if row < LAST or group.curves[row].any() else ORDINARY_GONE for row in range(ROWS)]
        for group in groups
    ]
    wanted = np.array([any(row in each for each in rows) or row < LAST for row in range(ROWS)])
    while True:
        mean = (1.5 + sqrt(2.25 + start)) ** 2  # The window is three deviations either side.
        throws = np.arange(start, ceil(mean + 3 * sqrt(mean)))
        size = 1 << ceil(16 * sqrt(mean) + 32).bit_length()
        work.spend((len(groups) + 2) * (size * 8 + 20_000))
        product = np.tile(np.fft.rfft(_poisson(idle * mean, size)[1]), (ROWS, 1))
        for group, mine in zip(groups, rows, strict=True):
            counts, weights = _poisson(group.share * mean, size)
            needed = np.array(sorted(set(mine)))
            curves = group.curves[np.ix_(needed, counts.clip(0, group.curves.shape[1] - 1))]
            product *= np.fft.rfft(curves * weights)[np.searchsorted(needed, mine)]
        joint = np.fft.irfft(product)[:, throws % size] / _poisson(mean, size)[1][throws % size]
        yield (joint * wanted[:, None]).clip(0, 1)
        start += len(throws)


def _poisson(mean: float, size: int) -> tuple[Array, Array]:
    """The `size` likeliest counts and their chances, each placed at its count modulo `size`."""
    first = max(int(mean) - size // 2, 0)
    counts = np.arange(first, first + size)
    logs = np.cumsum(np.log(max(mean, 1e-300) / counts.clip(1)))
    weights = np.exp(logs - logs.max())
    return np.roll(counts, first % size), np.roll(weights / weights.sum(), first % size)
