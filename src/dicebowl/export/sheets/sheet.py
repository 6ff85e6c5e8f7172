"""A sheet, before it is given a file format."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from dicebowl.party.results import added
from dicebowl.text import _

Cell = str | int | float | Decimal | datetime | None


class Column(NamedTuple):
    heading: str
    summed: bool = False
    money: bool = False
    always: bool = False
    """Whether to keep it when it is empty."""


Row = Mapping[Column, Cell]


class Sheet(NamedTuple):
    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    total: Sequence[Cell] = ()
    frozen: int = 0
    """How many columns stay in view."""
    currency: str = ""


def tabulate(title: str, columns: Iterable[Column], rows: Sequence[Row], key: Column) -> Sheet:
    """Leave out the empty columns, add up the rest, and keep those up to `key` in view."""
    used = {column for row in rows for column, cell in row.items() if cell not in (None, "")}
    kept = [column for column in columns if column.always or column in used or column == key]
    cells = [[None if row.get(c) == "" else row.get(c) for c in kept] for row in rows]
    total: list[Cell] = [
        added(Decimal(n) for row in rows if isinstance(n := row.get(column), int | Decimal))
        if column.summed
        else None
        for column in kept
    ]
    if any(column.summed for column in kept):
        total[kept.index(key)] = _("Total")
    return Sheet(title, kept, cells, total if any(total) else (), kept.index(key) + 1)


def remarks(notes: Iterable[str]) -> str:
    return _("; ").join(notes)
