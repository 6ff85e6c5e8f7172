"""Reading the guest list that an organiser already has."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dicebowl.errors import Refusal
from dicebowl.lists.grid import MAX_FILE, Note, Sheet, too_many
from dicebowl.lists.guests import whole_list
from dicebowl.lists.guests.cell_kinds import is_group
from dicebowl.lists.guests.delimiter import find_delimiter
from dicebowl.lists.guests.header_row import find_header, heads_names
from dicebowl.lists.guests.layout import MEANINGS, Flag, find_layout
from dicebowl.lists.guests.names import is_table_heading
from dicebowl.lists.guests.rows import Found, read_rows
from dicebowl.lists.preview import Grid, SheetChoices, make_grid
from dicebowl.lists.reading import find_sheets, naming_file, read_sheets, unread_sheets
from dicebowl.party.seating import MAX_GUESTS, Listed
from dicebowl.text import _

__all__ = ["MAX_FILE", "MEANINGS", "GuestList", "no_names", "read_guests"]


class GuestList(NamedTuple):
    guests: list[Listed]
    not_coming: list[str]
    notes: list[Note]
    encoding: str | None  # a workbook has none
    sheets: list[str]  # the names of all, read or not
    grids: list[Grid]  # the sheets that were read


def read_guests(
    content: bytes,
    name: str,
    *,
    encoding: str | None = None,
    sheets: Sequence[str] = (),
    name_column: str | None = None,
    table_column: str | None = None,
    group_column: str | None = None,
    leave_out_absent: bool = False,
    choices: Mapping[str, SheetChoices] | None = None,
) -> GuestList:
    """The guests in a workbook or a text. `name` is only what messages call it.

    A sheet is chosen by name or number, and a column by heading, letter or number. `B+C` joins a
    given name and a surname, `B,D` are two people, and `none` leaves tables or groups out.

    A preview passes `choices`, by sheet name ("" for a text). It gets the grids even if they give
    no guest, so that the host can put that right.

    >>> read_guests("姓名,桌号\\n张三,3号桌".encode("gbk"), "guests.csv").guests[0][:2]
    ('张三', 3)
    """
    every_sheet, encoding = read_sheets(content, name, encoding, find_delimiter)
    given: dict[Flag, str | None] = {
        "name_column": name_column,
        "table_column": table_column,
        "group_column": group_column,
    }
    flags = {flag: text for flag, text in given.items() if text}
    guests: list[Found] = []
    not_coming, grids = [], []
    with naming_file(name):
        if not every_sheet:
            raise no_names()
        chosen = find_sheets(every_sheet, sheets) or _likely_sheets(every_sheet)
        notes = [] if sheets else unread_sheets(every_sheet, chosen)
        for sheet in chosen:
            set_by_host = (choices or {}).get(sheet.name or "", SheetChoices())
            layout = find_layout(sheet.rows, flags, set_by_host)
            found, row_notes = read_rows(sheet.rows, layout, set_by_host.ticks)
            label = sheet.name if chosen[1:] else None
            ticked: dict[int, list[str]] = {}
            for each in found:
                kept = set_by_host.ticks.get(each.row, not (each.absent and leave_out_absent))
                if each.absent:
                    not_coming.append(each.name)
                    row_notes.append(_absence(each, kept))
                if kept:
                    guests.append(_on_sheet(each, label))
                    ticked.setdefault(each.row, []).append(each.name)
            if len(guests) > MAX_GUESTS:
                raise too_many("guests")
            notes += [note._replace(sheet=label) for note in (*layout.notes, *row_notes)]
            grids.append(make_grid(sheet, layout.header, layout.meanings, ticked))
        if not guests and not not_coming and choices is None:
            raise no_names()
    listed, list_notes = whole_list.finish(guests)
    order = {sheet.name: at for at, sheet in enumerate(chosen)}
    notes = sorted(notes + list_notes, key=lambda n: (order.get(n.sheet, -1), n.row or 0))
    names = [each.name for each in every_sheet if each.name]
    return GuestList(listed, not_coming, notes, encoding, names, grids)


def no_names() -> Refusal:
    return Refusal("No names were found. Put one name on each line, or in a column headed Name.")


def _likely_sheets(sheets: list[Sheet]) -> list[Sheet]:
    """Every sheet if each is named for a table or a group. Otherwise the one most like a list."""
    shown = [each for each in sheets if not each.hidden]
    if shown and all(is_table_heading(s.name or "") or is_group(s.name or "") for s in shown):
        return shown
    return [max(shown or sheets, key=_list_score)]


def _list_score(sheet: Sheet) -> tuple[bool, int]:
    """The first sheet with a heading for names wins, or else the longest."""
    header = find_header(sheet.rows)
    headed = header is not None and header != sheet.rows[-1] and heads_names(header)
    return headed, 0 if headed else len(sheet.rows)


def _on_sheet(guest: Found, sheet: str | None) -> Found:
    return guest._replace(
        sheet=sheet,
        table=guest.table or (sheet if sheet and is_table_heading(sheet) else None),
        group=guest.group or (sheet if sheet and is_group(sheet) else None),
    )


def _absence(guest: Found, kept: bool) -> Note:
    if kept:
        text = _("{name} is marked as not coming, but was kept.", name=guest.name)
        return Note(text, guest.row, "leave_out_absent")
    return Note(_("{name} is marked as not coming, and was left out.", name=guest.name), guest.row)
