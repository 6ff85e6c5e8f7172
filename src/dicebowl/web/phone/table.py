"""One table, drawn once for all its phones. Each phone then picks out what is its own."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from markupsafe import Markup

from dicebowl.games import Beetle, BeetleRules, Bobing, BobingRules, Growth, Ruling
from dicebowl.party.events import Skipped, Thrown
from dicebowl.party.hall import podium
from dicebowl.party.moves import Move
from dicebowl.party.state import Party
from dicebowl.party.table import Table
from dicebowl.text import _
from dicebowl.text.bobing import claim_text, notice
from dicebowl.text.throws import tell, why_ended
from dicebowl.web.phone import pieces
from dicebowl.web.phone.device import edition, ticket
from dicebowl.web.phone.drive import interval

_RECENT = 4


class Seat(NamedTuple):
    id: int
    name: str
    tickets: str
    """Two, for a pair."""
    colour: int
    away: bool


class Turn(NamedTuple):
    """A throw or a skip, as a line of a list."""

    move: Move
    name: str
    dice: Markup
    result: str

    @property
    def typed(self) -> bool:
        return isinstance(self.move.action, Thrown) and self.move.action.typed


def draw_table(party: Party, table: Table) -> str:
    stage, game, rules = party.stage, table.game, party.stage.rules
    seats = _seats(party, table)
    last = next((move for move in reversed(table.moves) if move.outcome), None)
    turn = stage.turn(table)
    if isinstance(rules, BobingRules):
        own = _bobing(party, table, rules, last)
    else:
        own = _beetle(party, table, rules, seats, last)
    return pieces.compact(
        rules.game,
        party=party,
        stage=stage,
        table=table,
        game=game,
        rules=rules,
        edition=edition(party),
        seats=seats,
        over=stage.over(table),
        paper=table.mode == "paper",
        turn=turn,
        following=game.skip().turn if game and turn else None,
        last=last,
        telling=last and last.outcome and tell(rules, last.outcome, party.name),
        recent=list(islice(turns(party, table), _RECENT)),
        ending=game and why_ended(game, party.name),
        **own,
    )


def turns(party: Party, table: Table, before: int | None = None) -> Iterator[Turn]:
    """Latest first."""
    for move in reversed(table.moves):
        seq, action, outcome = move
        if before and seq >= before:
            continue
        if outcome:
            result = tell(party.stage.rules, outcome, party.name).result
            yield Turn(move, party.name(outcome.player), pieces.dice(outcome.throw.dice), result)
        elif isinstance(action, Skipped):
            yield Turn(move, party.name(action.guest), Markup(), _("Skipped"))


def _seats(party: Party, table: Table) -> list[Seat]:
    seats = []
    players, away = table.game.order[:2] if table.game else (table.seats, frozenset())
    for place, id in enumerate(players):
        guest = party.guest(id)
        tickets = ticket(guest)
        if guest.partner:
            tickets += " " + ticket(party.guest(guest.partner))
        seats.append(Seat(id, party.name(id), tickets, place % 10, id in away))
    return seats


def _bobing(party: Party, table: Table, rules: BobingRules, last: Move | None) -> dict[str, Any]:
    game = table.game if isinstance(table.game, Bobing) else None
    ruling = last and last.outcome
    chase = ruling.chase if isinstance(ruling, Ruling) else None
    return {
        "pool": game.pool if game else rules.pool,
        "holders": list(dict.fromkeys(game.holders)) if game else [],
        "holdings": {
            id: pieces.holding(rules, tuple(game.prizes(id).values()))
            for id in (game.order.players if game else ())
            if game
        },
        "changed_hands": chase is not None and chase.change in ("takes", "loses"),
        "notice": game and notice(game),
        "podium": podium(party.stage),
        "claim_text": claim_text,
        "dice": pieces.dice,
    }


def _beetle(
    party: Party, table: Table, rules: BeetleRules, seats: list[Seat], last: Move | None
) -> dict[str, Any]:
    game, growth = table.game, last and last.outcome
    blank = [(0,) * len(rules.parts)] * len(seats)
    drawings = dict(zip(seats, game.drawings if isinstance(game, Beetle) else blank, strict=True))
    grown = None
    if isinstance(growth, Growth):
        seat = next(seat for seat in seats if seat.id == growth.player)
        added = growth.part.id if growth.part and growth.added else None
        grown = pieces.beetle(rules, drawings[seat], seat.colour, added)
    return {
        "beetles": {s.id: pieces.beetle(rules, d, s.colour, None) for s, d in drawings.items()},
        "scores": {seat.id: sum(drawing) for seat, drawing in drawings.items()},
        "grown": grown,
        "interval": interval(party, table),
    }
