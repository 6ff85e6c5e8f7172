"""Sheets as xlsx and CSV. In both, what a user typed stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from typing import Any

from rich.cells import cell_len

from dicebowl.export.sheets.sheet import Cell, Sheet
from dicebowl.spelling import plain

_FORMULA = tuple("=+-@＝＋－＠")
_RISKY = re.compile(rf"^[{re.escape(''.join(_FORMULA))}#]|_x|[\0-\x1f\ud800-\udfff\ufffe\uffff]")
_MEASURED_ROWS = 6000
_WIDEST = 72
_RED, _CREAM = "A61C1C", "FBF3E0"


def as_csv(sheet: Sheet) -> bytes:
    """With a BOM: without one, Excel reads the file in the system's own encoding."""
    text = io.StringIO()
    for row in chain([[column.heading for column in sheet.columns]], sheet.rows):
        cells = (plain(cell) if isinstance(cell, str) else cell for cell in row)
        csv.writer(text).writerow(
            f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA) else cell
            for cell in cells
        )
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(sheets: Iterable[Sheet]) -> bytes:
    from openpyxl import Workbook

    book, file = Workbook(write_only=True), io.BytesIO()
    book.properties.creator = "dicebowl"
    for sheet in sheets:
        _fill(book.create_sheet(sheet.title), sheet)
    book.save(file)
    return file.getvalue()


def _fill(page: Any, sheet: Sheet) -> None:
    """Rows are streamed, so a hall's throws are never all in memory as cells."""
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter as letter

    def written(value: Cell, money: bool = False, **style: object) -> Any:
        if isinstance(value, str):
            # Excel would read _x0041_ as an escape for A.
            value = re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", plain(value))
        cell: Any = WriteOnlyCell(page, value)
        if isinstance(value, str):
            cell.data_type, cell.quotePrefix = "s", value.startswith(_FORMULA)
        elif money:
            cell.number_format = "#,##0.00"
        for name, setting in style.items():
            setattr(cell, name, setting)
        return cell

    rows, money = iter(sheet.rows), [column.money for column in sheet.columns]
    first = list(islice(rows, _MEASURED_ROWS))
    font, fill = Font("Calibri", 11, True, color="FFFFFF"), PatternFill("solid", _RED)
    headings = []
    for index, column in enumerate(sheet.columns):
        cells = [row[index] for row in (*first, sheet.total) if row]
        page.column_dimensions[letter(index + 1)].width = _width(column.heading, cells)
        words = isinstance(next((c for c in cells if c is not None), ""), str)
        side = Alignment("left" if words else "right", "top")
        headings.append(written(column.heading, font=font, fill=fill, alignment=side))
    _set_up(page, f"{letter(sheet.frozen + 1)}2")
    page.append(headings)
    last = 1
    for row in chain(first, rows):
        cells = [written(c, m) if m or _is_risky(c) else c for c, m in zip(row, money, strict=True)]
        page.append(cells)
        last += 1
    page.auto_filter.ref = f"A1:{letter(len(money))}{last}"
    if sheet.total:
        page.append([])  # keeps the total out of a sort
        font, fill = Font("Calibri", 11, True), PatternFill("solid", _CREAM)
        totals = zip(sheet.total, money, strict=True)
        page.append([written(*each, font=font, fill=fill) for each in totals])


def _set_up(page: Any, corner: str) -> None:
    page.freeze_panes = corner
    page.row_dimensions[1].height = 32  # the filter buttons sit under the headings
    page.print_title_rows, page.print_options.gridLines = "1:1", True
    page.sheet_properties.pageSetUpPr.fitToPage = True
    page.page_setup.orientation, page.page_setup.fitToHeight = "landscape", 0


def _is_risky(cell: Cell) -> bool:
    return isinstance(cell, str) and _RISKY.search(cell) is not None


def _width(heading: str, cells: Sequence[Cell]) -> int:
    """A number needs room for its commas and cents."""
    shown = {f"{cell:,.2f}" if isinstance(cell, int | float) else str(cell or "") for cell in cells}
    return min(max(map(cell_len, {heading, *shown})) + 3, _WIDEST)
