"""What a guest list would add to a party. This runs in the workers."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from pydantic import BaseModel

from dicebowl.files import ENCODINGS
from dicebowl.games.order import MAX_PLAYERS
from dicebowl.party.seating import MAX_GUESTS, Listed, assign_tables
from dicebowl.party.state import stem
from dicebowl.spelling import quoted
from dicebowl.text import _
from dicebowl.views.rendering import render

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
    kind: str
    seating: bool
    table_size: int | None
    usual_size: int


def preview(content: bytes, choices: Choices, room: Room) -> dict[str, Any]:
    read = _read(content, choices)
    listed = read.guests
    fresh, repeated = _sift(listed, room.names)
    repeats = choices.repeats or ("" if fresh else "skip")
    guests = listed if repeats == "add" else fresh
    sizing = room.seating and room.kind != "drive"
    size = _table_size(choices, room, listed) if sizing else 0
    everyone = [*(Listed("", table) for table in room.seated), *guests]
    tables = Counter(assign_tables(everyone, size or MAX_PLAYERS, Random()) if sizing else ())
    values = {"read": read, "choices": choices, "encodings": ENCODINGS}
    return {
        "choices": render("setup/guest_choices.html", **values),
        "read": render("setup/guest_reading.html", **values),
        "html": render(
            "setup/guest_preview.html",
            **values,
            room=room,
            guests=guests,
            repeated=repeated,
            repeats=repeats,
            size=size,
            tables=tables,
            most_seats=MAX_PLAYERS,
            most_guests=MAX_GUESTS,
        ),
        "listed": listed,
        "repeated": len(repeated),
        "guests": [guest._asdict() for guest in guests],
        "settings": {"table_size": size or None} if sizing else {},
    }


def _read(content: bytes, choices: Choices) -> "GuestList":
    from dicebowl.lists.guests import read_guests

    names = (choices.name_column, choices.surname_column) if choices.name_column else ()
    return read_guests(
        content,
        quoted(choices.name) or _("The pasted list"),
        encoding=(choices.encoding or None) if choices.name else "UTF-8",
        sheet=choices.sheet,
        name_column="+".join(dict.fromkeys(filter(None, names))),
        table_column=choices.table_column,
        group_column=choices.group_column,
    )


def _sift(listed: Sequence[Listed], names: Sequence[str]) -> tuple[list[Listed], list[Listed]]:
    """Those who are new, and those whom the party has. One Ann there accounts for one Ann here."""
    present = Counter(names)
    fresh: list[Listed] = []
    repeated: list[Listed] = []
    for guest in listed:
        present[stem(guest.name)] -= 1
        (repeated if present[stem(guest.name)] >= 0 else fresh).append(guest)
    return fresh, repeated


def _table_size(choices: Choices, room: Room, listed: Sequence[Listed]) -> int:
    if choices.table_size is not None:
        return min(max(choices.table_size, 0), MAX_PLAYERS)
    named = Counter(guest.table for guest in listed if guest.table)
    if room.kind == "one" and len(listed) <= _ONE_TABLE and len(named) < 2:
        return 0
    # A list that seats only a few, such as the top table, says little about the other tables.
    least = 1 if named.total() == len(listed) else room.usual_size
    return room.table_size or min(max([least, *named.values()]), MAX_PLAYERS)
