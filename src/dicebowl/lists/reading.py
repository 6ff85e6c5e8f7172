"""Any file that holds a list, as sheets of cells. The content decides its kind, not its name."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from dicebowl.errors import Refusal
from dicebowl.files import check_size, decode
from dicebowl.lists import web_pages
from dicebowl.lists.grid import MAX_FILE, Note, Row, Sheet, column_at, letter
from dicebowl.lists.text_files import FindDelimiter, read_lines
from dicebowl.lists.workbooks import OLE, ZIP, read_workbook
from dicebowl.spelling import fold, plain, quoted
from dicebowl.text import _

# Web pages with no table, XML, JSON, contact cards, calendars and two old spreadsheet formats.
_OTHER_DOCUMENT = re.compile(
    r'(?i)\s*(?:<\?xml|<!doctype|<html|[\[{\s]*[\[{]\s*"|begin:v|id;p|table\n0,1)'
)


def read_sheets(
    content: bytes, name: str, encoding: str | None, find_delimiter: FindDelimiter
) -> tuple[list[Sheet], str | None]:
    """The sheets that hold something, and the encoding if the file is text."""
    check_size(len(content), MAX_FILE, name)
    with naming_file(name):
        if content.startswith((b"%PDF-", b"{\\rtf")):
            raise _unreadable()
        if content.startswith((ZIP, OLE)):
            return _filled(read_workbook(content)), None
    text, encoding = decode(web_pages.unpack_archive(content), name, encoding)
    with naming_file(name):
        if web_pages.has_table(text):
            return _filled(web_pages.read_tables(text)), encoding
        if _OTHER_DOCUMENT.match(text[:200]):
            raise _unreadable()
        return _filled([Sheet(None, read_lines(text, find_delimiter))]), encoding


def find_sheets(sheets: list[Sheet], wanted: Sequence[str]) -> list[Sheet]:
    """Those given by name or number. A text has no sheets to choose from."""
    found = [_find_sheet(sheets, each) for each in wanted if each and sheets[0].name is not None]
    return [sheet for sheet in sheets if any(sheet is each for each in found)]


def unread_sheets(sheets: list[Sheet], chosen: list[Sheet]) -> list[Note]:
    return [
        Note(_("The sheet “{sheet}” was not read.", sheet=quoted(sheet.name)), choice="sheet")
        for sheet in sheets
        if not any(sheet is each for each in chosen)
    ]


def find_column(text: str, header: Row | None, rows: list[Row]) -> int:
    """A column given by its heading, its letter or its number."""
    wanted = "".join(fold(text).split())
    filled = sorted({column for row in rows for column in row.cells})
    headings = header.cells if header else {}
    found = [c for c in headings if "".join(fold(headings[c]).split()) == wanted]
    if re.fullmatch("[a-z]{1,3}|[0-9]{1,4}", wanted):
        found.append(int(wanted) - 1 if wanted.isdecimal() else column_at(wanted))
    if found and found[0] in filled:
        return found[0]
    known = (f"{letter(c)} {quoted(headings.get(c, ''))}".strip() for c in filled[:30])
    raise Refusal(
        "There is no column “{column}”. The columns are: {known}.",
        column=quoted(text),
        known=", ".join(known),
    )


def _find_sheet(sheets: list[Sheet], wanted: str) -> Sheet:
    named = [each for each in sheets if fold(each.name or "") == fold(wanted)]
    if found := named or [each for at, each in enumerate(sheets, 1) if str(at) == fold(wanted)]:
        return found[0]
    raise Refusal(
        "There is no sheet “{sheet}” with anything in it. The sheets are: {known}.",
        sheet=quoted(wanted),
        known=", ".join(quoted(each.name) for each in sheets),
    )


@contextmanager
def naming_file(name: str) -> Iterator[None]:
    try:
        yield
    except Refusal as cause:
        raise Refusal("{place}: {cause}", place=plain(name), cause=cause) from None


def _unreadable() -> Refusal:
    return Refusal("This kind of document cannot be read. Copy the list into a text or CSV file.")


def _filled(sheets: list[Sheet]) -> list[Sheet]:
    return [each._replace(name=each.name and plain(each.name)) for each in sheets if each.rows]
