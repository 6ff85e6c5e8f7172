"""Roughly how much longer a game of Bobing will take."""

import numpy as np

from dicebowl.games import Bobing, BobingRules
from dicebowl.odds.approximation import GRID, RoughLength, cached_by_rules, over_by
from dicebowl.odds.bobing.throw_kinds import kinds_of


@cached_by_rules
def _rates(rules: BobingRules) -> tuple[float, list[tuple[float, float]]]:
    """The chance of a sweep; and by tier, the chance that a throw pays it and how many it pays."""
    kinds = kinds_of(rules)
    hits = (kinds.unswept @ (kinds.pays > 0)).clip(1e-12)
    each = (kinds.unswept @ kinds.pays / hits).clip(1)
    return kinds.sweep_chance, list(zip(hits.tolist(), each.tolist(), strict=True))


def rough_length(game: Bobing) -> RoughLength:
    order, rules = game.order, game.rules
    if game.playoff:
        return RoughLength(len(game.playoff.waiting(order.away)))
    if game.finished:
        return RoughLength(0)
    here = [seat for seat, player in enumerate(order.players) if player not in order.away]
    if order.first_seat:
        here = [order._replace(seat=seat).place for seat in here]
    players = len(here) or len(order.players)

    def throws_until(round: int, place: int) -> int:
        passed = 0 if order.start else sum(each < order.place for each in here)
        return (round - order.round) * players - passed + sum(each <= place for each in here)

    limit = throws_until(game.last_round, len(order.players)) if game.last_round else np.inf
    if game.all_rounds and game.last_round:
        return RoughLength(limit)
    if game.ends_after:
        return RoughLength(min(throws_until(*game.ends_after), limit))

    sweep, ((claim, _), *ordinary) = _rates(rules)
    waits = []
    for left, (hit, each) in zip(game.ordinary.left, ordinary, strict=True):
        if left:
            hits = max(left / each, 1)
            waits.append((hits / hit, hits * (1 - hit) / hit**2))
    # Each 状元 prize waits for a hand from someone who has none yet.
    unclaimed = range(len(game.claims), rules.pool["zhuangyuan"])
    rates = [claim * max(players - held, 1) / players for held in unclaimed]
    if rates:
        waits.append((sum(1 / p for p in rates), sum((1 - p) / p**2 for p in rates)))

    means, variances = np.array(waits or [(1, 0)], float).T
    after = (players - 1) / 2 if rules.ending in ("finish_round", "round_then_lap") else 0
    after += players if rules.ending in ("extra_lap", "round_then_lap") else 0
    longest = max(mean + 6 * variance**0.5 for mean, variance in waits or [(1, 0)]) + after
    span = min(longest, limit, 7 / sweep if sweep else np.inf)
    over = over_by(GRID * span - after, means, variances)
    going = (1 - over.prod(axis=0)) * (1 - sweep) ** (GRID * span)
    playoff = players * (1 - over[-1, -1]) * (1 - sweep) ** span if rates and span == limit else 0
    return RoughLength(float(playoff), span, going)
