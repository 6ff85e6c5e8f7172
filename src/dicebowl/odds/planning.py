"""Fitting a party to its time and its money."""

from collections.abc import Mapping
from dataclasses import replace
from numbers import Integral

from dicebowl.errors import Refusal
from dicebowl.games import BeetleRules, Rules
from dicebowl.games.bobing.prizes import MAX_VALUE
from dicebowl.games.bobing.tiers import Tier, read_tier
from dicebowl.odds import arguments
from dicebowl.odds.beetle.drive import plan_drive
from dicebowl.odds.bobing.evening import Money, plan_evening
from dicebowl.odds.computing import odds
from dicebowl.odds.results import BeetlePlan, BobingPlan
from dicebowl.party.evenings import drive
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
) -> BobingPlan | BeetlePlan:
    """For Bobing, a round limit, a pool and its prices. For Beetle, the rounds of a drive.

    `players` sit at each of `tables` (one by default), or at as many as `guests` need. The `budget`
    covers every table and the `reserve` for the final. `prices` are those already fixed, by tier.
    A drive is played in fours, so more than five `players` with neither are its head count.
    """
    if isinstance(rules, BeetleRules):
        if tables is None and guests is None and isinstance(players, Integral) and players > 5:
            players, guests = None, arguments.whole("players", players, 1, MAX_GUESTS)
        if players is None and (tables, guests) != (None, None):
            players = drive.TABLE_SIZE
    players, pace = arguments.seats(rules, players), arguments.pace(rules, seconds_per_throw)
    arguments.number("minutes", minutes, 0.1, MAX_MINUTES)
    if guests is None:
        tables = 1 if tables is None else arguments.whole("tables", tables, 1, MAX_GUESTS)
    elif tables is None:
        guests = arguments.whole("guests", guests, 1, MAX_GUESTS)
        in_fours = isinstance(rules, BeetleRules) and players == drive.TABLE_SIZE
        tables = drive.Drive().table_count(guests) if in_fours else -(-guests // players)
    else:
        raise Refusal("Give the number of tables or the number of guests, not both.")

    if isinstance(rules, BeetleRules):
        if budget is not None or reserve or prices or keep_pool:
            raise Refusal("Beetle has no prize tiers, so there is no pool to keep or to price.")
        length = odds(rules, players).length
        return replace(plan_drive(rules, length, players, tables, minutes, pace), guests=guests)

    if budget is not None:
        arguments.number("budget", budget, 0, MAX_VALUE)
    if arguments.number("reserve", reserve, 0, MAX_VALUE) and budget is None:
        raise Refusal("A reserve is kept out of the budget, so give a budget too.")
    fixed = {
        read_tier(tier): round(arguments.number(read_tier(tier), price, 0.01, MAX_VALUE), 2)
        for tier, price in (prices or {}).items()
    }
    if keep_pool:
        arguments.table(rules, players)
    money = Money(budget, reserve, fixed)
    return plan_evening(rules, players, tables, minutes, pace, money, keep_pool=keep_pool)
