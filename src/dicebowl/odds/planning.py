"""Fitting a party to its time and its money."""

from collections.abc import Mapping

from dicebowl.errors import Refusal
from dicebowl.games import Rules
from dicebowl.games.bobing.tiers import Tier
from dicebowl.odds import arguments
from dicebowl.odds.games import methods_for
from dicebowl.odds.results import BeetlePlan, BobingPlan, PlanRequest
from dicebowl.party.seating import MAX_GUESTS

MAX_MINUTES = 7 * 24 * 60


def plan(
    rules: Rules,
    players: int | None,
    minutes: float,
    *,
    budget: float | None = None,
    tables: int | None = None,
    guests: int | None = None,
    reserve: float = 0,
    prices: Mapping[Tier, float] | None = None,
    keep_pool: bool = False,
    seconds_per_throw: float | None = None,
    reprice: bool = False,
) -> BobingPlan | BeetlePlan:
    """For Bobing, a round limit, a pool and its prices. For Beetle, the rounds of a drive.

    `players` sit at each of `tables` (one by default), or at as many as `guests` need. The `budget`
    covers every table and the `reserve` for the final. `prices` are those already fixed, by tier.
    Prices that are in the rules are kept too, unless told to `reprice`.
    A drive is played in fours, so more than five `players` with neither are its head count.
    """
    methods = methods_for(rules)
    pace = arguments.pace(seconds_per_throw, methods.SECONDS_PER_THROW)
    arguments.number("minutes", minutes, 0.1, MAX_MINUTES)
    if tables is not None and guests is not None:
        raise Refusal("Give the number of tables or the number of guests, not both.")
    tables = None if tables is None else arguments.whole("tables", tables, 1, MAX_GUESTS)
    guests = None if guests is None else arguments.whole("guests", guests, 1, MAX_GUESTS)
    request = PlanRequest(
        players, tables, guests, minutes, pace, budget, reserve, prices or {}, keep_pool, reprice
    )
    return methods.plan(rules, request)
