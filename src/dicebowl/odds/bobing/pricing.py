"""Round prices that rise with the tier and spend most of the money."""

from collections.abc import Mapping
from itertools import pairwise
from math import ceil, floor

import numpy as np

from dicebowl.errors import Refusal
from dicebowl.games import BobingRules
from dicebowl.games.bobing.prizes import MAX_VALUE
from dicebowl.games.bobing.tiers import TIERS, Tier
from dicebowl.odds.distributions import Array
from dicebowl.odds.results import LEAST_SPENT
from dicebowl.text.names import money, tier_name

# Leading digits, from the roundest prices to any whole number.
_LADDERS = (
    (10, 12, 15, 20, 25, 30, 40, 50, 60, 80),
    (10, 12, 15, 18, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90),
    tuple(range(10, 100)),
    (),
)
_BELOW, _ABOVE = 5, 2
"""How many prices to try on each side of the ideal. Five tiers may have to fit under one."""


def price(
    rules: BobingRules,
    shopping: Mapping[Tier, int],
    fixed: Mapping[Tier, float],
    budget: float,
    reserve: float,
) -> dict[Tier, float]:
    """By custom, each tier's prize is worth two of the next. Stay as near to that as possible."""
    tiers = [tier for tier in reversed(TIERS) if tier in shopping]
    counts = np.array([shopping[tier] for tier in tiers])
    least, most = _bounds(tiers, fixed)
    funds = round(budget - reserve, 2)
    if (needed := round(float(counts @ least), 2)) > funds:
        raise Refusal(
            "A budget of {budget} is not enough for {prizes} prizes. "
            "At the lowest prices it would take {needed}.",
            budget=money(budget, rules.currency),
            prizes=format(counts.sum(), ","),
            needed=money(round(needed + reserve, 2), rules.currency),
        )
    custom = np.array([0.5 ** TIERS.index(tier) for tier in tiers])
    low, high = 0.0, 64.0 * MAX_VALUE
    for _ in range(60):
        scale = (low + high) / 2
        fits = counts @ (scale * custom).clip(least, most) <= funds
        low, high = (scale, high) if fits else (low, scale)
    ideal = (low * custom).clip(least, most)

    tried = []
    for ladder in _LADDERS:
        choices = [_near(*each, ladder) for each in zip(ideal, least, most, strict=True)]
        tried.append(_best(choices, counts, ideal, funds, [tier in fixed for tier in tiers]))
        if counts @ tried[-1] >= LEAST_SPENT * funds:
            break
    else:  # A fixed price holds the others down, so the money cannot all be spent.
        tried = tried[1:2]
    prices = {
        tier: int(p) if p % 1 == 0 else float(p) for tier, p in zip(tiers, tried[-1], strict=True)
    }
    return dict(reversed(prices.items()))


def can_rise(tiers: list[Tier], fixed: Mapping[Tier, float]) -> bool:
    """Whether whole prices fit between the fixed ones. `tiers` are highest first."""
    try:
        _bounds(tiers[::-1], fixed)
    except Refusal:
        return False
    return True


def _bounds(tiers: list[Tier], fixed: Mapping[Tier, float]) -> tuple[Array, Array]:
    """The lowest and highest price of each tier, from the lowest tier up."""
    for lower, higher in pairwise(tier for tier in tiers if tier in fixed):
        if fixed[lower] > fixed[higher]:
            raise Refusal(
                "Prices rise with the tier, so {lower} cannot cost more than {higher}.",
                lower=tier_name(lower),
                higher=tier_name(higher),
            )
    least, most = [0.0], [MAX_VALUE + 1.0]
    for tier in tiers:
        least.append(fixed.get(tier, floor(least[-1]) + 1))
    for tier in reversed(tiers):
        most.append(fixed.get(tier, ceil(most[-1]) - 1))
    for tier, low, high in zip(tiers, least[1:], most[:0:-1], strict=True):
        if low > high:
            raise Refusal(
                "The fixed prices leave no whole price for {tier} that rises with the tier. "
                "Fix its price too, or change the others.",
                tier=tier_name(tier),
            )
    return np.array(least[1:]), np.array(most[:0:-1])


def _near(ideal: float, least: float, most: float, ladder: tuple[int, ...]) -> Array:
    if ladder:
        rungs = np.concatenate([np.arange(1, 10), np.outer(10 ** np.arange(9), ladder).ravel()])
    else:
        rungs = floor(ideal) + np.arange(-_BELOW, _ABOVE + 1)
    rungs = rungs[(rungs >= least) & (rungs <= most)]
    at = int(np.searchsorted(rungs, ideal))
    # The lowest price is always on offer, so there is always an answer.
    return np.unique([least, *rungs[max(at - _BELOW, 0) : at + _ABOVE]])


def _best(
    choices: list[Array], counts: Array, ideal: Array, funds: float, fixed: list[bool]
) -> Array:
    grid = np.meshgrid(*choices, indexing="ij", sparse=True)
    spent = np.round(sum(count * prices for count, prices in zip(counts, grid, strict=True)), 2)
    allowed = spent <= funds
    for index, (lower, higher) in enumerate(pairwise(grid)):
        allowed &= (lower < higher) | (fixed[index] and fixed[index + 1])
    strays = sum(np.log(prices / aim) ** 2 for prices, aim in zip(grid, ideal, strict=True))
    faults = strays + (1 - spent / max(funds, 0.01)) + 1e6 * (spent < LEAST_SPENT * funds)
    best = np.unravel_index(np.where(allowed, faults, np.inf).argmin(), allowed.shape)
    return np.array([each[at] for each, at in zip(choices, best, strict=True)])
