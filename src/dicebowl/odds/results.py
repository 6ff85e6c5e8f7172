"""The answers. Chances run from 0 to 1, and anything by seat starts with seat 1."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from dicebowl.games import BeetleRules, BobingRules
from dicebowl.games.bobing.prizes import Item
from dicebowl.games.bobing.tiers import Tier

TARGET_CHANCE = 0.9
"""A plan is made for nine tables in ten to finish in time."""
LEAST_SPENT = 0.9
"""The share of a budget that planned prices aim to spend."""


class Estimate(NamedTuple):
    value: float
    stderr: float


class Spread(NamedTuple):
    """Half of games are over within `p50`, and nine in ten within `p90`."""

    mean: float
    p50: float
    p90: float


@dataclass(frozen=True)
class Length:
    """A game's length in throws."""

    mean: float
    p50: int
    p90: int
    exact: bool
    stderr: float
    """Of the mean. Zero if it is exact, and a nominal tenth if there are no `chances`."""
    chances: tuple[float, ...] = field(default=(), repr=False)
    """`chances[t]` is the chance that the game takes exactly `t` throws."""

    def minutes(self, seconds_per_throw: float) -> Spread:
        return Spread(*(each * seconds_per_throw / 60 for each in (self.mean, self.p50, self.p90)))


@dataclass(frozen=True)
class Endings:
    """The chances of the ways that a game of Bobing can go."""

    last_tier: Mapping[Tier, float]
    """That the last ordinary prize to be won, other than by a sweep, is of this tier."""
    ordinary_first: float
    """That the ordinary prizes are all won while every 状元 prize is still unclaimed."""
    sweep: float
    leftover: float
    """That the round limit ends the game with ordinary prizes left."""
    playoff: float


@dataclass(frozen=True)
class Answer:
    players: int
    seconds_per_throw: float
    length: Length
    games: int
    """How many were simulated: none, if the answer is exact."""

    @property
    def minutes(self) -> Spread:
        return self.length.minutes(self.seconds_per_throw)


@dataclass(frozen=True)
class BobingOdds(Answer):
    hands: Mapping[str, int]
    """Throws out of 46,656, by hand id and `none`. These are always exact."""
    rounds: Spread
    endings: Endings


@dataclass(frozen=True)
class BeetleOdds(Answer):
    solo_throws: float
    """The mean number of throws to finish alone. This is always exact."""
    win: tuple[float, ...]


@dataclass(frozen=True)
class Simulation(Answer):
    seed: int
    win: tuple[Estimate, ...]
    """In Bobing, the chance of ending with a 状元."""


@dataclass(frozen=True)
class BobingSimulation(Simulation):
    prizes: tuple[Mapping[Tier, Estimate], ...]
    worth: tuple[Estimate, ...] | None
    """None if the rules give no prize a value."""
    nothing: tuple[Estimate, ...]
    changes: Estimate
    """How many times in a game a 状元 prize passes from one player to another."""
    endings: Endings


class PlanRequest(NamedTuple):
    """The arguments of `plan`."""

    players: int | None
    tables: int | None
    guests: int | None
    minutes: float
    pace: float
    budget: float | None
    reserve: float
    prices: Mapping[Tier, float]
    keep_pool: bool
    reprice: bool


@dataclass(frozen=True)
class Plan:
    players: int
    tables: int
    minutes: float
    seconds_per_throw: float
    chance: float
    """That a table clears its ordinary prizes in time, or that the whole drive fits."""
    exact: bool

    @property
    def tight(self) -> bool:
        return self.chance < TARGET_CHANCE


@dataclass(frozen=True)
class BobingPlan(Plan):
    rules: BobingRules = field(repr=False)
    """The given rules with the planned pool, round limit and prices."""
    pool: Mapping[Tier, int]
    max_rounds: int
    stderr: float
    """Of `chance`. Zero if it is exact."""
    late: Mapping[Tier, float]
    """By ordinary tier, the chance that some of it is left when the time is up."""
    usual_pool: Mapping[Tier, int]
    """The pool of the given rules."""
    usual_chance: float
    usual_stderr: float
    usual_minutes: float | None
    """The time in which nine tables in ten would clear it, if that can be computed quickly."""
    kept: bool
    """Whether the pool was kept as given."""
    values: Mapping[Tier, float]
    """The price of one prize, for each tier that has one: the mean, if it has several kinds."""
    budget: float | None
    reserve: float

    @property
    def shopping(self) -> dict[Tier, int]:
        """How many prizes to buy for all the tables."""
        return {tier: count * self.tables for tier, count in self.pool.items() if count}

    @property
    def items(self) -> list[Item]:
        """Each kind of prize at one table."""
        return [item for items in self.rules.items.values() for item in items if item.stocked]

    @property
    def cost(self) -> float:
        """Of the shopping, without the reserve."""
        return self.rules.worth(self.shopping)

    @property
    def underspent(self) -> bool:
        return self.budget is not None and self.cost < LEAST_SPENT * (self.budget - self.reserve)


@dataclass(frozen=True)
class BeetlePlan(Plan):
    rules: BeetleRules = field(repr=False)
    rounds: int
    round_minutes: Spread
    """How long it takes until the first beetle in the room."""
    changeover: float
    """Minutes allowed between rounds, for changing tables."""
    guests: int | None = None
    """The head count, if the tables were worked out from one."""
