"""Beetle on the host's pages."""

from dicebowl.games import Game
from dicebowl.text import _
from dicebowl.views.hosting.context import HostContext
from dicebowl.views.hosting.controls import Control, link
from dicebowl.views.hosting.games.default import GamePages


class BeetlePages(GamePages):
    def paper_sheet(self, host: HostContext) -> Control:
        return link(_("Print score cards"), f"{host.home}/print/score-cards")

    def progress(self, game: Game, over: bool) -> str:
        done, whole = game.progress
        return _("Best beetle: {done} of {all}", done=done, all=whole)
