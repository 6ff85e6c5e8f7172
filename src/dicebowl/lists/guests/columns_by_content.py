"""Choosing columns by what they hold, when no heading says."""

import math
import re
from collections.abc import Callable
from typing import NamedTuple

from dicebowl.lists.grid import HAN, MAX_FILE, Row
from dicebowl.lists.guests.cell_kinds import is_chinese_name, is_group, is_number, read_table
from dicebowl.lists.guests.headings import heading

EVERY_COLUMN = range(MAX_FILE)


class Block(NamedTuple):
    """The columns of one list. A sheet made for printing may have several side by side."""

    names: tuple[int, ...]  # the given name before the surname
    table: int | None = None
    group: int | None = None
    span: range = EVERY_COLUMN


def guess_blocks(columns: dict[int, list[str]], header: Row | None) -> list[Block]:
    def mostly(test: Callable[[str], object], among: list[int]) -> list[int]:
        return [c for c in among if _share(test, columns[c]) > 0.5]

    if len(columns) == 1:
        return [Block((*columns,))]
    roles = {
        c: h.role for c, text in (header.own if header else {}).items() if (h := heading(text))
    }
    free = [c for c in columns if c not in roles]
    words = mostly(lambda text: not (is_number(text) or read_table(text) or "@" in text[1:]), free)
    tables = [c for c in columns if roles.get(c) == "table"] or mostly(read_table, free)
    tables += [c for c in free if c not in words and _counts_tables(columns[c])]
    groups = [c for c in columns if roles.get(c) == "group"] or mostly(is_group, words)
    people = [c for c in words if c not in groups] or words
    if not people:
        return []
    best = max(people, key=lambda c: round(_name_score(columns[c]), 1))
    least = _name_score(columns[best]) * 0.7
    people = [c for c in people if _name_score(columns[c]) >= least]
    whole = mostly(lambda text: is_chinese_name(text.replace(" ", "")), people)
    if best not in whole:
        whole = mostly(lambda text: " " in text and text.istitle(), people)
    names: list[tuple[int, ...]]
    if best in whole:
        names = [(c,) for c in whole]
    elif tables and tables[0] < best and len(set(columns[tables[0]])) == len(columns[tables[0]]):
        names = [(c,) for c in people]  # a row for each table
    elif len(people) > 2 and not header and mostly(str.istitle, people) == people:
        names = [(c,) for c in people]
    elif people == [best, best + 1] and not mostly(re.compile(f"[ 0-9{HAN}]").search, people):
        names = [(best, best + 1)]
    else:
        names = [(best,)]
    used = [c for each in names for c in each]
    groups += [c for c in words if c not in used and len(set(columns[c])) * 1.5 <= len(columns[c])]
    table, group = (next((c for c in each if c not in used), None) for each in (tables, groups))
    spans = [range(c, c + 1) for c in used] if names[1:] else [EVERY_COLUMN]
    return [Block(each, table, group, span) for each, span in zip(names, spans, strict=True)]


def _share(test: Callable[[str], object], texts: list[str]) -> float:
    return sum(map(bool, map(test, texts[:200]))) / len(texts[:200])


def _name_score(texts: list[str]) -> float:
    """How much a column looks like names: they differ, and are not codes such as E001."""
    differ = len(set(texts[:200])) / len(texts[:200])
    codes = _share(re.compile(r"\d").search, texts)
    return (
        differ * (1 - codes / 2) * (1 + _share(is_chinese_name, texts)) * math.pow(len(texts), 0.1)
    )


def _counts_tables(texts: list[str]) -> bool:
    """Table numbers repeat and have few gaps, unlike running numbers and ages."""
    numbers = [number for text in texts if (number := read_table(text, bare=True))]
    if len(numbers) * 2 <= len(texts):
        return False
    return len(set(numbers)) * 1.2 < len(numbers) and max(numbers) <= len(set(numbers)) * 2 + 3
