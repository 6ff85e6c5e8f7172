"""The web pages, web archives and Excel 2003 XML that office systems export as `.xls`."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from dicebowl.lists.grid import MAX_SHEETS, Row, Sheet, SizeCounter, Span, too_many

if TYPE_CHECKING:
    from lxml.etree import _Element as Element


def unpack_archive(content: bytes) -> bytes:
    """The pages of a single-file web archive, joined. Any other file is returned as it is."""
    if not re.match(rb"(?i)(?:\xef\xbb\xbf)?(?:[\w\t -]+:.*\n){0,9}mime-version:", content[:2000]):
        return content
    from email import message_from_bytes

    parts = message_from_bytes(content.removeprefix(b"\xef\xbb\xbf")).walk()
    pages = (part.get_payload(decode=True) for part in parts if "html" in part.get_content_type())
    return b"".join(re.sub(rb"(?i)</html>", b"", p) for p in pages if isinstance(p, bytes))


def has_table(text: str) -> bool:
    return text.lstrip().startswith("<") and bool(re.search(r"(?i)<(ss:)?table[\s>]", text))


def read_tables(text: str) -> list[Sheet]:
    """Each table is a sheet."""
    from lxml import etree

    parser = (
        etree.XMLParser(encoding="utf-8", recover=True, resolve_entities=False)
        if re.search(r"<(ss:)?Workbook[\s>]", text)
        else etree.HTMLParser(encoding="utf-8")
    )
    root = etree.fromstring(text.lstrip().encode(), parser)
    if root is None:
        return []
    etree.strip_elements(root, "script", "style", "{*}Comment", with_tail=False)
    tables = list(root.iter("table", "{*}Table"))
    if len(tables) > MAX_SHEETS:
        raise too_many("sheets")
    size, sheets = SizeCounter(), []
    # Inner tables are read and emptied first, so a table used for layout does not repeat them.
    for number, table in reversed(list(enumerate(tables, 1))):
        spans: list[Span] = []
        sheets.append(Sheet(str(number), size.clean_rows(_rows(table, spans, size), spans)))
        table.clear()
    return sheets[::-1]


def _rows(table: "Element", spans: list[Span], size: SizeCounter) -> Iterator[Row]:
    number, covered = 0, set[tuple[int, int]]()
    for row in table.iter("tr", "{*}Row"):
        number, column, cells = max(number + 1, _number(row, "Index")), -1, {}
        struck = set()
        for cell in row.iter("td", "th", "{*}Cell"):
            column = max(column + 1, _number(cell, "Index") - 1)
            while (number, column) in covered:
                column += 1
            cells[column] = _text(cell)
            if cell.xpath("s|del|strike|*/s|self::*[contains(@style, 'line-through')]"):
                struck.add(column)
            down = max(_number(cell, "rowspan"), _number(cell, "MergeDown") + 1)
            across = max(_number(cell, "colspan"), _number(cell, "MergeAcross") + 1)
            if down * across > 1:
                size.add(cells=down * across)
                spans.append(Span(range(number, number + down), range(column, column + across)))
                covered.update((r, c) for r in spans[-1].rows for c in spans[-1].columns)
        yield Row(number, cells, struck=frozenset(struck))


def _text(cell: "Element") -> str:
    """In HTML a line break is a tag, and one in the source is only a space."""
    if cell.tag not in ("td", "th"):
        return "".join(cell.itertext())
    for tag in cell.iter("br", "p", "div"):
        tag.text = "\u2028" + (tag.text or "").translate(dict.fromkeys(range(32), " "))
    return re.sub(r"[\r\n]", " ", "".join(cell.itertext()))


def _number(element: "Element", name: str) -> int:
    value = next((v for key, v in element.items() if key.endswith(name)), "")
    return int(value) if re.fullmatch("[0-9]{1,5}", value) else 0
