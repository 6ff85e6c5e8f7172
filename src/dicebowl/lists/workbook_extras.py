"""What calamine does not report: hidden rows, struck-through text, zeros that a number format
puts in front, errors, and formulas with no saved result."""

import io
import re
import warnings
from typing import Any, NamedTuple

from dicebowl.lists.grid import MAX_CELLS, Row, Span, column_at

MAX_AREA = 10 * MAX_CELLS  # calamine keeps every cell between a sheet's corners, empty or not
_SIGNS = re.compile(
    rb'hidden="[1t]|<strike(?! val="[0f])|formatCode="00+"|t="e"|</f>(?:<v ?/>|<v></v>|</c>)'
)
_FAR_CELL = re.compile(rb'<c r="([A-Z]{2,3}|[A-Z](?=[0-9]{6}))([0-9]{1,7})"[^<>/]*>')


class Extras(NamedTuple):
    rows: dict[int, Row]  # their cells replace calamine's
    spans: list[Span]


def cell_text(value: object) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def are_in(xml: bytes) -> bool:
    """Whether a second, slower reading of an xlsx would find anything."""
    return bool(_SIGNS.search(xml))


def is_sparse(xml: bytes) -> bool:
    """Whether a stray cell lies so far out that calamine would fill the memory."""
    far = [(column_at(letters.decode()), int(row)) for letters, row in _FAR_CELL.findall(xml)]
    return bool(far) and max(26, *(c for c, _ in far)) * max(r for _, r in far) > MAX_AREA // 2


def of_xlsx(content: bytes, *, every_cell: bool) -> dict[str, Extras]:
    from openpyxl.cell.read_only import ReadOnlyCell
    from openpyxl.reader.excel import ExcelReader

    # The public streaming reader drops row attributes, and the other can take all memory.
    from openpyxl.worksheet._reader import WorkSheetParser

    class Parser(WorkSheetParser):
        def parse_cell(self, element: Any) -> dict[str, Any]:
            cell: dict[str, Any] = super().parse_cell(element)
            formula = element.findtext("{*}f")
            if formula and cell["value"] is None and element.get("t") != "str":
                return cell | {"value": f"={formula}", "data_type": "e"}
            return cell

    found = {}
    with warnings.catch_warnings(action="ignore"):
        reader = ExcelReader(io.BytesIO(content), read_only=True, keep_links=False)
        reader.read()
        for sheet, link in reader.parser.find_sheets():
            parser = Parser(reader.archive.open(link.target), reader.shared_strings, data_only=True)
            rows, styles = {}, reader.wb[sheet.name]
            for number, cells in parser.parse():
                hidden = parser.row_dimensions.pop(str(number), {}).get("hidden") in ("1", "true")
                texts, struck = {}, set()
                filled = [cell for cell in cells if cell["value"] is not None]
                for cell in (ReadOnlyCell(styles, **each) for each in filled):
                    padded = _padded(cell.value, cell.number_format)
                    if padded or every_cell or cell.data_type == "e":
                        texts[cell.column - 1] = padded or cell_text(cell.value)
                    if cell.font.strike:
                        struck.add(cell.column - 1)
                if filled:
                    rows[number] = Row(number, texts, hidden, frozenset(struck))
            merged = parser.merged_cells.mergeCell if parser.merged_cells else ()
            bounds = (each.bounds for each in merged)
            spans = [Span(range(b, d + 1), range(a - 1, c)) for a, b, c, d in bounds]
            found[sheet.name] = Extras(rows, spans)
    return found


def of_xls(content: bytes) -> dict[str, Extras]:
    import xlrd  # type: ignore[import-untyped]

    book = xlrd.open_workbook(
        file_contents=content, logfile=io.StringIO(), formatting_info=True, ragged_rows=True
    )
    found = {}
    for sheet in book.sheets():
        rows = {}
        for r in range(sheet.nrows):
            texts, struck = {}, set()
            for column, cell in enumerate(sheet.row(r)):
                style = book.xf_list[cell.xf_index]
                if cell.ctype == xlrd.XL_CELL_ERROR:
                    texts[column] = xlrd.error_text_from_code[cell.value]
                elif padded := _padded(cell.value, book.format_map[style.format_key].format_str):
                    texts[column] = padded
                if book.font_list[style.font_index].struck_out:
                    struck.add(column)
            hidden = r in sheet.rowinfo_map and bool(sheet.rowinfo_map[r].hidden)
            rows[r + 1] = Row(r + 1, texts, hidden, frozenset(struck))
        found[sheet.name] = Extras(rows, [])
    return found


def _padded(value: object, number_format: str | None) -> str | None:
    """A staff number such as 00123 is often the number 123 in the format 00000."""
    if isinstance(value, int | float) and re.fullmatch("0{2,30}", number_format or ""):
        return cell_text(value).zfill(len(number_format or ""))
    return None
