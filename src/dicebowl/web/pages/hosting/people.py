"""Finding guests, and who goes on to a final."""

from collections.abc import Iterable
from typing import NamedTuple

from dicebowl.games import Bobing
from dicebowl.games.order import MAX_PLAYERS
from dicebowl.party.evenings import EVENINGS
from dicebowl.party.evenings import final as hall
from dicebowl.party.state import Guest, Party
from dicebowl.spelling import searchable


class Finalists(NamedTuple):
    here: list[int]
    gone: list[int]
    heats: int
    """How many tables they need. One is the final itself."""

    @property
    def fit_one_throw(self) -> bool:
        return len(self.here) <= MAX_PLAYERS


def find(guests: Iterable[Guest], typed: str) -> list[Guest]:
    """By any part of the name or group, whatever the letter case, accents or spacing."""
    wanted = searchable(typed)
    return [g for g in guests if not wanted or wanted in searchable(f"{g.name}\0{g.group or ''}")]


def partners(party: Party, guest: int) -> list[Guest]:
    """Who could play as one with a guest, their own table first."""
    places = party.stage.places
    free = (g for g in party.guests if g.playing and not g.partner and g.id != guest)
    return sorted(free, key=lambda each: places.get(each.id) != places.get(guest))


def stand_ins(party: Party, absent: int) -> list[Guest]:
    """Who could take a finalist's place: first the runners-up of their last table, in order."""
    before, near = party.earlier[-1], []
    table = before.tables.get(before.places.get(absent, 0))
    if table and isinstance(table.game, Bobing):
        near = [*(claim.player for claim in table.game.ranking), *table.seats]
    rank = {guest: index for index, guest in enumerate(dict.fromkeys(near))}
    free = (g for g in party.guests if g.playing and g.id not in party.stage.places)
    return sorted(free, key=lambda each: rank.get(each.id, len(rank)))


def finalists(party: Party) -> Finalists | None:
    if not EVENINGS["final"].may_follow(party):
        return None
    through = hall.finalists(party.stage)
    here = [guest for guest in through if party.guest(guest).playing]
    gone = [guest for guest in through if not party.guest(guest).playing]
    size = party.settings.table_size or party.stage.rules.usual_players
    return Finalists(here, gone, len(hall.draw_heats(here, size)))
