"""Any file that holds a list, as sheets of cells. The content decides its kind, not its name."""

from collections.abc import Iterator
from contextlib import contextmanager

from dicebowl.errors import Refusal
from dicebowl.files import check_size, decode
from dicebowl.lists import web_pages
from dicebowl.lists.grid import MAX_FILE, Sheet
from dicebowl.lists.text_files import FindDelimiter, read_lines
from dicebowl.lists.workbooks import OLE, ZIP, read_workbook
from dicebowl.spelling import fold, plain, quoted


def read_sheets(
    content: bytes, name: str, encoding: str | None, find_delimiter: FindDelimiter
) -> tuple[list[Sheet], str | None]:
    """The sheets that hold something, and the encoding if the file is text."""
    check_size(len(content), MAX_FILE, name)
    with naming_file(name):
        if content.startswith((b"%PDF-", b"{\\rtf")):
            raise Refusal("This kind of document cannot be read. Copy the names into a text file.")
        if content.startswith((ZIP, OLE)):
            return _filled(read_workbook(content)), None
    text, encoding = decode(web_pages.unpack_archive(content), name, encoding)
    with naming_file(name):
        if web_pages.has_table(text):
            return _filled(web_pages.read_tables(text)), encoding
        return _filled([Sheet(None, read_lines(text, find_delimiter))]), encoding


def find_sheet(sheets: list[Sheet], wanted: str) -> Sheet:
    """A sheet given by its name or its number."""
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


def _filled(sheets: list[Sheet]) -> list[Sheet]:
    return [each._replace(name=each.name and plain(each.name)) for each in sheets if each.rows]
