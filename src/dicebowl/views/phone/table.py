"""One table, drawn once for all its phones. Each phone then picks out what is its own."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice, repeat
from typing import Any, NamedTuple

from markupsafe import Markup

from dicebowl.games import Beetle, BeetleRules, Bobing, BobingRules, Growth, Outcome
from dicebowl.games.bobing.chase import Claim
from dicebowl.party.events import Skipped, Thrown
from dicebowl.party.moves import Move
from dicebowl.party.results import podium
from dicebowl.party.state import Party, Stage
from dicebowl.party.table import Table
from dicebowl.text import _
from dicebowl.text.bobing import notice
from dicebowl.text.games import tell, why_ended
from dicebowl.text.names import prize_name
from dicebowl.views.phone import pieces
from dicebowl.views.phone.device import ticket
from dicebowl.views.phone.drive import interval
from dicebowl.views.phone.pieces import Seat
from dicebowl.views.phone.rules import edition
from dicebowl.views.shared import pictures
from dicebowl.views.shared.caching import IdentityKey

_RECENT = 4


class Turn(NamedTuple):
    """A throw or a skip, as a line of a list."""

    move: Move
    line: Markup

    @property
    def typed(self) -> bool:
        return isinstance(self.move.action, Thrown) and self.move.action.typed


def draw_table(party: Party, table: Table) -> str:
    stage, game, rules = party.stage, table.game, party.stage.rules
    seats, turn = _seats(party, table), stage.turn(table)
    last = table.last_throw
    outcome = last and last.outcome
    if isinstance(rules, BobingRules):
        own = _bobing(party, table, rules, seats, outcome)
    else:
        own = _beetle(party, table, rules, seats, outcome)
    return pictures.compact(
        f"phone/{rules.game}",
        party=party,
        stage=stage,
        table=table,
        game=game,
        rules=rules,
        edition=edition(stage),
        seats=seats,
        over=stage.over(table),
        paper=table.mode == "paper",
        turn=turn,
        following=game.skip().turn if game and turn else None,
        last=last,
        telling=outcome and tell(rules, outcome, party.name),
        recent=[each.line for each in islice(turns(party, table), _RECENT)],
        ending=game and why_ended(game, party.name),
        **own,
    )


def turns(party: Party, table: Table, before: int | None = None) -> Iterator[Turn]:
    """Latest first."""
    for move in reversed(table.moves):
        seq, action, outcome = move
        if before and seq >= before:
            continue
        if isinstance(action, Skipped) or (isinstance(action, Thrown) and outcome):
            yield Turn(
                move, pieces.turn(party.stage.rules, IdentityKey(move), party.name(action.guest))
            )


def _seats(party: Party, table: Table) -> list[Seat]:
    seats = []
    players, away = table.game.order[:2] if table.game else (table.seats, frozenset())
    # Whoever came after the end has a seat, though no place in the game.
    for place, id in enumerate(dict.fromkeys((*players, *table.seats))):
        guest = party.guest(id)
        tickets = ticket(guest)
        if guest.partner:
            tickets += " " + ticket(party.guest(guest.partner))
        seats.append(Seat(id, party.name(id), tickets, place % 10, id in away))
    return seats


def _bobing(
    party: Party, table: Table, rules: BobingRules, seats: list[Seat], last: Outcome | None
) -> dict[str, Any]:
    game = table.game if isinstance(table.game, Bobing) else None
    new_holder = getattr(last, "new_holder", None)
    holders = list(dict.fromkeys(game.holders)) if game else []
    pool = game.pool if game else rules.pool
    if party.stage.open_to_all:
        held = game.holdings if game and table.mode != "paper" else {}
        rows = [pieces.bobing_seat(rules, seat, held.get(seat.id, ())) for seat in seats]
    else:
        won = _honours(party.stage, table, rules, holders)
        rows = [pieces.finalist_seat(rules, seat, *won.get(seat.id, (None, 0))) for seat in seats]
    return {
        "rows": _joined(rows),
        "pool": _joined(pieces.stock(rules, tier, left) for tier, left in pool.items()),
        "leaders": _joined(pieces.leader(rules, c, party.name(c.player)) for c in holders),
        "holders": holders,
        "crowned": new_holder,
        "cheers": bool(holders) and (table.finished or new_holder is not None),
        "notice": game and notice(game),
        "podium": podium(party.stage),
        "dice": pictures.dice,
    }


def _honours(
    stage: Stage, table: Table, rules: BobingRules, holders: list[Claim]
) -> dict[int, tuple[str, float]]:
    """Finalists play for a place, not for a pool. By player: its name, and its prize's worth."""
    if placed := podium(stage):
        champion = " · ".join(filter(None, (_("Champion 王中王"), prize_name(rules, "zhuangyuan"))))
        first = (champion, rules.worth({"zhuangyuan": 1}))
        places = (first, (_("Second place"), 0), (_("Third place"), 0))
        return {claim.player: place for claim, place in zip(placed, places, strict=False)}
    through = stage.kind == "heats" and stage.over(table)
    return {c.player: (_("Goes through") if through else _("In the lead"), 0) for c in holders}


def _beetle(
    party: Party, table: Table, rules: BeetleRules, seats: list[Seat], last: Outcome | None
) -> dict[str, Any]:
    drawings = table.game.drawings if isinstance(table.game, Beetle) else ()
    rows, grown = [], None
    for seat, drawing in zip(seats, chain(drawings, repeat((0,) * len(rules.parts))), strict=False):
        rows.append(pieces.beetle_seat(rules, seat, None if table.mode == "paper" else drawing))
        if isinstance(last, Growth) and last.player == seat.id:
            added = last.part.id if last.part and last.added else None
            grown = pictures.beetle(rules, drawing, seat.colour, added)
    between = interval(party, table)
    return {
        "rows": _joined(rows),
        "grown": grown,
        "interval": between,
        "cheers": table.finished or bool(between and (between.callers or party.finished)),
    }


def _joined(markup: Iterable[Markup]) -> Markup:
    return Markup("".join(markup))
