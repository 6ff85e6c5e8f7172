"""A throw, or the end of a game, in words. This is where the game's own wording is picked."""

from dicebowl.games import Game, Outcome, Rules
from dicebowl.games.beetle.game import Beetle, Growth
from dicebowl.games.bobing.rules import BobingRules
from dicebowl.text import beetle, bobing
from dicebowl.text.telling import NameOf, Telling

__all__ = ["Telling", "tell", "why_ended"]


def tell(rules: Rules, outcome: Outcome, name_of: NameOf) -> Telling:
    if isinstance(outcome, Growth):
        return beetle.tell(outcome, name_of)
    assert isinstance(rules, BobingRules)
    return bobing.tell(rules, outcome, name_of)


def why_ended(game: Game, name_of: NameOf) -> str | None:
    """None while the rounds go on. In Bobing, a play-off may still follow."""
    if isinstance(game, Beetle):
        return None if game.winner is None else beetle.wins(name_of(game.winner))
    return bobing.why_ended(game, name_of)
