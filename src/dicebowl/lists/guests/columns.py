"""Which columns hold the names, tables and groups."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import Literal, NamedTuple

from dicebowl.errors import Refusal
from dicebowl.lists.grid import (
    MAX_CELLS,
    MAX_COLUMNS,
    Note,
    Row,
    column_at,
    letter,
    too_much,
)
from dicebowl.lists.guests.cell_kinds import is_remark, is_title
from dicebowl.lists.guests.columns_by_content import EVERY_COLUMN, Block, guess_blocks
from dicebowl.lists.guests.header_row import find_header, heads_names, heads_tables
from dicebowl.lists.guests.headings import Role, heading
from dicebowl.spelling import fold, quoted
from dicebowl.text import _

Choice = Literal["name_column", "table_column", "group_column"]


class Layout(NamedTuple):
    header: Row | None
    blocks: list[Block]
    notes: list[Note]


def find_layout(rows: list[Row], chosen: Mapping[Choice, str]) -> Layout:
    header = find_header(rows, chosen.values())
    body = [row for row in rows if not header or row.number > header.number]
    columns = _columns(body)
    notes: list[Note] = []
    blocks = []
    if header and heads_tables(header):
        tables = [c for c in header.cells if c in columns and not heading(header.cells[c])]
        blocks = [Block((c,), c, None, range(c, c + 1)) for c in tables]
    elif header:
        blocks = _by_headings(header, columns, notes)
        if not heads_names(header):
            text = _("“{text}” was taken for the header.", text=quoted(header.text))
            notes.append(Note(text, header.number))
    if not blocks:
        blocks = guess_blocks(columns, header)
        if len(columns) > 1:
            used = ", ".join(letter(c) for block in blocks for c in block.names)
            text = _(
                "No heading says where the names are. They were taken from column {used}.",
                used=used,
            )
            notes.append(Note(text, choice="name_column"))
    blocks = _with_choices(blocks, chosen, header, rows)
    if len(blocks) * len(body) > MAX_CELLS // 5:
        raise too_much()
    return Layout(header, blocks, [note for note in notes if note.choice not in chosen])


def _columns(body: list[Row]) -> dict[int, list[str]]:
    """What each column holds, apart from titles and totals."""
    columns = defaultdict(list)
    wide = any(len(row.own) > 1 for row in body)
    for row in body:
        if not is_remark(row.text) and not (wide and len(row.own) == 1 and is_title(row.text)):
            for column, text in row.own.items():
                columns[column].append(text)
    if len(columns) > MAX_COLUMNS:
        raise Refusal("The list has more than {most} columns.", most=MAX_COLUMNS)
    return dict(sorted(columns.items()))


def _by_headings(header: Row, columns: Mapping[int, list[str]], notes: list[Note]) -> list[Block]:
    known = {c: h for c, text in header.own.items() if c in columns and (h := heading(text))}

    def having(role: Role) -> list[int]:
        return sorted((c for c in known if known[c].role == role), key=known.__getitem__)

    def beside(role: Role, span: range) -> int | None:
        """A block's own column, or the one that all blocks share."""
        every = having(role)
        return next((c for c in every if c in span or len(every) == 1), None)

    full, first, last = having("name"), having("first"), having("last")
    if last and not first and full and re.fullmatch("names?|名字", fold(header.cells[full[0]])):
        first, full = full, []
    if first and (not full or known[first[0]] < known[full[0]]):
        names = [(c, *last[at : at + 1]) for at, c in enumerate(first)]
    else:
        names = [(c,) for c in full or last]
    same = [each for each in names if known[each[0]] == known[names[0][0]]]
    for each in names[len(same) :]:
        text = _(
            "The names were taken from “{used}”, not from “{other}”.",
            used=quoted(header.cells[names[0][0]]),
            other=quoted(header.cells[each[0]]),
        )
        notes.append(Note(text, choice="name_column"))
    # Where the whole header repeats, each block starts as far before its names as the first does.
    starts = [min(each) - min(same[0]) + min(header.cells) for each in same[1:]]
    if any(header.cells.get(start) != header.cells[min(header.cells)] for start in starts):
        starts = [min(each) for each in same[1:]]
    spans = map(range, [0, *starts], [*starts, EVERY_COLUMN.stop])
    return [
        Block(each, beside("table", span), beside("group", span), span)
        for each, span in zip(same, spans, strict=False)
    ]


def _with_choices(
    blocks: list[Block], chosen: Mapping[Choice, str], header: Row | None, rows: list[Row]
) -> list[Block]:
    def column(choice: Choice, guess: int | None) -> int | None:
        text = chosen.get(choice)
        return guess if not text else None if fold(text) == "none" else _chosen(text, header, rows)

    if text := chosen.get("name_column"):
        names = tuple(_chosen(part, header, rows) for part in text.split("+", 2))
        first = blocks[0] if blocks else Block(())
        table, group = (None if c in names else c for c in (first.table, first.group))
        blocks = [Block(names, table, group)]
    return [
        b._replace(table=column("table_column", b.table), group=column("group_column", b.group))
        for b in blocks
    ]


def _chosen(text: str, header: Row | None, rows: list[Row]) -> int:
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
