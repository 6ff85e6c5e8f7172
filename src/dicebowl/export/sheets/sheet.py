"""A sheet, before it is given a file format."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from dicebowl.text import _

Cell = str | int | Decimal | datetime | None


class Column(NamedTuple):
    heading: str
    summed: bool = False
    money: bool = False
    id: object = None
    """Tells apart two columns to which people have given the same heading."""


Row = Mapping[Column, Cell]


class Sheet(NamedTuple):
    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    total: Sequence[Cell] = ()
    frozen: int = 0
    """How many columns stay in view."""
    currency: str | None = None
    caption: str | None = None
    """A line above the headings, for a sheet that is handed to someone on its own."""
    bold: Collection[int] = ()
    """Rows that head or sum up a section, from 0."""


def tabulate(title: str, columns: Iterable[Column], rows: Sequence[Row], key: Column) -> Sheet:
    """Leave out the empty columns, add up the rest, and keep those up to `key` in view."""
    used = {column for row in rows for column, cell in row.items() if cell not in (None, "")}
    kept = [column for column in columns if column in used or column == key]
    cells = [[None if (cell := row.get(c)) == "" else cell for c in kept] for row in rows]
    total: list[Cell] = [
        sum(n for row in rows if isinstance(n := row.get(column), int | Decimal))
        if column.summed
        else None
        for column in kept
    ]
    if any(column.summed for column in kept):
        total[kept.index(key)] = _("Total")
    return Sheet(title, kept, cells, total if any(total) else (), kept.index(key) + 1)


def remarks(notes: Iterable[str]) -> str:
    return _("; ").join(notes)
