"""Roughly how much longer a game of Beetle will take."""

from graphlib import TopologicalSorter
from math import ceil, log

import numpy as np

from dicebowl.errors import Refusal
from dicebowl.games import Beetle, BeetleRules
from dicebowl.games.beetle.rules import Drawing
from dicebowl.games.throws import FACES
from dicebowl.odds.approximation import GRID, RoughLength, cached_by_rules, over_by
from dicebowl.odds.beetle.chain import chain_of

_QUICK_STATES = 5000

Left = tuple[float, float, float]
"""The mean and variance of the throws that a player needs, and how many will be extra ones."""


@cached_by_rules
def _known(rules: BeetleRules) -> dict[Drawing, Left]:
    try:
        chain = chain_of(rules, _QUICK_STATES)
    except Refusal:
        return {}
    drawings = np.minimum(chain.drawings * [part.per_throw for part in rules.parts], rules.complete)
    left = np.stack([*chain.throws_left(), (chain.agains[-1] - chain.agains).clip(0)], axis=1)
    return dict(zip(map(tuple, drawings.tolist()), map(tuple, left.tolist()), strict=True))


def _guess(rules: BeetleRules, drawing: Drawing) -> Left:
    """For a beetle with too many states to list. A part waits for its needs and for its face."""
    done: dict[int, int] = {}
    free, extra = dict.fromkeys(FACES, 0), 0
    for index in TopologicalSorter(dict(enumerate(rules.needs))).static_order():
        part = rules.parts[index]
        left = ceil((part.count - drawing[index]) / part.per_throw)
        start = max([free[part.face], *(done[need] for need in rules.needs[index])])
        done[index] = start + 6 * left if left else 0
        free[part.face] = max(free[part.face], done[index])
        extra += left * rules.throws_again(part)
    # The slowest of several faces takes longer than any does on average, and varies less.
    longest = max(free.values())
    rivals = sum((each / longest) ** 4 for each in free.values())
    variance = 5 * longest / rivals**0.4
    return longest + log(rivals) * variance**0.5, variance, extra


def _second_of_pair(game: Beetle, player: int) -> bool:
    partner = game.partner(player) if game.pairs else None
    return partner is not None and partner < player and partner not in game.order.away


def rough_length(game: Beetle) -> RoughLength:
    if game.finished:
        return RoughLength(0)
    order, known = game.order, _known(game.rules)
    here = [
        drawing
        for player, drawing in zip(order.players, game.drawings, strict=True)
        if player not in order.away and not _second_of_pair(game, player)
    ]
    left = [known.get(each) or _guess(game.rules, each) for each in here or game.drawings]
    throws, variances, extra = np.array(left).T
    turns = np.maximum(throws - extra, 1)
    span = float((turns + 6 * np.sqrt(variances)).min())
    going = (1 - over_by(GRID * span, turns, variances)).prod(axis=0)
    span *= float((throws / turns).sum())
    # On average the last round stops half way.
    return RoughLength(max(1 - len(left), -span * float(going.mean())) / 2, span, going)
