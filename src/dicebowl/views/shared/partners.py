"""Beetle's partners, who draw one creature between them."""

from typing import cast

from dicebowl.games import Beetle
from dicebowl.party.state import Party
from dicebowl.party.table import Table
from dicebowl.text import _


def draws_with(party: Party, table: Table, guest: int) -> str | None:
    game = cast(Beetle, party.stage.game_at(table))
    partner = game.partner(guest) if guest in game.order.players else None
    return _("Draws with {name}", name=party.name(partner)) if partner else None
