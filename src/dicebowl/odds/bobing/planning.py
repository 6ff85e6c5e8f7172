"""A plan for Bobing: the round limit, then the pool, then the prices."""

from math import ceil, floor
from typing import cast

from dicebowl.errors import Refusal
from dicebowl.games import BobingRules
from dicebowl.games.bobing.prizes import MAX_VALUE
from dicebowl.games.bobing.rules import MAX_ROUNDS
from dicebowl.games.bobing.tiers import ORDINARY, TIERS, read_tier
from dicebowl.odds import arguments
from dicebowl.odds.bobing.kept_prices import mean_prices, priced
from dicebowl.odds.bobing.pool_size import PoolSizer, throws_to_clear
from dicebowl.odds.bobing.throw_kinds import kinds_of, stock_of
from dicebowl.odds.results import BobingPlan, PlanRequest
from dicebowl.odds.starting import throws_for_start
from dicebowl.rulesets import revise
from dicebowl.text.names import tier_name


def plan(rules: BobingRules, request: PlanRequest) -> BobingPlan:
    minutes, pace, keep_pool = request.minutes, request.pace, request.keep_pool
    players = (arguments.table if keep_pool else arguments.seats)(rules, request.players)
    tables = request.tables or -(-(request.guests or 1) // players)
    budget, reserve = request.budget, request.reserve
    if budget is not None:
        arguments.number("budget", budget, 0, MAX_VALUE)
    if arguments.number("reserve", reserve, 0, MAX_VALUE) and budget is None:
        raise Refusal("A reserve is kept out of the budget, so give a budget too.")
    fixed = {
        read_tier(tier): round(arguments.number(read_tier(tier), price, 0.01, MAX_VALUE), 2)
        for tier, price in request.prices.items()
    }

    # One round is kept for a play-off, and one for any throws for the start.
    spare = 1 + throws_for_start(rules)
    rounds = min(floor(minutes * 60 / (pace * players) + 1e-9) - spare, MAX_ROUNDS)
    if rounds < 1:
        raise Refusal(
            "There is no time for a round and a play-off. Allow at least {minutes} minutes.",
            minutes=ceil((spare + 1) * pace * players / 60 - 1e-9),
        )
    kinds = kinds_of(rules)
    sizer, usual = PoolSizer(kinds, rounds * players), stock_of(rules)[1:]
    stock = usual if keep_pool else sizer.largest()
    zhuangyuan = rules.pool["zhuangyuan"] if keep_pool else int(kinds.strength.any())
    pool = dict(zip(TIERS, (zhuangyuan, *stock.tolist()), strict=True))

    for tier in fixed:
        if not pool[tier]:
            raise Refusal("The pool has no {tier} to put a price on.", tier=tier_name(tier, rules))
    sized = cast(BobingRules, revise(rules, pool=pool, max_rounds=rounds))
    planned = priced(sized, tables, fixed, budget, reserve, keep=not request.reprice)

    chance = sizer.chance(stock)
    usual_chance = chance if keep_pool else sizer.chance(usual)
    late = zip(ORDINARY, (sizer.late(stock) * sizer.unswept).tolist(), strict=True)
    needed = throws_to_clear(kinds, usual)
    return BobingPlan(
        players,
        tables,
        minutes,
        pace,
        chance.value,
        exact=not chance.stderr,
        rules=planned,
        pool=pool,
        max_rounds=rounds,
        stderr=chance.stderr,
        late={tier: risk for tier, risk in late if pool[tier]},
        usual_pool=dict(rules.pool),
        usual_chance=usual_chance.value,
        usual_stderr=usual_chance.stderr,
        usual_minutes=(ceil(needed / players) + spare) * players * pace / 60 if needed else None,
        kept=keep_pool,
        values=mean_prices(planned),
        budget=budget,
        reserve=reserve,
    )
