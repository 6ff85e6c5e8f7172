"""How far a table's game has got."""

from typing import NamedTuple

from dicebowl.games import Bobing, Game


class Progress(NamedTuple):
    done: int
    """Prizes won, or the pieces of the best beetle."""
    whole: int
    leaders: list[int]


def progress(game: Game) -> Progress:
    if isinstance(game, Bobing):
        whole = sum(game.rules.pool.values())
        leaders = list(dict.fromkeys(claim.player for claim in game.holders))
        return Progress(whole - sum(game.pool.values()), whole, leaders)
    scores = [sum(drawing) for drawing in game.drawings]
    best = max(scores)
    leaders = [p for p, score in zip(game.order.players, scores, strict=True) if score == best > 0]
    return Progress(best, sum(game.rules.complete), leaders)
