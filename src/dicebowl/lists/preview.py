"""What a reader shows of a sheet, and what the host may change in it."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from dicebowl.lists.grid import Note, Row, Sheet, letter
from dicebowl.spelling import quoted


class SheetChoices(NamedTuple):
    """What the host has set for one sheet. The reader guesses the rest."""

    meanings: Mapping[int, str] = {}  # by column
    ticks: Mapping[int, bool] = {}  # by row number


class Column(NamedTuple):
    number: int  # from 0
    label: str  # its heading, or else its first cell
    meaning: str

    @property
    def letter(self) -> str:
        return letter(self.number)


class Grid(NamedTuple):
    """A sheet as it was read."""

    name: str | None
    rows: list[Row]
    header: int | None  # its row number
    columns: list[Column]
    ticked: Mapping[int, list[str]]  # by row number, the guests or prizes that the row gave


def make_grid(
    sheet: Sheet, header: Row | None, meanings: Mapping[int, str], ticked: Mapping[int, list[str]]
) -> Grid:
    labels: dict[int, str] = {}
    for row in sorted(sheet.rows, key=lambda row: bool(header and row.number < header.number)):
        labels = row.cells | labels
    columns = [Column(c, quoted(labels[c]), meanings.get(c, "unused")) for c in sorted(labels)]
    return Grid(sheet.name, sheet.rows, header.number if header else None, columns, ticked)


class Reading(Protocol):
    """How a guest list or a prize list was read."""

    @property
    def encoding(self) -> str | None: ...
    @property
    def sheets(self) -> list[str]: ...
    @property
    def grids(self) -> list[Grid]: ...
    @property
    def notes(self) -> list[Note]: ...
