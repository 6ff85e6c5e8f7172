"""The throws that decide who starts, under `start = "highest_throw"`.

They are independent of the game that follows, and favour no seat.
"""

from math import comb

import numpy as np

from dicebowl.games import Rules
from dicebowl.odds.distributions import NEGLIGIBLE, Array, length_of
from dicebowl.odds.results import Length


def throws_for_start(rules: Rules) -> bool:
    return rules.start == "highest_throw"


def with_start(rules: Rules, players: int, length: Length, games: int) -> Length:
    """From the length of the game itself, as sampled from so many `games`, if any."""
    if not throws_for_start(rules):
        return length
    return length_of(np.convolve(length.chances, _count(rules.dice_per_throw, players)), games)


def play_start(
    rules: Rules, games: int, players: int, void: float, random: "np.random.Generator"
) -> tuple[Array, Array]:
    """For each game, how many throws it took and the seat that starts."""
    throws, starter = np.zeros((2, games), np.int64)
    going = np.arange(games if throws_for_start(rules) else 0)
    tied = np.ones((len(going), players), bool)
    while len(going):
        throws[going] += tied.sum(axis=1)
        totals = random.integers(1, 7, (rules.dice_per_throw, *tied.shape), np.int8).sum(axis=0)
        if void:
            totals[random.random(tied.shape) < void] = 0
        totals[~tied] = -1
        tied = totals == totals.max(axis=1, keepdims=True)
        starter[going] = tied.argmax(axis=1)
        again = tied.sum(axis=1) > 1
        going, tied = going[again], tied[again]
    return throws, starter


def _count(dice: int, players: int) -> Array:
    """The chance of each number of throws."""
    total = np.ones(1)
    for _ in range(dice):
        total = np.convolve(total, np.full(6, 1 / 6))
    lower = total.cumsum() - total
    # By how many throw, then by how many of them share the highest total.
    ties = np.zeros((players + 1, players + 1))
    for n in range(1, players + 1):
        ties[n, 1 : n + 1] = [comb(n, k) * total**k @ lower ** (n - k) for k in range(1, n + 1)]

    chances, still_in = [0.0] * players, {players: ties[players].copy()}
    while sum(each.sum() for each in still_in.values()) > NEGLIGIBLE / 100:
        thrown = len(chances)
        now = still_in.pop(thrown, np.zeros(players + 1))
        chances.append(now[1])
        for n in (np.flatnonzero(now[2:] > 1e-20) + 2).tolist():
            still_in[thrown + n] = still_in.get(thrown + n, 0) + now[n] * ties[n]
    return np.array(chances)
