"""How many rounds of a Beetle Drive fit the time."""

from math import floor

import numpy as np

from dicebowl.games import BeetleRules
from dicebowl.odds.chances import length_of, repeated
from dicebowl.odds.results import BeetlePlan, Length
from dicebowl.party.settings import MAX_DRIVE_ROUNDS

CHANGEOVER = 1.0
"""Minutes between rounds, to score and change tables."""


def plan_drive(
    rules: BeetleRules, game: Length, players: int, tables: int, minutes: float, pace: float
) -> BeetlePlan:
    """The most rounds that nine drives in ten finish in time, and never fewer than one."""
    # The first beetle in the room ends the round for every table.
    quickest = -np.diff((1 - np.cumsum(game.chances)).clip(0) ** tables, prepend=1)
    length, least = length_of(quickest), int(np.flatnonzero(quickest)[0])

    def chance(rounds: int) -> float:
        throws = floor((minutes - CHANGEOVER * (rounds - 1)) * 60 / pace + 1e-9)
        spare = throws - rounds * least
        if spare < 0:
            return 0.0
        return min(float(repeated(quickest[least:], rounds, spare + 1).sum()), 1.0)

    fits, fails = 1, MAX_DRIVE_ROUNDS + 1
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
