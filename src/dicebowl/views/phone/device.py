"""What is one device's own: its seats, the tables it scores, and the page around the stream."""

import time
from typing import Any

from markupsafe import Markup

from dicebowl.games import Bobing
from dicebowl.party.state import Guest, Party
from dicebowl.text.bobing import prizes_text
from dicebowl.views.phone.rules import edition, rule_parts
from dicebowl.views.shared.pictures import compact
from dicebowl.web.request_context import RequestContext


def describe(context: RequestContext, party: Party) -> dict[str, Any]:
    guests = (each.guest for each in context.credentials(party.code))
    return {
        "seats": [_seat(party, party.guest(guest)) for guest in guests if guest],
        "scores": context.scores(party),
        "host": context.is_host,
        "edition": edition(party.stage),
        "guests": len(party.guests),
        "now": time.time(),
    }


def parts(context: RequestContext, party: Party) -> dict[str, Markup]:
    """Markup by the id of its element. It holds for as long as the `edition` does."""
    stage = party.stage
    return rule_parts(stage.rules, stage.one_throw) | {"kept": _kept(party, context.seats(party))}


def ticket(guest: Guest) -> str:
    """Public, and different once the seat is handed on, so that the old phone can tell."""
    return f"{guest.id}.{guest.key}"


def _seat(party: Party, guest: Guest) -> dict[str, Any]:
    table, player = party.table_of(guest.id), party.player(guest.id)
    throws = table and table.mode != "real" and not party.settings.paused
    return {
        "id": guest.id,
        "ticket": ticket(guest),
        "name": guest.name,
        "table": table and table.number,
        "due": bool(table and throws and party.stage.turn(table) == player),
    }


def _kept(party: Party, players: list[int]) -> Markup:
    """During the heats and the final: what these players won at their first tables."""
    first, won = party.stages_of()[0], []
    for player in () if party.stage.open_to_all else players:
        table = first.tables.get(first.places.get(player, 0))
        # Of a table on paper, the app knows only the start.
        game = table.game if table and table.mode != "paper" else None
        if not isinstance(game, Bobing) or player not in game.order.players:
            continue
        if any((prizes := game.prizes(player)).values()):
            text, worth = prizes_text(prizes, game.rules), game.rules.worth(prizes)
            won.append((party.name(player), first.places[player], text, worth))
    return compact("phone/kept", won=won)
