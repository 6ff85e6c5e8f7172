"""This is where each game's part of the host's pages is picked."""

from dicebowl.party.state import Stage
from dicebowl.views.hosting.games.beetle import BeetlePages
from dicebowl.views.hosting.games.bobing import BobingPages
from dicebowl.views.hosting.games.default import GamePages

_GAMES = {"bobing": BobingPages(), "beetle": BeetlePages()}


def game_pages(stage: Stage) -> GamePages:
    return _GAMES.get(stage.rules.game) or GamePages()
