"""The preview of a guest list or a prize list: each sheet as a grid that the host can correct."""

from collections.abc import Mapping
from typing import NamedTuple

from pydantic import BaseModel, Field, Json

from dicebowl.files import ENCODINGS
from dicebowl.lists.grid import MAX_FILE, Note
from dicebowl.lists.preview import Column, Grid, Reading, SheetChoices
from dicebowl.spelling import quoted
from dicebowl.text import _
from dicebowl.views.rendering import render

_ROWS = 200
_CELLS = 6000
_NOTES = 200
_CELL_LENGTH = 80


class ListChoices(BaseModel):
    """What the host has set. An empty one is left to the reader."""

    name: str = ""
    """Of the file. Pasted text has none."""
    encoding: str = ""
    sheet: list[str] = []
    edits: Json[dict[str, SheetChoices]] | None = None
    """By the sheet's name."""
    start: int = Field(0, ge=0)
    """How many rows of a long sheet to pass over."""

    @property
    def label(self) -> str:
        return quoted(self.name) or _("The pasted list")

    @property
    def chosen_encoding(self) -> str | None:
        return (self.encoding or None) if self.name else "UTF-8"


class PickerView(NamedTuple):
    max_file: int = MAX_FILE
    encodings: tuple[str, ...] = tuple(ENCODINGS)


class GridRow(NamedTuple):
    number: int
    ticked: bool
    is_header: bool
    gives: str
    cells: list[tuple[str, str]]
    """Each with its text and its style."""


class SheetView(NamedTuple):
    name: str
    columns: list[Column]
    rows: list[GridRow]


class GridView(NamedTuple):
    headline: str
    file: str
    encoding: str
    sheet_ticks: dict[str, bool]
    """Empty if there is only one sheet."""
    sheets: list[SheetView]
    meanings: Mapping[str, str]
    gives: str
    """The heading of the column that shows what each row gave."""
    pages: dict[int, str]
    """The buttons for earlier and later rows, by their `start`."""
    note_count: int
    notes: list[tuple[Note, int | None]]
    """Each with the `start` that shows its row."""


def draw_grid(
    read: Reading, choices: ListChoices, headline: str, gives: str, meanings: Mapping[str, str]
) -> str:
    widths = sum(len(grid.columns) for grid in read.grids)
    step = max(min(_ROWS, _CELLS // max(widths, 1)), 1)
    longest = max((len(grid.rows) for grid in read.grids), default=0)
    start = choices.start if choices.start < longest else 0
    pages = {max(start - step, 0): _("Earlier rows")} if start else {}
    if start + step < longest:
        pages[start + step] = _("Later rows")
    page_of = {
        (grid.name if read.grids[1:] else None, row.number): at - at % step
        for grid in read.grids
        for at, row in enumerate(grid.rows)
    }
    chosen = [grid.name for grid in read.grids]
    view = GridView(
        headline,
        choices.name,
        read.encoding or "" if choices.name else "",
        {name: name in chosen for name in read.sheets if read.sheets[1:]},
        [_sheet(grid, start, step) for grid in read.grids],
        meanings,
        gives,
        pages,
        len(read.notes),
        [(note, page_of.get((note.sheet, note.row or 0))) for note in read.notes[:_NOTES]],
    )
    return render("setup/list_grid.html", view=view)


def _sheet(grid: Grid, start: int, step: int) -> SheetView:
    rows = []
    for row in grid.rows[start : start + step]:
        cells = [
            (
                row.own.get(column.number, "")[:_CELL_LENGTH],
                "struck" if column.number in row.struck else column.meaning,
            )
            for column in grid.columns
        ]
        gives = grid.ticked.get(row.number, [])
        shown = " · ".join(gives[:10]) + ("…" if gives[10:] else "")
        rows.append(GridRow(row.number, bool(gives), row.number == grid.header, shown, cells))
    return SheetView(grid.name or "", grid.columns, rows)
