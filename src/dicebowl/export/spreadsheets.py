"""Sheets as xlsx and CSV. In both, what a user typed stays text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import chain, islice
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from rich.cells import cell_len

from dicebowl.export.sheets.sheet import Cell, Column, Sheet
from dicebowl.text.names import money

LAST_ROW = 1_048_576
"""Excel's limit for one sheet."""
_FORMULA = tuple("=+-@＝＋－＠")
_MEASURED_ROWS = 6000
_WIDEST = 72
_RED = "#A61C1C"
_ROWS_A_PAGE = 70


def as_csv(sheet: Sheet) -> bytes:
    """With a BOM: without one, Excel reads the file in the system's own encoding.

    Text is quoted, since in some countries Excel splits a bare cell at each semicolon.
    """
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for row in chain([[column.heading for column in sheet.columns]], sheet.rows):
        writer.writerow(map(_csv_cell, row))
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(sheets: Iterable[Sheet], last_row: int = LAST_ROW) -> bytes:
    """It is made in memory, with no temporary file, so it needs no room on the disk."""
    from rustpy_xlsxwriter import Format, write_worksheets

    parts = [part for sheet in sheets for part in _split(sheet, last_row)]
    layouts = {part.title: _layout(part) for part in parts}
    options: dict[str, Any] = {
        option: {title: layout[option] for title, layout in layouts.items()}
        for option in layouts[parts[0].title]
    }
    heading = Format().set_bold().set_font_color("#FFFFFF").set_background_color(_RED)
    file = io.BytesIO()
    write_worksheets(
        [(part.title, _records(part)) for part in parts],
        file,
        datetime_format="yyyy-mm-dd hh:mm:ss",
        header_format={"general": heading.set_align("top").set_align("center")},
        dedupe_strings={"general": True},
        **options,
    )
    return _with_totals_unfiltered(file, parts)


def _with_totals_unfiltered(book: io.BytesIO, sheets: Sequence[Sheet]) -> bytes:
    """The library's filter takes in every row, and so would sort the total among the rest."""

    def shorter(found: re.Match[bytes]) -> bytes:
        return b"%s%d" % (found[1], int(found[2]) - 2)

    totalled = [index for index, sheet in enumerate(sheets) if sheet.total]
    ranges = {
        f"xl/worksheets/sheet{n + 1}.xml": rb'(<autoFilter ref="\w+:[A-Z]+)(\d+)' for n in totalled
    }
    ids = b"|".join(b"%d" % n for n in totalled)
    ranges["xl/workbook.xml"] = rb'(_FilterDatabase" localSheetId="(?:%s)"[^<]*\$)(\d+)' % ids
    file = io.BytesIO()
    with ZipFile(book) as old, ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as new:
        for name in old.namelist():
            content = old.read(name)
            new.writestr(
                name, re.sub(ranges[name], shorter, content) if name in ranges else content
            )
    return file.getvalue()


def _split(sheet: Sheet, last_row: int) -> Iterator[Sheet]:
    """Each part has its heading, and the last has the total, after an empty row."""
    room = last_row - 3 - bool(sheet.caption)
    starts = range(0, max(len(sheet.rows), 1), room)
    for number, start in enumerate(starts, 1):
        yield sheet._replace(
            title=sheet.title if number == 1 else f"{sheet.title} {number}",
            rows=sheet.rows if len(starts) == 1 else sheet.rows[start : start + room],
            total=sheet.total if number == len(starts) else (),
        )


def _records(sheet: Sheet) -> Iterator[dict[str, object]]:
    headings, empty = _distinct(sheet.columns), [None] * len(sheet.columns)
    # The empty row keeps the total out of a sort.
    foot = [empty, sheet.total] if sheet.total else [] if sheet.rows else [empty]
    rows: Iterable[Sequence[object]] = chain(sheet.rows, foot)
    if any(column.money for column in sheet.columns):
        rows = ([float(c) if isinstance(c, Decimal) else c for c in row] for row in rows)
    return (dict(zip(headings, row, strict=False)) for row in rows)


def _distinct(columns: Sequence[Column]) -> list[str]:
    """A guest list may bring a column with the same heading as one of ours."""
    headings: list[str] = []
    for column in columns:
        heading = column.heading
        while heading in headings:
            heading += "\u00a0"
        headings.append(heading)
    return headings


def _layout(sheet: Sheet) -> dict[str, Any]:
    from rustpy_xlsxwriter import Format

    measured = [*islice(sheet.rows, _MEASURED_ROWS), *([sheet.total] if sheet.total else ())]
    widths, formats = [], {}
    for index, (column, heading) in enumerate(
        zip(sheet.columns, _distinct(sheet.columns), strict=True)
    ):
        # Text with nothing beside it, such as a note, may run on over the empty cells.
        cells = {row[index] for row in measured if index or any(row[1:])} - {None}
        widths.append(_width(heading, cells))
        if column.money:
            formats[heading] = Format().set_num_format(_money_format(sheet.currency))
        elif all(isinstance(cell, str) for cell in cells):
            # So that "=1+1" or "007" is still text after someone has edited the cell.
            formats[heading] = Format().set_num_format("@")
    strong = Format().set_bold()
    one_page = bool(sheet.caption) and len(sheet.rows) <= _ROWS_A_PAGE
    top = int(bool(sheet.caption))
    bold = [*sheet.bold, len(sheet.rows) + 1] if sheet.total else sheet.bold
    caption = 0, 0, 0, max(len(widths) - 1, 1), sheet.caption, Format().set_bold().set_font_size(14)
    return {
        "header_row": top,
        "merge_ranges": [caption] if top else [],
        "row_heights": {0: 32, top: 32},  # the filter buttons sit under the headings
        "column_widths": widths,
        "column_formats": formats,
        "freeze_panes": {"row": top + 1, "col": sheet.frozen},
        "row_formats": {top + 1 + row: strong for row in bold},
        "page_setup": {
            "landscape": not one_page,
            "fit_to_pages": (1, int(one_page)),
            "repeat_rows": top,
            "print_gridlines": True,
        },
        # A filter would sort subtotals among the rows.
        "autofilter": not sheet.bold and not top,
    }


def _money_format(currency: str | None) -> str:
    """With the sign on the side where the pages put it.

    >>> _money_format("¥"), _money_format("元")
    ('"¥"#,##0.00', '#,##0.00"元"')
    """
    before, _, after = money(0, (currency or "").replace('"', "")).rpartition("0")
    return f'"{before}"#,##0.00"{after}"'.replace('""', "")


def _width(heading: str, cells: Iterable[Cell]) -> int:
    """A number needs room for its sign, commas and cents."""
    shown = {
        f"{cell:,.2f}" if isinstance(cell, int | float | Decimal) else str(cell) for cell in cells
    }
    return min(max(map(cell_len, {heading, *shown})) + 3, _WIDEST)


def _csv_cell(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA) else cell
