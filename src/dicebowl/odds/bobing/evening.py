"""A plan for Bobing: the round limit, then the pool, then the prices."""

from collections.abc import Mapping
from math import ceil, floor
from typing import NamedTuple

from dicebowl.errors import Refusal
from dicebowl.games import BobingRules
from dicebowl.games.bobing.rules import MAX_ROUNDS
from dicebowl.games.bobing.tiers import ORDINARY, TIERS, Tier
from dicebowl.odds.bobing.kinds import kinds_of, stock_of
from dicebowl.odds.bobing.pricing import price
from dicebowl.odds.bobing.stocking import Stocking, throws_to_clear
from dicebowl.odds.results import BobingPlan
from dicebowl.rulesets import revise
from dicebowl.text.names import tier_name


class Money(NamedTuple):
    budget: float | None
    reserve: float
    fixed: Mapping[Tier, float]


def plan_evening(
    rules: BobingRules,
    players: int,
    tables: int,
    minutes: float,
    pace: float,
    money: Money,
    *,
    keep_pool: bool,
) -> BobingPlan:
    # One round is kept for a play-off.
    rounds = min(floor(minutes * 60 / (pace * players) + 1e-9) - 1, MAX_ROUNDS)
    if rounds < 1:
        raise Refusal(
            "There is no time for a round and a play-off. Allow at least {minutes} minutes.",
            minutes=ceil(2 * pace * players / 60 - 1e-9),
        )
    kinds = kinds_of(rules)
    stocking, usual = Stocking(kinds, rounds * players), stock_of(rules)[1:]
    stock = usual if keep_pool else stocking.largest()
    zhuangyuan = rules.pool["zhuangyuan"] if keep_pool else int(kinds.strength.any())
    pool = dict(zip(TIERS, (zhuangyuan, *stock.tolist()), strict=True))

    for tier in money.fixed:
        if not pool[tier]:
            raise Refusal("The pool has no {tier} to put a price on.", tier=tier_name(tier))
    values = dict(money.fixed)
    if money.budget is not None:
        shopping = {tier: count * tables for tier, count in pool.items() if count}
        values = price(shopping, money.fixed, money.budget, money.reserve)
    prizes = {tier: {"value": value} for tier, value in values.items()}
    planned = revise(rules, pool=pool, max_rounds=rounds, prizes=prizes)
    assert isinstance(planned, BobingRules)

    chance = stocking.chance(stock)
    usual_chance = chance if keep_pool else stocking.chance(usual)
    late = zip(ORDINARY, (stocking.late(stock) * stocking.unswept).tolist(), strict=True)
    needed = throws_to_clear(kinds, usual)
    priced = {
        tier: prize.value for tier in TIERS if pool[tier] and (prize := planned.prizes.get(tier))
    }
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
        usual_minutes=(ceil(needed / players) + 1) * players * pace / 60 if needed else None,
        kept=keep_pool,
        values={tier: value for tier, value in priced.items() if value is not None},
        budget=money.budget,
        reserve=money.reserve,
    )
