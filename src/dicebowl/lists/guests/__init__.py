"""Reading the guest list that an organiser already has."""

from typing import NamedTuple

from dicebowl.errors import Refusal
from dicebowl.lists.grid import MAX_FILE, Note, Row, Sheet, letter
from dicebowl.lists.guests.columns import Choice, Layout, find_layout
from dicebowl.lists.guests.delimiter import find_delimiter
from dicebowl.lists.guests.header_row import find_header, heads_names
from dicebowl.lists.guests.rows import read_rows
from dicebowl.lists.guests.whole_list import namesakes, number_tables, shorten_groups
from dicebowl.lists.reading import find_sheet, naming_file, read_sheets
from dicebowl.party.seating import Listed
from dicebowl.spelling import quoted
from dicebowl.text import _

__all__ = ["MAX_FILE", "Column", "GuestList", "Note", "read_guests"]


class Column(NamedTuple):
    letter: str
    label: str  # its heading, or else its first cell
    use: Choice | None


class GuestList(NamedTuple):
    """The guests, and what a preview shows of how they were read."""

    guests: list[Listed]
    notes: list[Note]
    columns: list[Column]
    encoding: str | None  # a workbook has none
    sheet: str | None
    sheets: list[str]


def read_guests(
    content: bytes,
    name: str,
    *,
    encoding: str | None = None,
    sheet: str | None = None,
    name_column: str | None = None,
    table_column: str | None = None,
    group_column: str | None = None,
) -> GuestList:
    """The guests in a workbook or a text. `name` is only what messages call it.

    A sheet is chosen by name or number, and a column by heading, letter or number. `B+C` joins a
    given name and a surname, and `none` leaves tables or groups out.

    >>> read_guests("姓名,桌号\\n张三,3号桌".encode("gbk"), "guests.csv").guests
    [Listed(name='张三', table=3, group=None)]
    """
    sheets, encoding = read_sheets(content, name, encoding, find_delimiter)
    given: dict[Choice, str | None] = {
        "name_column": name_column,
        "table_column": table_column,
        "group_column": group_column,
    }
    with naming_file(name):
        chosen = _choose_sheet(sheets, sheet)
        layout = find_layout(chosen.rows, {key: text for key, text in given.items() if text})
        taken, row_notes = read_rows(chosen.rows, layout)
        if not taken:
            raise _no_names()
    tables, table_notes = number_tables(taken)
    groups, group_notes = shorten_groups(taken)
    notes = [*layout.notes, *row_notes, *table_notes, *group_notes, *namesakes(taken)]
    notes.sort(key=lambda note: note.row or 0)
    if not sheet:
        for other in (each for each in reversed(sheets) if each is not chosen):
            text = _("The sheet “{sheet}” was not read.", sheet=quoted(other.name))
            notes.insert(0, Note(text, choice="sheet"))
    return GuestList(
        list(map(Listed, (each.name for each in taken), tables, groups)),
        notes,
        _columns(chosen.rows, layout),
        encoding,
        chosen.name,
        [each.name for each in sheets if each.name],
    )


def _no_names() -> Refusal:
    return Refusal("No names were found. Put one name on each line, or in a column headed Name.")


def _choose_sheet(sheets: list[Sheet], wanted: str | None) -> Sheet:
    """Unless told, the first one in view that has a header, or else the longest."""
    if not sheets:
        raise _no_names()
    if not wanted or sheets[0].name is None:
        return max(sheets, key=lambda s: (not s.hidden, _list_score(s)))
    return find_sheet(sheets, wanted)


def _list_score(sheet: Sheet) -> tuple[bool, int]:
    header = find_header(sheet.rows)
    headed = header is not None and header != sheet.rows[-1] and heads_names(header)
    return headed, 0 if headed else len(sheet.rows)


def _columns(rows: list[Row], layout: Layout) -> list[Column]:
    uses: dict[int | None, Choice] = {}
    for block in layout.blocks:
        uses |= {block.group: "group_column", block.table: "table_column"}
        uses |= dict.fromkeys(block.names, "name_column")
    labels: dict[int, str] = {}
    for row in reversed(rows):
        if not layout.header or row.number >= layout.header.number:
            labels |= row.cells
    return [Column(letter(c), quoted(labels[c]), uses.get(c)) for c in sorted(labels)]
