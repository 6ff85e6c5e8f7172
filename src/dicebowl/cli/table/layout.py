"""What the drawings of both games share."""

from collections.abc import Sequence
from functools import cache
from math import ceil
from typing import TypeVar

from rich import box
from rich.cells import cell_len
from rich.table import Table

from dicebowl.cli.output import console, plain_console
from dicebowl.party.state import Party
from dicebowl.text import _
from dicebowl.text.telling import NameOf

T = TypeVar("T")

_PAGE = 72


def page_width() -> int:
    """Headings and frames stay near the width of six dice, however wide the window."""
    return min(console().width, _PAGE)


def frame() -> box.Box:
    return box.ASCII if plain_console() else box.ROUNDED


def ruled_table() -> Table:
    lines = box.Box("    \n    \n -- \n    \n    \n    \n    \n    \n", ascii=True)
    return Table(
        box=lines if plain_console() else box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        collapse_padding=True,
    )


def bands(items: Sequence[T], width: int) -> list[Sequence[T]]:
    """Share things `width` wide evenly among as few rows as the window allows."""
    rows = ceil(len(items) / max(1, console().width // width))
    size = ceil(len(items) / rows)
    return [items[start : start + size] for start in range(0, len(items), size)]


def write_line(line: str) -> None:
    """For thousands of lines, over which Rich would take too long."""
    if len(line) * 2 <= _width() or cell_len(line) <= _width():
        print(line)
    else:
        console().print(line)


@cache
def _width() -> int:
    return console().width


def seat_name(name: str, seat: int) -> str:
    """A player with no name is stored under the number of their seat."""
    return _("Player {number}", number=seat) if name == str(seat) else name


def names_of(party: Party) -> NameOf:
    names = {guest.id: seat_name(party.name(guest.id), guest.id) for guest in party.guests}
    return names.__getitem__
