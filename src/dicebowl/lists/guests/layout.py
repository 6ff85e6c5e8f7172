"""A sheet's header, the meaning of each column, and which columns belong to one person."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from dicebowl.errors import Refusal
from dicebowl.lists.grid import MAX_CELLS, MAX_COLUMNS, Note, Row, letter, too_many
from dicebowl.lists.guests.cell_kinds import is_remark, is_title
from dicebowl.lists.guests.column_roles import column_role
from dicebowl.lists.guests.columns_by_content import looks_like_names, meanings_by_content
from dicebowl.lists.guests.columns_by_heading import NAME_MEANINGS, meanings_by_heading
from dicebowl.lists.guests.header_row import find_header, heads_names, heads_tables
from dicebowl.lists.guests.names import is_table_heading
from dicebowl.lists.preview import SheetChoices
from dicebowl.lists.reading import find_column
from dicebowl.spelling import fold, quoted
from dicebowl.text import _

MEANINGS = (*NAME_MEANINGS, "table", "group", "reply", "detail", "unused")
Flag = Literal["name_column", "table_column", "group_column"]


class Person(NamedTuple):
    """The columns that describe one person in each row."""

    names: tuple[int, ...]  # the given name before the surname
    others: Mapping[int, str]  # the meanings of the other columns that apply
    companion: bool  # comes with the row's first person, so the cell is often empty


class Layout(NamedTuple):
    header: Row | None
    meanings: dict[int, str]
    people: list[Person]
    notes: list[Note]


def find_layout(rows: list[Row], flags: Mapping[Flag, str], choices: SheetChoices) -> Layout:
    header = find_header(rows, flags.values())
    if header and choices.ticks.get(header.number):
        header = None
    body = [row for row in rows if not header or row.number > header.number]
    columns = _columns(body)
    guessed, notes = _guess(header, columns)
    meanings, names = _with_flags(guessed, flags, header, rows)
    meanings |= {c: meaning for c, meaning in choices.meanings.items() if meaning in MEANINGS}
    names = names or list(_name_columns(meanings))
    if len(names) * len(body) > MAX_CELLS // 2:
        raise too_many("cells")
    if [*_name_columns(guessed)] != names or "name_column" in flags:
        notes = [note for note in notes if not note.choice]
    for c, cells in columns.items():
        title = header.cells.get(c, "") if header else ""
        unused = {guessed[c], meanings[c]} <= {"detail", "unused"}
        if unused and looks_like_names(title, cells):
            text = _(
                "Column {letter}, “{label}”, looks like names, but they were not taken for guests.",
                letter=letter(c),
                label=quoted(title or cells[0]),
            )
            notes.append(Note(text, choice="name_column", column=c))
    return Layout(header, meanings, list(_people(names, meanings, header)), notes)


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


def _guess(header: Row | None, columns: dict[int, list[str]]) -> tuple[dict[int, str], list[Note]]:
    meanings, notes = {}, []
    if header and heads_tables(header):
        meanings = {
            c: "name"
            for c, cells in columns.items()
            if not all(cell.isdecimal() or is_table_heading(cell) for cell in cells)
        }
    elif header:
        meanings = meanings_by_heading(header, columns)
        if not heads_names(header) and len(meanings) < 2:
            text = _("“{text}” was taken for the header.", text=quoted(header.text))
            notes.append(Note(text, header.number))
    if not any(_name_columns(meanings)):
        meanings = meanings_by_content(columns, meanings, header)
        if len(columns) > 1:
            used = ", ".join(letter(c) for names in _name_columns(meanings) for c in names)
            text = _(
                "No heading says where the names are. They were taken from column {used}.",
                used=used,
            )
            notes.append(Note(text, choice="name_column"))
    for c, cells in columns.items():
        counts_rows = cells[:20] == [str(n + 1) for n in range(len(cells[:20]))]
        meanings.setdefault(c, "unused" if counts_rows else "detail")
    return meanings, notes


def _with_flags(
    guessed: dict[int, str], flags: Mapping[Flag, str], header: Row | None, rows: list[Row]
) -> tuple[dict[int, str], list[tuple[int, ...]]]:
    meanings, names = dict(guessed), []
    for flag, text in flags.items():
        meaning = flag.removesuffix("_column")
        replaced = NAME_MEANINGS if meaning == "name" else (meaning,)
        meanings |= {c: "detail" for c in meanings if meanings[c] in replaced}
        if meaning == "name":
            is_heading = header and fold(text) in map(fold, header.cells.values())
            people = [[text]] if is_heading else [p.split("+", 2) for p in re.split("[,，]", text)]
            names = [tuple(find_column(part, header, rows) for part in each) for each in people]
            meanings |= {c: "name" for each in names for c in each}
        elif fold(text) != "none":
            meanings[find_column(text, header, rows)] = meaning
    return meanings, names


def _name_columns(meanings: Mapping[int, str]) -> Iterator[tuple[int, ...]]:
    """Each person's. Given names and surnames pair off in order, or else with their neighbours."""
    waiting = sorted(c for c in meanings if meanings[c] in NAME_MEANINGS)
    whole, first, last = ([c for c in waiting if meanings[c] == each] for each in NAME_MEANINGS)
    if len(first) == len(last):
        yield from sorted([*zip(whole), *zip(first, last, strict=True)], key=min)
        return
    while waiting:
        pair = {meanings[c]: c for c in waiting[:2]}
        names = (pair["first"], pair["last"]) if set(pair) == {"first", "last"} else (waiting[0],)
        yield names
        del waiting[: len(names)]


def _people(
    names: list[tuple[int, ...]], meanings: Mapping[int, str], header: Row | None
) -> Iterator[Person]:
    """A sheet made for printing may have several lists side by side, under repeated headings."""
    if not names:
        return
    titles = header.cells if header else {}
    others = {c: meaning for c, meaning in sorted(meanings.items()) if meaning not in NAME_MEANINGS}
    firsts = [min(each) for each in names]
    starts = [c for c in firsts if c in titles and titles[c] == titles.get(firsts[0])][1:]
    before = firsts[0] - min(titles, default=0)
    if all(titles.get(start - before) == titles[min(titles)] for start in starts):
        starts = [start - before for start in starts]
    once = {m for m in ("table", "group", "reply") if [*others.values()].count(m) == 1}
    for each, first in zip(names, firsts, strict=True):
        start = max((c for c in starts if c <= first), default=0)
        stop = min((c for c in starts if c > first), default=max(meanings) + 1)
        applying = {c: m for c, m in others.items() if start <= c < stop or m in once}
        known = column_role(titles.get(first, ""))
        follows = any(start <= c < first for c in firsts)
        yield Person(each, applying, bool(known and (follows or known.companion) and firsts[1:]))
