"""Choosing columns by what they hold, when no heading says."""

import math
import re
from collections.abc import Callable

from dicebowl.lists.grid import Row
from dicebowl.lists.guests.cell_kinds import (
    is_blank,
    is_chinese_name,
    is_group,
    is_number,
    is_person,
    read_table,
    share,
)
from dicebowl.lists.guests.column_roles import column_role
from dicebowl.lists.guests.replies import is_reply
from dicebowl.lists.guests.several_names import split_names
from dicebowl.spelling import HAN


def meanings_by_content(
    columns: dict[int, list[str]], known: dict[int, str], header: Row | None
) -> dict[int, str]:
    """`known` are the meanings that headings gave."""

    def mostly(test: Callable[[str], object], among: list[int]) -> list[int]:
        return [c for c in among if share(test, columns[c]) > 0.5]

    if len(columns) == 1:
        return dict.fromkeys(columns, "name")
    free = [c for c in columns if not (header and column_role(header.own.get(c, "")))]
    replies = mostly(lambda text: is_reply(text) and not is_number(text), free)
    free = [c for c in free if c not in replies]
    words = mostly(
        lambda text: not (is_number(text) or read_table(text) or re.fullmatch(r"\S+@\S+", text)),
        free,
    )
    tables = [c for c in known if known[c] == "table"] or mostly(read_table, free)
    tables += [c for c in free if c not in words and _counts_tables(columns[c])]
    groups = [c for c in known if known[c] == "group"] or mostly(is_group, words)
    people = [c for c in words if c not in groups] or words
    if not people:
        return known
    best = max(people, key=lambda c: round(_name_score(columns[c]), 1))
    least = _name_score(columns[best]) * 0.7
    people = [c for c in people if _name_score(columns[c]) >= least]
    whole = mostly(lambda text: is_chinese_name(text.replace(" ", "")), people)
    if best not in whole:
        whole = mostly(lambda text: " " in text and text.istitle(), people)
    if best in whole:
        names = dict.fromkeys(whole, "name")
    elif tables and tables[0] < best and len(set(columns[tables[0]])) == len(columns[tables[0]]):
        names = dict.fromkeys(people, "name")  # a row for each table
    elif len(people) > 2 and not header and mostly(str.istitle, people) == people:
        names = dict.fromkeys(people, "name")
    elif people == [best, best + 1] and not mostly(re.compile(f"[ 0-9{HAN}]").search, people):
        names = {best: "first", best + 1: "last"}
    else:
        names = {best: "name"}
    groups += [c for c in words if len(set(columns[c])) * 1.5 <= len(columns[c])]
    meanings = dict(known)
    for meaning, found in (
        ("reply", replies if not header else []),
        ("group", groups),
        ("table", tables),
    ):
        meanings |= dict.fromkeys([c for c in found if c not in names][:1], meaning)
    return meanings | names


def looks_like_names(title: str, cells: list[str]) -> bool:
    """Whether a column that is not read as guests deserves a note."""
    cells = [
        cell for cell in cells[:200] if not (is_blank(cell) or is_reply(cell) or is_number(cell))
    ]
    known = column_role(title)
    if not cells or (known and known.role in ("name", "first", "last", "alias")):
        return bool(cells)
    people = [
        cell
        for cell in cells
        if any(map(is_person, split_names(cell[:200]))) and not is_group(cell)
    ]
    if known and known.role != "contact":  # under Notes or City, only whole names count
        people = [cell for cell in people if " " in cell or (len(cell) > 2 and not cell.isascii())]
    varied = len(set(people)) * 3 > len(people) or bool(known and known.role == "contact")
    return varied and len(people) * 2 >= len(cells)


def _name_score(texts: list[str]) -> float:
    """How much a column looks like names: they differ, and are not codes such as E001."""
    differ = len(set(texts[:200])) / len(texts[:200])
    codes = share(re.compile(r"\d").search, texts)
    return (
        differ * (1 - codes / 2) * (1 + share(is_chinese_name, texts)) * math.pow(len(texts), 0.1)
    )


def _counts_tables(texts: list[str]) -> bool:
    """Table numbers repeat and have few gaps, unlike running numbers and ages."""
    numbers = [number for text in texts if (number := read_table(text, bare=True))]
    if len(numbers) * 2 <= len(texts):
        return False
    return len(set(numbers)) * 1.2 < len(numbers) and max(numbers) <= len(set(numbers)) * 2 + 3
