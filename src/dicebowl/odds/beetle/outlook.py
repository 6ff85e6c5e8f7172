"""Roughly how much longer a game of Beetle will take."""

import numpy as np

from dicebowl.errors import Refusal
from dicebowl.games import Beetle, BeetleRules
from dicebowl.games.beetle.rules import Drawing
from dicebowl.games.throws import FACES
from dicebowl.odds.beetle.chain import chain_of, steps_of
from dicebowl.odds.rough import GRID, Outlook, over_by, per_rules

QUICK_STATES = 5000

Left = tuple[float, float, float]
"""The mean and variance of the throws that a player needs, and how many will be extra ones."""


@per_rules
def _known(rules: BeetleRules) -> dict[Drawing, Left]:
    try:
        chain = chain_of(rules, QUICK_STATES)
    except Refusal:
        return {}
    drawings = np.minimum(chain.drawings * [part.per_throw for part in rules.parts], rules.complete)
    left = np.stack([*chain.throws_left(), (chain.agains[-1] - chain.agains).clip(0)], axis=1)
    return dict(zip(map(tuple, drawings.tolist()), map(tuple, left.tolist()), strict=True))


def _guess(rules: BeetleRules, drawing: Drawing) -> Left:
    """For a beetle with too many states to list: the busiest face sets the pace."""
    steps = [
        (part, total - drawn // part.per_throw)
        for part, total, drawn in zip(rules.parts, steps_of(rules), drawing, strict=True)
        if drawn < part.count
    ]
    busiest = max(sum(count for part, count in steps if part.face == face) for face in FACES)
    extra = sum(count for part, count in steps if rules.throws_again(part))
    return 6 * busiest + 2 * (6 * busiest) ** 0.5, 30 * busiest, extra


def outlook(game: Beetle) -> Outlook:
    if game.finished:
        return Outlook(0)
    order, known = game.order, _known(game.rules)
    here = [d for p, d in zip(order.players, game.drawings, strict=True) if p not in order.away]
    left = [known.get(each) or _guess(game.rules, each) for each in here or game.drawings]
    throws, variances, extra = np.array(left).T
    turns = throws - extra
    span = float((turns + 6 * np.sqrt(variances)).min())
    going = (1 - over_by(GRID * span, turns, variances)).prod(axis=0)
    # On average the last round stops half way.
    return Outlook((1 - len(left)) / 2, span * float((throws / turns).sum()), going)
