"""A prize list's header, and the meaning of each column."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from typing import NamedTuple

from dicebowl.errors import Refusal
from dicebowl.games.bobing.tiers import Tier
from dicebowl.lists.grid import Note, Row, letter
from dicebowl.lists.preview import SheetChoices
from dicebowl.lists.prizes import cells
from dicebowl.lists.text_files import DELIMITERS, WHOLE_LINE
from dicebowl.spelling import fold
from dicebowl.text import _

MEANINGS = ("tier", "name", "count", "total_count", "price", "cost", "unused")
"""`total_count` is for all tables, and `cost` is a count times a price."""

_ALL = r"[总總合全共]|所有|[采採][购購]|\d ?桌|\btotal|\ball\b|overall|to buy|\d tables"
_EACH = r"每桌|[单單]桌|(?<!\d)[一1/]桌|(?:per|each|one|\b1|/) ?table\b"
_COUNT = (
    r"[数數]量|[份个個件总總][数數]|名[额額]|人[数數]|[采採][购購][数數量]|^[数數]$|"
    r"\b(?:qty|quantity|count|how many|pcs|pieces|units|number|no\. of|to buy)\b"
)
# The first that fits. Each is tried on a heading in lower case.
_HEADINGS = [
    (
        "unused",
        r"[序编編][号號]|^(?:no\.?|#|id)$|[备備][注註]|\b(?:notes?|remarks?|link|code)\b|[链連][接結]|^[总總]?桌[数數]$",
    ),
    (
        "price",
        r"[单單] ?[价價]|unit (?:price|cost|value)|(?:price|cost|value|"
        r"worth),? \(?(?:each|per (?!table))|^each",
    ),
    ("count", _COUNT),
    (
        "cost",
        r"小[计計]|[总總]金?[价價额額]|合[计計]|total|(?:cost|price) per table|"
        r"每桌.*[额額价價费費]",
    ),
    ("price", r"[价價][格值钱錢位]|[售定估市进進][价價]|\b(?:price|value|worth)\b"),
    ("amount", r"金[额額]|[费費]用|[预預]算|成本|\b(?:cost|amount|budget)\b"),
    ("count", rf"{_EACH}|\d ?桌|(?:\d|all) tables"),
    (
        "tier",
        r"[奖獎][项項级級别別等次]|等[级級]|[级級][别別]|名次|\b(?:tier|level|rank|place|category)\b",
    ),
    ("name", r"[奖獎礼禮物商产產][品物]|品[名项項]|\b(?:items?|gifts?|products?|prize name)\b"),
    ("words", r"名[称稱]|[内內]容|彩[头頭]|\b(?:prizes?|award|name|description|what)\b"),
]


class Layout(NamedTuple):
    header: Row | None
    meanings: dict[int, str]
    said_each: bool
    """Whether a heading or the title says that the counts are for one table."""
    tables: int | None
    """How many tables a heading or the title speaks of."""
    notes: list[Note]


def find_delimiter(lines: list[str]) -> str:
    lines = [re.sub(r'"[^"]*"', "", line) for line in lines]
    for line in lines[:15]:
        for delimiter in (*DELIMITERS, "  ", " "):
            if len({_heading(cell) for cell in line.split(delimiter)} - {None}) > 1:
                return delimiter
    counts = {d: sum(d in line for line in lines) for d in "\t,;|"}
    delimiter = max(counts, key=counts.__getitem__)
    typed = sum(bool(re.match(r"[^\t,;|]{2,20}[:：]", line)) for line in lines)
    return delimiter if counts[delimiter] * 2 > len(lines) > typed * 2 else WHOLE_LINE


def as_table(rows: list[Row], renamed: Mapping[str, Tier]) -> list[Row]:
    """Lines of text are cut into columns, and a table with a column for each tier is turned."""
    if all(len(row.own) == 1 for row in rows):
        return [_cut_line(row, renamed) for row in rows]
    for at, row in enumerate(rows[:10]):
        found = (cells.read_tier_cell(text, renamed) for text in row.own.values())
        if len({each.tier for each in found if each}) > 2:
            turned = defaultdict[int, dict[int, str]](dict)
            for column, below in enumerate(rows[at:]):
                for number, text in below.cells.items():
                    turned[number + 1][column] = text
            return [Row(number, turned[number]) for number in sorted(turned)]
    return rows


def find_layout(rows: list[Row], renamed: Mapping[str, Tier], choices: SheetChoices) -> Layout:
    def has_tier(text: str) -> object:
        return cells.read_tier_cell(text, renamed)

    first = next((at for at, row in enumerate(rows) if any(map(has_tier, row.own.values()))), 15)
    top = rows[: min(first, 40)]
    headed = [row for row in top if len({_heading(text) for text in row.own.values()} - {None}) > 1]
    header = headed[-1] if headed else None
    columns = defaultdict(list)
    for row in rows[first:] if header is None else rows[rows.index(header) + 1 :]:
        for column, text in (
            row.own.items() if not any(map(cells.is_total, row.own.values())) else ()
        ):
            columns[column].append(text)
    meanings = _by_heading(header, columns) if header else {}
    tiers = Counter({c: len({*map(has_tier, columns[c])} - {None}) for c in columns})
    for column, found in tiers.most_common(1):
        # Tiers that stand alone on their rows may be headings within the column of names.
        alone = [len(row.own) == 1 for row in rows if has_tier(row.own.get(column, ""))]
        if found and not (all(alone) and len(columns[column]) >= 2 * len(alone)):
            meanings[column] = "tier"
    guessed = _by_content(columns, meanings, header.cells if header else {})
    notes = []
    if {"count", "price"} & set(guessed.values()) and not choices.meanings:
        text = _(
            "No heading says what column {used} holds. Check the counts and prices.",
            used=", ".join(map(letter, sorted(guessed))),
        )
        notes.append(Note(text))
    chosen = {c: meaning for c, meaning in choices.meanings.items() if meaning in MEANINGS}
    # A meaning that the host gives to one column is taken from another.
    meanings = {c: m for c, m in (guessed | meanings).items() if m not in chosen.values()} | chosen
    titles = header.cells if header else {}
    counting = [titles.get(c, "") for c in meanings if meanings[c] in ("count", "total_count")]
    above = [row.text for row in top if row is not header]
    tables = re.search(
        r"(\d{1,4}) ?(?:桌|tables)|桌[数數]\D{0,2}(\d{1,4})", fold(" ".join(counting + above))
    )
    said_each = "count" in chosen.values() or any(
        re.search(_EACH, fold(t)) for t in counting + above
    )
    return Layout(
        header, meanings, said_each, int(tables[1] or tables[2]) if tables else None, notes
    )


def _heading(text: str) -> str | None:
    text = re.sub(r"(?<=[^ -~]) (?=[^ -~])", "", fold(text[:80]).replace("\n", " ").strip('"'))
    meaning = next((meaning for meaning, words in _HEADINGS if re.search(words, text)), None)
    if meaning == "count" and re.search(_ALL, text) and not re.search(_EACH, text):
        return "total_count"
    return meaning if len(text) <= 40 else None


def _by_heading(header: Row, columns: Mapping[int, list[str]]) -> dict[int, str]:
    found = {c: m for c, text in header.own.items() if c in columns and (m := _heading(text))}
    for c in [c for c in found if found[c] == "amount"]:
        if not {"count", "total_count"} & set(found.values()) and "amount" in fold(header.cells[c]):
            found[c] = "count"
        else:  # Beside a price, or a dearer column, 金额 is the row's cost.
            found[c] = "cost" if "price" in found.values() else "price"
    meanings: dict[int, str] = {}
    for c, meaning in sorted(
        found.items(), key=lambda each: not re.search(_EACH, fold(header.cells[each[0]]))
    ):
        if meaning not in ("tier", "words"):
            meanings[c] = "unused" if meaning in meanings.values() else meaning
    return meanings


def _by_content(
    columns: Mapping[int, list[str]], known: Mapping[int, str], titles: Mapping[int, str]
) -> dict[int, str]:
    def mostly(read: Callable[[str], object], column: int) -> bool:
        return sum(_reads(read, text) for text in columns[column]) * 2 > len(columns[column])

    free = [c for c in sorted(columns) if c not in known]
    numbers = [c for c in free if mostly(cells.read_price, c) or mostly(cells.read_count, c)]
    words = [c for c in free if c not in numbers]
    words.sort(key=lambda c: (_heading(titles.get(c, "")) != "words", -len(set(columns[c]))))
    found = {words[0]: "name"} if words and "name" not in known.values() else {}
    numbers = [c for c in numbers if columns[c] != [str(n + 1) for n in range(len(columns[c]))]]
    if not {"count", "total_count"} & set(known.values()):
        # Counts rise from the first tier to the last, and prices fall.
        whole = [c for c in numbers if all(_reads(cells.read_count, t) for t in columns[c])]
        whole.sort(key=lambda c: cells.read_count(columns[c][0]))
        found |= dict.fromkeys(whole[:1], "count")
    if not titles:
        found |= dict.fromkeys([c for c in numbers if c not in found][:1], "price")
    return found


def _reads(read: Callable[[str], object], text: str) -> bool:
    try:
        return read(text) is not None
    except Refusal:
        return False


def _cut_line(row: Row, renamed: Mapping[str, Tier]) -> Row:
    """`一秀：牙膏 32份 8.5元` as a tier, a name, a count and a price."""
    text = row.text[:200]
    found = cells.read_tier_cell(text, renamed)
    rest = found.rest if found else text
    price = cells.PRICE_IN_TEXT.search(rest)
    name = rest.replace(price[0], " ") if price else rest
    count = re.search(
        rf"(?i)(?:(?<![a-z])x|[×*]) ?\d+|\d+ ?(?:[{cells.UNITS}]|pcs)|(?<!\S)\d+(?!\S)", name
    )
    if not (found or price or count) or cells.is_total(text):
        return row
    name = name.replace(count[0], " ", 1) if count else name
    name = re.sub(r"[(（][\s,，]*[)）]|[单單][价價]|\beach\b", "", name).strip(" :：,，;；-–—@)）")
    tier = text.removesuffix(rest).strip() if found else ""
    parts = (tier, " ".join(name.split()), count[0] if count else "", price[0] if price else "")
    return Row(row.number, {column: part for column, part in enumerate(parts) if part})
