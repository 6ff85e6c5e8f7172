"""Finding the header row, which may lie under a title, or not be there at all."""

import re
from collections.abc import Iterable

from dicebowl.lists.grid import MAX_COLUMNS, Row
from dicebowl.lists.guests.cell_kinds import is_number, is_remark, is_title, read_table
from dicebowl.lists.guests.column_roles import column_role
from dicebowl.lists.guests.headings import Heading, heading
from dicebowl.spelling import fold

_DEPTH = 40


def find_header(rows: list[Row], chosen: Iterable[str] = ()) -> Row | None:
    """`chosen` are columns that the user asked for, perhaps by their headings."""
    top = [r for r in rows[:_DEPTH] if not is_remark(r.text) or (len(r.own) > 1 and heads_names(r))]
    for at, row in enumerate(top):
        # A lone "Names" may be the title over a fuller header.
        fuller = (below for below in top[at + 1 : at + 4] if len(below.own) > 1 == len(row.own))
        if heads_names(row) and not _is_sample(row, top) and not any(map(heads_names, fuller)):
            return row
    wide = [row for row in top if len(row.own) > 1]
    if wide and not all(is_title(row.text) for row in top[:3] if row.number < wide[0].number):
        wide = wide if len(wide) * 2 > len(top) else []
    first, *below = wide or top or [Row(0, {})]
    wanted = {fold(text) for text in chosen if len(text) > 1 and not text.isdecimal()}
    named = wanted & set(map(fold, first.cells.values()))
    return (
        first
        if named
        or heads_tables(first)
        or _asks_questions(first, below)
        or _looks_like_header(first, below)
        else None
    )


def heads_names(row: Row) -> bool:
    return any(each.sure for each in _headings(row).values())


def heads_tables(row: Row) -> bool:
    return sum(bool(read_table(text)) for text in row.own.values()) * 2 > max(len(row.own), 2)


def _headings(row: Row) -> dict[int, Heading]:
    return {c: h for c, text in list(row.own.items())[:MAX_COLUMNS] if (h := heading(text))}


def _asks_questions(row: Row, below: list[Row]) -> bool:
    """Whether it has loosely worded headings, as a form has, and the rows below do not."""

    def asking(row: Row) -> list[str]:
        return [text for text in list(row.own.values())[:MAX_COLUMNS] if column_role(text)]

    found = asking(row)
    if len(found) == 1:
        return (
            bool(re.search(r"(?i)[?？]$|your.*name|[您你]的", found[0]))
            and any(below)
            and not is_title(row.text)
        )
    alone = 0 if re.search("[?？]", row.text) else len(found)  # a form with no replies yet
    return len(found) > 2 * max((len(asking(each)) for each in below[:3]), default=alone)


def _is_sample(row: Row, top: list[Row]) -> bool:
    """Whether it is one of Name 1, Name 2 and so on, in a list made for a trial run."""
    return all(
        re.search(r"\d", row.cells[column])
        and sum(heading(each.cells.get(column, "")) == known for each in top) > 1
        for column, known in _headings(row).items()
        if known.sure
    )


def _looks_like_header(row: Row, below: list[Row]) -> bool:
    """Whether it has a likely heading, or a word above a column of numbers."""
    known = _headings(row)
    if heads_names(row):
        return False  # a sample
    if known and len(known) >= min(2, len(row.own)):
        return all(each.cells.get(c) != row.cells[c] for c in known for each in below[:1])
    for column, text in row.own.items():
        under = [each.cells.get(column, "") for each in below]
        # "Guest" is a heading above names, which all differ, but a value among Guest and Host.
        if column in known and known[column].role == "name":
            if column == min(row.own) or len({text, *under}) > len(under) > 2:
                return True
        elif (column in known and known[column].role == "table") or (
            under[1:]
            and all(map(is_number, under))
            and not re.search(r"(?i)\d|桌|table|vip", row.text)
        ):
            return True
    return False
