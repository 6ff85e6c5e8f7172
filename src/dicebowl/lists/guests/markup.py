"""The web pages and Excel 2003 XML that office systems export under the name `.xls`."""

import re
from html import unescape

from dicebowl.lists.guests.grid import MAX_SHEETS, Budget, Row, Sheet, Span, too_much

# Not html.parser, which takes quadratic time over unclosed tags in the Pythons we support.
_TAG = re.compile(r"<(/?)(?:\w{1,9}:)?(\w{0,20})([^<>]*+)>")


def is_markup(text: str) -> bool:
    return text.lstrip().startswith("<") and bool(re.search(r"(?i)<(ss:)?table[\s>]", text))


def read_markup(text: str) -> list[Sheet]:
    """Each table is a sheet."""
    budget, tables = Budget(), [_Table()]
    in_cell, end = False, 0
    for tag in _TAG.finditer(text):
        table, closing, name, attributes = tables[-1], tag[1], tag[2].lower(), tag[3]
        if in_cell:
            table.write(
                unescape(re.sub(r"\s+", " ", text[end : tag.start()].replace("&#10;", "\0")))
            )
        end = tag.end()
        if name in ("td", "th", "cell"):
            if in_cell := not closing:
                budget.spend(cells=table.add_cell(attributes))
        elif name in ("tr", "row", "table", "comment", "script", "style"):
            in_cell = False
            if name == "table" and table.rows:
                tables.append(_Table())
            elif name in ("tr", "row") and not closing:
                table.add_row(attributes)
        elif name in ("br", "p", "div") and in_cell:
            table.write("\n")
        if len(tables) > MAX_SHEETS:
            raise too_much()
    return [
        Sheet(str(number), budget.tidy(table.written(), table.spans))
        for number, table in enumerate(tables, 1)
    ]


class _Table:
    def __init__(self) -> None:
        self.rows: dict[int, dict[int, list[str]]] = {}
        self.spans: list[Span] = []
        self.taken: set[tuple[int, int]] = set()
        self.row, self.column = 0, -1

    def add_row(self, attributes: str) -> None:
        self.row, self.column = max(self.row + 1, _number(attributes, "index")), -1

    def add_cell(self, attributes: str) -> int:
        """Returns how many places the cell covers."""
        self.column = max(self.column + 1, _number(attributes, "index") - 1)
        while (self.row, self.column) in self.taken:
            self.column += 1
        self.rows.setdefault(self.row, {})[self.column] = []
        down = max(_number(attributes, "rowspan"), _number(attributes, "mergedown") + 1)
        across = max(_number(attributes, "colspan"), _number(attributes, "mergeacross") + 1)
        if down * across > 1:
            span = Span(range(self.row, self.row + down), range(self.column, self.column + across))
            self.spans.append(span)
            self.taken.update((row, c) for row in span.rows for c in span.columns[:256])
        return down * across

    def write(self, text: str) -> None:
        self.rows[self.row][self.column].append(text.replace("\0", "\n"))

    def written(self) -> list[Row]:
        return [
            Row(number, {column: "".join(parts) for column, parts in cells.items()})
            for number, cells in self.rows.items()
        ]


def _number(attributes: str, name: str) -> int:
    found = attributes and re.search(rf"(?i)[\s:]{name}=[\"']?([0-9]{{1,4}})", attributes)
    return int(found[1]) if found else 0
