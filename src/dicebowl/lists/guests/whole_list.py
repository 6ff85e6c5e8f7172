"""Steps that need the whole list: numbering tables, cutting long groups, finding namesakes."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from dicebowl.lists.grid import Note
from dicebowl.lists.guests.cell_kinds import read_table
from dicebowl.lists.guests.names import is_table_heading
from dicebowl.lists.guests.rows import Found
from dicebowl.party.seating import Listed
from dicebowl.spelling import MAX_NAME, fold, plain, quoted
from dicebowl.text import _, ngettext

MAX_DETAILS = 20
MAX_DETAIL = 200


def finish(guests: list[Found]) -> tuple[list[Listed], list[Note]]:
    tables, table_notes = _number_tables(guests)
    groups, group_notes = _shorten_groups(guests)
    listed = [
        Listed(each.name, table, group, _shortened(each.details))
        for each, table, group in zip(guests, tables, groups, strict=True)
    ]
    return listed, [*table_notes, *group_notes, *_namesakes(guests)]


def _shortened(details: tuple[tuple[str, str], ...]) -> tuple[tuple[str, str], ...]:
    return tuple(
        (heading.replace("\n", " ")[:MAX_NAME], text.replace("\n", " ")[:MAX_DETAIL])
        for heading, text in details[:MAX_DETAILS]
    )


def _number_tables(guests: list[Found]) -> tuple[list[int | None], list[Note]]:
    """Each guest's table. Those that have names, such as 主桌, take the numbers after the rest."""
    typed = [fold(each.table or "") for each in guests]
    sizes = Counter(filter(None, typed))
    numbers = {text: number for text in sizes if (number := read_table(text, bare=True))}
    numbered, last = bool(numbers), max(numbers.values(), default=0)
    notes = []
    for each, text in zip(guests, typed, strict=True):
        if not text or text in numbers:
            continue
        # In a column of numbers, a word that occurs once is probably a mistake, not a table.
        if re.match(r"[^\W\d]", text) and (
            sizes[text] > 1 or not numbered or is_table_heading(text)
        ):
            numbers[text] = last = last + 1
            note = _(
                "The table “{name}” is table {number} here.", name=quoted(each.table), number=last
            )
        else:
            note = _(
                "“{text}” is not a table number, so {name} is seated at random.",
                text=quoted(each.table),
                name=each.name,
            )
        notes.append(Note(note, each.row, sheet=each.sheet))
    if numbers and (n := typed.count("")):
        note = ngettext(
            "{n} guest has no table in the list, and is seated at random.",
            "{n} guests have no table in the list, and are seated at random.",
            n,
        )
        notes.append(Note(note))
    return [numbers.get(text) for text in typed], notes


def _shorten_groups(guests: list[Found]) -> tuple[list[str | None], list[Note]]:
    """Each guest's group. Its name has the same limit as a guest's."""
    names: dict[str | None, str | None] = {None: None}
    notes = []
    for each in guests:
        if each.group in names:
            continue
        whole = plain(each.group or "")
        names[each.group] = short = whole[:MAX_NAME].rstrip() or None
        if len(whole) > MAX_NAME:
            note = _(
                "A group's name may have {most} characters, so this one was cut to “{group}”.",
                most=MAX_NAME,
                group=short,
            )
            notes.append(Note(note, each.row, sheet=each.sheet))
    return [names[each.group] for each in guests], notes


def _namesakes(guests: list[Found]) -> Iterator[Note]:
    by_name = defaultdict(list)
    for each in guests:
        by_name[fold(each.name)].append(each)
    for first, *others in by_name.values():
        if others:
            text = _(
                "{name} is listed {n} times, first in row {row}. All are kept.",
                name=first.name,
                n=len(others) + 1,
                row=first.row,
            )
            yield Note(text, others[0].row, sheet=others[0].sheet)
