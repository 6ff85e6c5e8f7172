"""The exact length of a game of Bobing, and the chances of its endings."""

import numpy as np

from dicebowl.games import BobingRules
from dicebowl.games.bobing.tiers import ORDINARY
from dicebowl.odds.bobing.convolution import windows
from dicebowl.odds.bobing.groups import CLEARED, LAST, ORDINARY_GONE, groups_of
from dicebowl.odds.bobing.throw_kinds import kinds_of, stock_of
from dicebowl.odds.distributions import (
    NEGLIGIBLE,
    Array,
    TooMuchWork,
    WorkLimit,
    length_of,
    percentile,
)
from dicebowl.odds.results import Endings, Length, Spread

_MOST_THROWS = 2_000_000
_NOISE = 1e-13


def solve(rules: BobingRules, players: int, work: WorkLimit) -> tuple[Length, Endings]:
    kinds, stock = kinds_of(rules), stock_of(rules)
    limit = rules.max_rounds * players if rules.max_rounds else 10 * _MOST_THROWS
    claim = float(kinds.unswept[kinds.strength > 0].sum())
    unclaimed = ((1 - kinds.sweep_chance) * (1 - claim)) ** limit if stock[0] else 0
    if stock[0] > 1 or (players > 1 and unclaimed > NEGLIGIBLE):
        raise TooMuchWork

    curves = _curves(rules, players, limit, work)
    throws = np.arange(curves.shape[1])
    unswept = (1 - kinds.sweep_chance) ** throws
    cleared, gone = curves[CLEARED], curves[ORDINARY_GONE]
    # The game is over after so many throws if the pool was cleared by this one.
    deciding = {
        "at_once": throws,
        "finish_round": throws // players * players,
        "extra_lap": (throws - players).clip(0),
        "round_then_lap": ((throws // players - 1) * players).clip(0),
    }[rules.ending]
    going = unswept * (1 - np.maximum.accumulate(cleared)[deciding])
    going[-1] = 0

    # The ordinary prizes are gone and the 状元 unclaimed: now, less those for which it was so.
    waiting = gone - cleared
    first = unswept[1:] * (waiting[1:] - (1 - claim) * waiting[:-1])
    last = (curves[LAST:, :-1] * unswept[1:]).sum(axis=1)
    return length_of(-np.diff(going, prepend=1) + 0.0), Endings(
        {
            tier: _chance(each)
            for tier, each in zip(ORDINARY, last, strict=True)
            if rules.pool[tier]
        },
        ordinary_first=_chance(first.sum()) if stock[0] and stock[1:].any() else 0.0,
        sweep=_chance(going.sum() * kinds.sweep_chance),
        leftover=_chance(unswept[-1] * (1 - gone[-1])) if throws[-1] == limit else 0.0,
        playoff=_chance(unclaimed),
    )


def rounds_of(rules: BobingRules, length: Length, players: int) -> Spread:
    """A round counts once it is begun. A play-off is not a round."""
    rounds = (-(-np.arange(len(length.chances)) // players)).clip(0, rules.max_rounds)
    chances = np.bincount(rounds, length.chances)
    mean = float((np.arange(len(chances)) * chances).sum())
    return Spread(mean, percentile(chances, 0.5), percentile(chances, 0.9))


def _curves(rules: BobingRules, players: int, limit: int, work: WorkLimit) -> Array:
    """The table's curves, up to the round limit or until next to no game is still going."""
    kinds, stretches, reached, end = kinds_of(rules), [], 0, limit
    groups = groups_of(kinds, stock_of(rules), min(limit, _MOST_THROWS), work)
    for stretch in windows(groups, work):
        stretches.append(stretch)
        reached += stretch.shape[1]
        if (1 - kinds.sweep_chance) ** reached * (1 - stretch[CLEARED].max()) < NEGLIGIBLE * 10:
            end = min(end, reached + 2 * players)
        if reached > end:
            break
        if reached > _MOST_THROWS:
            raise TooMuchWork
    curves = np.hstack(stretches)[:, : end + 1]
    curves[curves < _NOISE] = 0
    return curves


def _chance(value: float) -> float:
    return min(float(value), 1.0) if value > NEGLIGIBLE else 0.0
