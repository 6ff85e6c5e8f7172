"""From rows to guests. A row that holds anything gives a guest or a note."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from dicebowl.errors import Refusal
from dicebowl.lists.grid import Note, Row, too_much
from dicebowl.lists.guests.cell_kinds import NUMBERING, is_group, is_number, is_remark, is_title
from dicebowl.lists.guests.columns import Layout
from dicebowl.lists.guests.columns_by_content import Block
from dicebowl.lists.guests.names import (
    Entry,
    is_numbered,
    is_table_heading,
    join_name,
    read_line,
    split_names,
    unnumbered,
)
from dicebowl.party.seating import MAX_GUESTS
from dicebowl.spelling import fold, quoted, read_name
from dicebowl.text import _, explain

_BLANK = re.compile(r"[-–—/?.0]*|n/a|none|null|tb[acd]|待定|未定|[无無]|未安排|#n/a|#\w+[!?]")
_COMPANY = re.compile(r"\+ ?\d|[\d两兩] ?[人位大]|.[带帶].|家[属屬]|[x×*] ?\d$| (?:&|and|plus) ")
_ABSENT = re.compile(r"不[参參]加|不出席|[请請]假|取消|缺席|declined|cancell?ed|not attending")


class Found(NamedTuple):
    """A guest, with the table still as it was typed."""

    row: int
    name: str
    table: str | None
    group: str | None


def read_rows(rows: list[Row], layout: Layout) -> tuple[list[Found], list[Note]]:
    header, blocks, _notes = layout
    start = header.number if header else 0
    body = [row for row in rows if row.number > start]
    guests: list[Found] = []
    notes = [_left_out(row) for row in rows if row.number < start]
    for block in blocks:
        for found in _read_block(body, block, header):
            if isinstance(found, Note):
                notes.append(found)
            elif len(guests) < MAX_GUESTS:
                guests.append(found)
            else:
                raise too_much()
    for row in body:
        if not is_number(row.text) and not any(c in b.span for b in blocks for c in row.own):
            notes.append(_left_out(row))
    return sorted(guests, key=lambda each: each.row), notes


def _read_block(body: list[Row], block: Block, header: Row | None) -> Iterator[Found | Note]:
    headings = header.cells if header else {}
    owned = [row.own for row in body]
    texts = [join_name([own[c] for c in block.names if c in own]) for own in owned]
    numbered = [row.number for row, t in zip(body, texts, strict=True) if is_numbered(t)]
    usual = len(numbered) * 2 > sum(bool(t and not is_title(t) and not is_remark(t)) for t in texts)
    # In a numbered sign-up, the lines before the first number are a notice, not guests.
    begins = numbered[0] if usual and numbered[1:] and not header else 0
    plain = all(len(own) == 1 for own in owned) and len(headings) < 2
    table = group = None
    if block.table in block.names:
        table, block = headings.get(block.names[0]), block._replace(table=None)
    for row, own, text in zip(body, owned, texts, strict=True):
        cells = {c: own[c] for c in own if c in block.span}
        if not text and all(_is_placeholder(c, cells[c], block) for c in cells):
            continue
        if len(own) == 1 and block.table is None and is_table_heading(row.text):
            table = row.text.rstrip(":：")
        elif len(own) == 1 and block.group is None and _is_group_heading(row.text):
            group = row.text.rstrip(":：")
            yield Note(_("“{text}” was taken for a group.", text=quoted(group)), row.number)
        elif all(fold(headings.get(c, "")) == fold(cells[c]) for c in cells):
            yield Note(_("The header is repeated here."), row.number)
        elif row.number < begins or not _is_guest(text, row, header):
            yield _left_out(Row(row.number, cells))
        elif text := unnumbered(text, usual=usual):
            entry = read_line(text) if plain else Entry(split_names(text))
            if len(headings) > 1 and _has_shifted(row, block, max(headings)):
                yield Note(
                    _("This row has more cells than the header. Check the name."), row.number
                )
            yield from _guests_in_row(
                row,
                entry.names,
                entry.table or _cell(row, block.table) or table,
                entry.group or _cell(row, block.group) or group,
            )


def _guests_in_row(
    row: Row, names: list[str], table: str | None, group: str | None
) -> Iterator[Found | Note]:
    if not names:
        yield _left_out(row)
    if len(names) > MAX_GUESTS:
        raise too_much()
    if len(names) > 1 and not table:
        text = _("“{text}” was taken as {n} guests.", text=quoted(row.text), n=len(names))
        yield Note(text, row.number)
    absent = bool(_ABSENT.search(fold(row.text[:500])))
    for typed in names:
        try:
            name = read_name(typed)
        except Refusal as cause:
            yield Note(_("This was left out. {cause}", cause=explain(cause)), row.number)
            continue
        yield Found(row.number, name, table, group)
        if doubt := _doubt(typed, name, row.hidden, absent):
            yield Note(doubt, row.number)


def _left_out(row: Row) -> Note:
    return Note(_("“{text}” was not taken for a guest.", text=quoted(row.text)), row.number)


def _cell(row: Row, column: int | None) -> str | None:
    text = "" if column is None else row.cells.get(column, "")[:80].replace("\n", " ")
    return None if _BLANK.fullmatch(fold(text)) else text


def _has_shifted(row: Row, block: Block, last: int) -> bool:
    """An unquoted comma, as in Smith, John, pushes the rest of the row along."""
    return last + 1 in row.cells and block.names[-1] + 1 in row.cells and last in row.cells


def _is_placeholder(column: int, text: str, block: Block) -> bool:
    """A running number or a table, ready for a name to be written beside it."""
    if column == block.table:
        return is_table_heading(text) or is_number(text)
    return bool(re.fullmatch(r"\d{1,5}\.?", text))


def _is_group_heading(text: str) -> bool:
    label = text.rstrip(":：")
    return is_group(label) and (label != text or bool(re.fullmatch(r"[^\W\d]{2,5}部", text)))


def _is_guest(text: str, row: Row, header: Row | None) -> bool:
    first = next(iter(row.own.values()))
    if _BLANK.fullmatch(fold(text)) or is_remark(text):
        return False
    if is_remark(first) and (is_number(text) or re.match("[合总總小共制製填备備]", first)):
        return False
    return bool(header or len(row.own) > 1 or NUMBERING.match(text) or not is_title(text))


def _doubt(typed: str, name: str, hidden: bool, absent: bool) -> str | None:
    if hidden:
        return _("{name} is in a hidden row, and was kept.", name=name)
    if absent:
        return _("{name} may not be coming, but was kept.", name=name)
    if _COMPANY.search(fold(name)):
        return _("“{name}” was taken as one guest. Give each person a row.", name=name)
    if (
        "\n" in typed
        or not any(map(str.isalpha, name))
        or re.search("[:：!！?？，。@=\ufffd]", name)
    ):
        return _("“{name}” may not be a name, but was kept.", name=name)
    return None
