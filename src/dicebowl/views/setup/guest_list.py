"""The page that imports a guest list, and what a list would add to the party."""

from collections import Counter
from random import Random
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from pydantic import BaseModel

from dicebowl.files import ENCODINGS
from dicebowl.games.order import MAX_PLAYERS
from dicebowl.party.seating import MAX_GUESTS, Listed, assign_tables
from dicebowl.party.state import Party, stem
from dicebowl.text import _
from dicebowl.views.rendering import render
from dicebowl.views.setup.evenings import option_of
from dicebowl.views.setup.games import hall_table

if TYPE_CHECKING:
    from dicebowl.lists.guests import GuestList

_ONE_TABLE = 16
"""A longer list is offered tables, even if the party was set up with one."""


class Choices(BaseModel):
    """An empty one is left to the reader."""

    name: str = ""
    """Of the file. Pasted text has none."""
    encoding: str = ""
    sheet: str = ""
    name_column: str = ""
    surname_column: str = ""
    table_column: str = ""
    group_column: str = ""
    table_size: int | None = None
    """0 seats everyone at one table."""
    repeats: Literal["", "skip", "add"] = ""
    groups: Literal["mix", "together"] = "mix"


class Room(NamedTuple):
    """As much of a party as a preview needs."""

    names: list[str]
    seated: list[int]
    """The table of each guest who has one."""
    seating: bool
    many_tables: bool
    fixed_seating: str
    """Why the size of a table cannot be chosen, if it cannot."""
    table_size: int | None
    usual_size: int


class ImportView(NamedTuple):
    code: str
    game: str
    max_file: int
    choices: Choices = Choices()
    encodings: tuple[str, ...] = tuple(ENCODINGS)
    read: None = None


class PreviewView(NamedTuple):
    read: "GuestList"
    choices: Choices
    placed: int
    """How many of the list have a table."""
    grouped: bool
    seating: bool
    fixed_seating: str
    guests: list[Listed]
    """Those who would be added."""
    repeated: list[Listed]
    repeats: str
    size: int
    tables: int
    crowded: list[str]
    too_many: bool
    encodings: tuple[str, ...] = tuple(ENCODINGS)
    most_seats: int = MAX_PLAYERS
    most_guests: int = MAX_GUESTS


def room_of(party: Party) -> Room:
    stage, option = party.stage, option_of(party)
    seating = stage.phase == "seating" and stage.evening.open_to_all
    fixed = option.fixed_seating and _(option.fixed_seating)
    return Room(
        [stem(guest.name) for guest in party.guests],
        list(stage.places.values()),
        seating,
        option.many_tables,
        fixed if seating else _("Play has started, so these guests join as late arrivals."),
        party.settings.table_size,
        hall_table(stage.rules.game),
    )


def preview(read: "GuestList", choices: Choices, room: Room) -> dict[str, Any]:
    """The three fragments of the page, and what its script sends to add the guests."""
    listed = read.guests
    fresh, repeated = _sift(listed, room.names)
    repeats = choices.repeats or ("" if fresh else "skip")
    guests = listed if repeats == "add" else fresh
    sizing = not room.fixed_seating
    size = _table_size(choices, room, listed) if sizing else 0
    most = size or MAX_PLAYERS
    everyone = [*(Listed("", table) for table in room.seated), *guests]
    tables = Counter(assign_tables(everyone, most, Random()) if sizing else ())
    view = PreviewView(
        read,
        choices,
        placed=sum(bool(guest.table) for guest in listed),
        grouped=any(guest.group for guest in listed),
        seating=room.seating,
        fixed_seating=room.fixed_seating,
        guests=guests,
        repeated=repeated,
        repeats=repeats,
        size=size,
        tables=len(tables),
        crowded=[str(table) for table in sorted(tables) if guests and tables[table] > most],
        too_many=len(room.names) + len(guests) > MAX_GUESTS,
    )
    return {
        "choices": render("setup/guest_choices.html", view=view),
        "read": render("setup/guest_reading.html", view=view),
        "html": render("setup/guest_preview.html", view=view),
        "listed": listed,
        "repeated": len(repeated),
        "guests": [guest._asdict() for guest in guests],
        "settings": {"table_size": size or None} if sizing else {},
    }


def _sift(listed: list[Listed], names: list[str]) -> tuple[list[Listed], list[Listed]]:
    """Those who are new, and those whom the party has. One Ann there accounts for one Ann here."""
    present = Counter(names)
    fresh: list[Listed] = []
    repeated: list[Listed] = []
    for guest in listed:
        present[stem(guest.name)] -= 1
        (repeated if present[stem(guest.name)] >= 0 else fresh).append(guest)
    return fresh, repeated


def _table_size(choices: Choices, room: Room, listed: list[Listed]) -> int:
    if choices.table_size is not None:
        return min(max(choices.table_size, 0), MAX_PLAYERS)
    named = Counter(guest.table for guest in listed if guest.table)
    if not room.many_tables and len(listed) <= _ONE_TABLE and len(named) < 2:
        return 0
    # A list that seats only a few, such as the top table, says little about the other tables.
    least = 1 if named.total() == len(listed) else room.usual_size
    return room.table_size or min(max([least, *named.values()]), MAX_PLAYERS)
