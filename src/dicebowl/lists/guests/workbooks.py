"""Excel's two formats.

An xlsx is read from its XML. openpyxl hides merged cells when it streams, and when it does not,
it makes an object for each one, so a tiny file can take all memory.
"""

import io
import posixpath
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from dicebowl.errors import Refusal
from dicebowl.lists.guests.grid import (
    MAX_CELLS,
    MAX_SHEETS,
    MAX_UNPACKED,
    Budget,
    Row,
    Sheet,
    Span,
    column_at,
    too_much,
)

ZIP = b"PK\x03\x04"
OLE = b"\xd0\xcf\x11\xe0"
_PLACE = re.compile(r"([A-Za-z]{1,3})([0-9]{1,7})")
# Formatting a whole column can leave a million of these.
_BLANKS = re.compile(rb'<c r="[^<>]*/>'), re.compile(rb'<row r="[^<>]*(?:/>|></row>)')


def read_workbook(content: bytes) -> list[Sheet]:
    try:
        return list(_Xlsx(content).sheets() if content.startswith(ZIP) else _xls(content))
    except Refusal:
        raise
    except Exception as error:  # zipfile, expat and xlrd raise many kinds on a damaged file
        if "EncryptedPackage".encode("utf-16-le") in content or "encrypted" in str(error):
            raise Refusal("The workbook has a password. Save a copy without one.") from error
        raise Refusal(
            "This is not an Excel workbook, or it is damaged. Save the list as xlsx or CSV, or "
            "copy the names into a text file."
        ) from error


class _Xlsx:
    def __init__(self, content: bytes) -> None:
        self.archive = ZipFile(io.BytesIO(content))
        self.parts = {p.filename.replace("\\", "/").lower(): p for p in self.archive.infolist()}
        self.budget = Budget()
        self.tags = self.unpacked = 0
        _check_unpacked(sum(part.file_size for part in self.archive.infolist()))

    def sheets(self) -> Iterator[Sheet]:
        links = list(self.elements("_rels/workbook.xml.rels", "Relationship"))
        targets = {link.get("Id"): link.attrib["Target"] for link in links}
        strings = [
            _rich_text(item)
            for link in links
            if link.get("Type", "").endswith("/sharedStrings")
            for item in self.elements(link.attrib["Target"], "si")
        ]
        sheets = list(self.elements("workbook.xml", "sheet"))
        if len(sheets) > MAX_SHEETS:
            raise too_much()
        for sheet in sheets:
            target = next(targets[v] for key, v in sheet.attrib.items() if key.endswith("}id"))
            spans: list[Span] = []
            rows = self.budget.tidy(self.rows(target, strings, spans), spans)
            yield Sheet(sheet.get("name", ""), rows, sheet.get("state", "visible") != "visible")

    def rows(self, target: str, strings: list[str], spans: list[Span]) -> Iterator[Row]:
        number = 0
        for row in self.elements(target, "row", "mergeCell"):
            if corners := _PLACE.findall(row.get("ref", "")):
                (left, top), (right, bottom) = corners[0], corners[-1]
                across = range(column_at(left), column_at(right) + 1)
                spans.append(Span(range(int(top), int(bottom) + 1), across))
                continue
            number, column, cells = int(row.get("r", number + 1)), -1, {}
            for cell in row:
                place = _PLACE.match(cell.get("r", ""))
                column = column_at(place[1]) if place else column + 1
                cells[column] = _cell_text(cell, strings)
            yield Row(number, cells, row.get("hidden") in ("1", "true"))
            row.clear()

    def elements(self, target: str, *tags: str) -> Iterator[Element]:
        part = self.parts[posixpath.normpath(posixpath.join("/xl", target)).lstrip("/").lower()]
        self.unpacked += part.file_size
        _check_unpacked(self.unpacked)
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ValueError("only deflate can be unpacked within a limit")
        with self.archive.open(part) as stream:
            xml = stream.read(part.file_size + 1)
        if b"<!DOCTYPE" in xml or b"\0" in xml:
            raise ValueError("entities could expand without limit")
        for blank in _BLANKS:
            xml = blank.sub(b"", xml)
        self.tags += xml.count(b"<") - xml.count(b"</")
        if self.tags > 3 * MAX_CELLS:
            raise too_much()
        for _, element in iterparse(io.BytesIO(xml)):
            element.tag = element.tag.rpartition("}")[2]
            if element.tag in tags:
                yield element


def _check_unpacked(size: int) -> None:
    if size > MAX_UNPACKED:
        raise Refusal(
            "Unpacked, the workbook is larger than the limit of {limit} MiB.",
            limit=MAX_UNPACKED >> 20,
        )


def _cell_text(cell: Element, strings: list[str]) -> str:
    if (inline := cell.find("is")) is not None:
        return _rich_text(inline)
    kind, value = cell.get("t", "n"), cell.findtext("v")
    if not value:
        # A formula that no spreadsheet has worked out yet is shown, not taken for a blank.
        formula = cell.findtext("f") if kind != "str" else None
        return f"={formula}" if formula else ""
    return strings[int(value)] if kind == "s" else value


def _rich_text(item: Element) -> str:
    """Its runs, without the pronunciation guides."""
    text = "".join(t.text or "" for t in (*item.findall("t"), *item.findall("r/t")))
    return re.sub("_x([0-9A-Fa-f]{4})_", lambda escape: chr(int(escape[1], 16)), text)


def _xls(content: bytes) -> Iterator[Sheet]:
    import xlrd  # type: ignore[import-untyped]

    book = xlrd.open_workbook(
        file_contents=content,
        logfile=io.StringIO(),
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
        ignore_workbook_corruption=True,
    )
    if book.nsheets > MAX_SHEETS:
        raise too_much()

    def text(kind: int, value: object) -> str:
        if kind == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code[value])
        return str(value).removesuffix(".0") if isinstance(value, float) else str(value)

    budget = Budget()
    for index in range(book.nsheets):
        sheet = book.sheet_by_index(index)
        budget.spend(cells=sum(map(sheet.row_len, range(sheet.nrows))) // 10)
        rows = (
            Row(
                r + 1,
                {c: text(x.ctype, x.value) for c, x in enumerate(sheet.row(r)) if x.value != ""},
                r in sheet.rowinfo_map and bool(sheet.rowinfo_map[r].hidden),
            )
            for r in range(sheet.nrows)
        )
        spans = (Span(range(a + 1, b + 1), range(c, d)) for a, b, c, d in sheet.merged_cells)
        yield Sheet(sheet.name, budget.tidy(rows, spans), bool(sheet.visibility))
        book.unload_sheet(index)
