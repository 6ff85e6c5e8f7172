"""How many rounds of a Beetle Drive fit the time."""

from math import floor

import numpy as np

from dicebowl.games import BeetleRules
from dicebowl.odds.chances import length_of, repeated
from dicebowl.odds.results import BeetlePlan, Length

CHANGEOVER = 1.0
"""Minutes between rounds, to score and change tables."""


def plan_drive(
    rules: BeetleRules, game: Length, players: int, tables: int, minutes: float, pace: float
) -> BeetlePlan:
    """The most rounds that nine drives in ten finish in time, and never fewer than one."""
    slowest = np.diff(np.cumsum(game.chances).clip(0, 1) ** tables, prepend=0)
    length = length_of(slowest)

    def chance(rounds: int) -> float:
        throws = floor((minutes - CHANGEOVER * (rounds - 1)) * 60 / pace + 1e-9)
        return min(float(repeated(slowest, rounds, throws + 1).sum()), 1) if throws > 0 else 0.0

    # A skewed length can leave the mean above the ninth game in ten, but not twice over.
    fits, fails = 1, 2 + 2 * floor(minutes / (length.mean * pace / 60 + CHANGEOVER))
    while fails - fits > 1:
        middle = (fits + fails) // 2
        fits, fails = (middle, fails) if chance(middle) >= 0.9 else (fits, middle)
    return BeetlePlan(
        players,
        tables,
        minutes,
        pace,
        chance(fits),
        game.exact,
        rules,
        rounds=fits,
        round_minutes=length.minutes(pace),
        changeover=CHANGEOVER,
    )
