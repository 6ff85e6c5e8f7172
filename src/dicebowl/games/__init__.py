"""The referee. Nothing here reads a file, a clock or a random source: the dice are an input.

Both games meet one protocol. A game is frozen, and each move returns the next one:
`throw`, `skip`, `arrive`, `leave` and `restore`. Each has `rules`, `order`, `turn`, `throws`,
`finished` and `winners`.
"""

from collections.abc import Sequence

from dicebowl.games.beetle.game import Beetle, Growth
from dicebowl.games.beetle.rules import BeetleRules
from dicebowl.games.bobing.game import Bobing, Ruling
from dicebowl.games.bobing.rules import BobingRules

__all__ = [
    "RULES",
    "Beetle",
    "BeetleRules",
    "Bobing",
    "BobingRules",
    "Game",
    "Growth",
    "Outcome",
    "Rules",
    "Ruling",
    "begin",
]

Rules = BobingRules | BeetleRules
Game = Bobing | Beetle
Outcome = Ruling | Growth

RULES: dict[str, type[Rules]] = {"bobing": BobingRules, "beetle": BeetleRules}


def begin(rules: Rules, players: Sequence[int]) -> Game:
    if isinstance(rules, BobingRules):
        return Bobing.begin(rules, players)
    return Beetle.begin(rules, players)
