"""Exact odds, simulation and planning. docs/odds.md explains the methods.

>>> from dicebowl.rulesets import load_rules
>>> length = odds(load_rules("bobing"), 10).length
>>> round(length.mean, 5), length.p50, length.p90, length.exact
(227.95139, 216, 328, True)
"""

from dicebowl.odds.computing import game_length, odds, throws_left
from dicebowl.odds.games import SECONDS_PER_THROW
from dicebowl.odds.planning import plan
from dicebowl.odds.results import (
    BeetleOdds,
    BeetlePlan,
    BobingOdds,
    BobingPlan,
    BobingSimulation,
    Endings,
    Estimate,
    Length,
    Simulation,
    Spread,
)
from dicebowl.odds.simulation import Interrupted, simulate

__all__ = [
    "SECONDS_PER_THROW",
    "BeetleOdds",
    "BeetlePlan",
    "BobingOdds",
    "BobingPlan",
    "BobingSimulation",
    "Endings",
    "Estimate",
    "Interrupted",
    "Length",
    "Simulation",
    "Spread",
    "game_length",
    "odds",
    "plan",
    "simulate",
    "throws_left",
]
