"""Running totals of simulated games. They take the same memory however many games there are."""

from collections import deque
from collections.abc import Iterator, Mapping
from typing import NamedTuple, Protocol

import numpy as np

from dicebowl.odds.distributions import Array, TooMuchWork, length_of
from dicebowl.odds.results import Estimate, Length

GAMES = 100_000
MAX_SEED = 10**30
_STEP = 20_000
"""What a step of a simulation costs apart from its games."""


class Tally(NamedTuple):
    games: int
    lengths: Array
    """How many games took each number of throws."""
    sums: Mapping[str, Array]
    """For each measure, its sum and then the sum of its squares."""

    def plus(self, other: "Tally") -> "Tally":
        shorter, longer = sorted((self.lengths, other.lengths), key=len)
        lengths = longer.copy()
        lengths[: len(shorter)] += shorter
        sums = {name: self.sums.get(name, 0) + each for name, each in other.sums.items()}
        return Tally(self.games + other.games, lengths, sums)

    def length(self) -> Length:
        return length_of(self.lengths / self.games, self.games)

    def estimates(self, name: str) -> tuple[Estimate, ...]:
        mean, square = self.sums[name].reshape(2, -1) / self.games
        stderr = np.sqrt((square - mean**2).clip(0) / max(self.games - 1, 1))
        return tuple(map(Estimate, mean.tolist(), stderr.tolist()))

    def means(self, name: str) -> list[float]:
        return [each.value for each in self.estimates(name)]


EMPTY = Tally(0, np.zeros(0, np.int64), {})


def moments(values: Array) -> Array:
    """The sums that a tally keeps, of a measure with a row for each game."""
    rows = values.reshape(len(values), -1).astype(np.float64, copy=False)
    return np.stack([np.einsum("gm->m", rows), np.einsum("gm,gm->m", rows, rows)])


class Simulator(Protocol):
    batch_size: int
    """How many games to play in step."""
    steps: float
    """About how many steps a batch takes."""
    cells: float
    """About how much work a game is, in the units of `WorkLimit`."""

    def play(self, games: int, random: "np.random.Generator") -> Tally: ...


def tallies(simulator: Simulator, games: int, seed: int) -> Iterator[Tally]:
    """The running total after each batch."""
    random, tally = np.random.Generator(np.random.SFC64(seed + MAX_SEED)), EMPTY
    while tally.games < games:
        tally = tally.plus(simulator.play(min(simulator.batch_size, games - tally.games), random))
        yield tally


def sample(simulator: Simulator, cells: float) -> Tally:
    """As many games as `cells` of work allow. The seed is fixed, so the answer is repeatable."""
    each = simulator.cells + simulator.steps * _STEP / simulator.batch_size
    if simulator.steps * _STEP > cells or 50 * simulator.cells > cells:
        raise TooMuchWork
    games = int(min(max(float(f"{cells / each / 2:.1g}"), 50), GAMES))
    return deque(tallies(simulator, games, seed=0), maxlen=1).pop()
