"""Guests coming, going and sitting down."""

from dicebowl.errors import Conflict, Refusal
from dicebowl.games.order import check_players
from dicebowl.games.tuples import put
from dicebowl.party.events import (
    Joined,
    Left,
    Paired,
    Rekeyed,
    Renamed,
    Returned,
    Seated,
    Seating,
)
from dicebowl.party.play import settled
from dicebowl.party.seating import MAX_GUESTS
from dicebowl.party.state import Guest, Party
from dicebowl.party.table import Table


def join(party: Party, event: Joined, at: float) -> Party:
    first = len(party.guests) + 1
    if first + len(event.arrivals) > MAX_GUESTS + 1:
        raise Refusal("A party holds at most {most} guests.", most=MAX_GUESTS)
    if any(each.guest != id for id, each in enumerate(event.arrivals, first)):
        raise Refusal("Guests are numbered in the order that they come.")
    new = (Guest(each.guest, each.name, each.group, each.unclaimed) for each in event.arrivals)
    party = party._replace(guests=(*party.guests, *new))
    return _sit(party, {each.guest: each.table for each in event.arrivals}, at)


def rename(party: Party, event: Renamed, at: float) -> Party:
    return _change(party, party.guest(event.guest)._replace(name=event.name, group=event.group))


def rekey(party: Party, event: Rekeyed, at: float) -> Party:
    guest = party.guest(event.guest)
    return _change(party, guest._replace(key=guest.key + 1, unclaimed=event.unclaimed))


def pair(party: Party, event: Paired, at: float) -> Party:
    check_seating(party)
    guest, partner = party.guest(event.guest), party.guest(event.partner)
    if guest is partner or any(each.partner or not each.playing for each in (guest, partner)):
        raise Refusal("A pair is two guests who are here, and not in another pair.")
    party = _change(_stand(party, partner.id), partner._replace(plays_with=guest.id))
    return _change(party, guest._replace(partner=partner.id))


def leave(party: Party, event: Left, at: float) -> Party:
    guest = party.guest(event.guest)
    if not guest.playing:
        raise Conflict("{name} is not playing.", name=guest.name)
    party = _change(party, guest._replace(away=True))
    table = party.table_of(guest.id)
    if table and table.game:
        return settled(party.with_table(table.play(party.version, at, event)))
    return _stand(party, guest.id)


def restore(party: Party, event: Returned, at: float) -> Party:
    """Bring back a leaver, part a pair, or seat someone who has no table."""
    guest = party.guest(event.guest)
    if guest.playing and guest.id in party.stage.places:
        raise Conflict("{name} is already playing.", name=guest.name)
    if guest.plays_with:
        party = _change(party, party.guest(guest.plays_with)._replace(partner=None))
    party = _change(party, guest._replace(away=False, plays_with=None))
    if table := party.table_of(guest.id):
        return settled(party.with_table(table.play(party.version, at, event)))
    return _sit(party, {guest.id: event.table}, at)


def seat(party: Party, event: Seated, at: float) -> Party:
    check_seating(party)
    return reseated(party, event.tables, whole=event.whole)


def check_seating(party: Party) -> None:
    if party.stage.phase != "seating":
        raise Conflict("The rules and the seating are fixed once play starts.")


def reseated(party: Party, seating: Seating, *, whole: bool) -> Party:
    stage = party.stage
    tables = {} if whole else dict(stage.tables)
    for number, seats in (seating or ({1: ()} if whole else {})).items():
        tables[number] = _table(party, number, seats)
    places = {guest: table.number for table in tables.values() for guest in table.seats}
    playing = {guest.id for guest in party.guests if guest.playing}
    doubled = len(places) < sum(len(table.seats) for table in tables.values())
    if doubled or not playing >= places.keys() or (stage.open_to_all and playing - places.keys()):
        raise Refusal("Each guest who is playing needs one seat, and only one.")
    return party._replace(stage=stage._replace(tables=dict(sorted(tables.items())), places=places))


def _table(party: Party, number: int, seats: tuple[int, ...]) -> Table:
    if not 1 <= number <= MAX_GUESTS:
        raise Refusal("Tables are numbered from 1 to {most}.", most=MAX_GUESTS)
    check_players(len(seats) or 1)
    table = party.stage.tables.get(number) or Table(number, party.settings.mode)
    return table._replace(seats=seats, version=party.version)


def _sit(party: Party, chosen: dict[int, int | None], at: float) -> Party:
    """Give each guest the last place at a table. Before play, that may be a new table."""
    stage, new = party.stage, {guest: n for guest, n in chosen.items() if n is not None}
    if stage.open_to_all and stage.phase == "seating" and len(new) < len(chosen):
        raise Refusal("Each guest who is playing needs one seat, and only one.")
    tables = dict(stage.tables)
    for guest, number in new.items():
        if stage.phase == "seating":
            seats = tables[number].seats if number in tables else ()
            tables[number] = _table(party, number, (*seats, guest))
        else:
            table = tables[stage.table(number).number]
            check_players(len(table.seats) + 1)
            table = table._replace(seats=(*table.seats, guest))
            tables[number] = table.play(party.version, at, Returned(guest, number))
    if len(tables) > len(stage.tables):
        tables = dict(sorted(tables.items()))
    return party._replace(stage=stage._replace(tables=tables, places={**stage.places, **new}))


def _stand(party: Party, guest: int) -> Party:
    if (table := party.table_of(guest)) is None:
        return party
    seats = tuple(each for each in table.seats if each != guest)
    places = {each: number for each, number in party.stage.places.items() if each != guest}
    stage = party.stage.with_table(table._replace(seats=seats, version=party.version))
    return party._replace(stage=stage._replace(places=places))


def _change(party: Party, guest: Guest) -> Party:
    party = party._replace(guests=put(party.guests, guest.id - 1, guest))
    table = party.table_of(guest.id)
    return party.with_table(table._replace(version=party.version)) if table else party
