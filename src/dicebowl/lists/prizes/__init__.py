"""Reading the prize list that an organiser already has."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from dicebowl.errors import Refusal
from dicebowl.games import BobingRules
from dicebowl.games.bobing.tiers import Tier
from dicebowl.lists.grid import Note, Sheet
from dicebowl.lists.preview import Grid, SheetChoices, make_grid
from dicebowl.lists.prizes import cells
from dicebowl.lists.prizes.layout import Layout, as_table, find_delimiter, find_layout
from dicebowl.lists.prizes.pool import for_one_table, stocked, tables_suggested
from dicebowl.lists.prizes.rows import ListedPrize, Mistake, read_rows
from dicebowl.lists.reading import find_sheets, naming_file, read_sheets, unread_sheets
from dicebowl.spelling import fold
from dicebowl.text.names import money, tier_name

__all__ = ["Counts", "PrizeList", "read_prizes", "stocked"]

MAX_ROWS = 1000
MAX_COLUMNS = 100

Counts = Literal["each", "total"]
"""Whether a list's counts are for each table, or for all."""


class PrizeList(NamedTuple):
    prizes: list[ListedPrize]  # for one table
    currency: str | None
    counts: Counts | None  # None if the host must be asked
    tables: int | None  # that share totals; None if the host must be asked
    likely_tables: int
    notes: list[Note]
    encoding: str | None
    sheets: list[str]
    grids: list[Grid]

    @property
    def is_clear(self) -> bool:
        return self.counts == "each" or bool(self.counts and self.tables)

    @property
    def mistakes(self) -> list[Note]:
        return [note for note in self.notes if isinstance(note, Mistake)]


def read_prizes(
    content: bytes,
    name: str,
    rules: BobingRules,
    *,
    encoding: str | None = None,
    sheets: Sequence[str] = (),
    counts: Counts | None = None,
    tables: int | None = None,
    sharing: int | None = None,
    spare: int = 0,
    choices: Mapping[str, SheetChoices] | None = None,
) -> PrizeList:
    """The prizes in a workbook or a text. `name` is only what messages call it.

    `rules` give the tiers' own names and usual counts. Totals are shared among `sharing` tables,
    or else those that the list speaks of, or else the party's `tables`; and among the `spare` sets
    too, if that comes out even.
    """
    every_sheet, encoding = read_sheets(content, name, encoding, find_delimiter)
    renamed = _own_tier_names(rules)
    prizes, layouts, grids, signs = list[ListedPrize](), list[Layout](), [], []
    with naming_file(name):
        chosen = find_sheets(every_sheet, sheets) if every_sheet else []
        chosen = chosen or sorted(every_sheet, key=lambda each: -_tiers_in(each, renamed))[:1]
        notes = [] if sheets else unread_sheets(every_sheet, chosen)
        _check_size(chosen)
    read = [sheet._replace(rows=as_table(sheet.rows, renamed)) for sheet in chosen]
    for sheet in read:
        set_by_host = (choices or {}).get(sheet.name or "", SheetChoices())
        layouts.append(layout := find_layout(sheet.rows, renamed, set_by_host))
        label = sheet.name if chosen[1:] else None
        for found in (*layout.notes, *read_rows(sheet.rows, layout, renamed, set_by_host.ticks)):
            if isinstance(found, Note):
                notes.append(type(found)(*found._replace(sheet=label)))
            else:
                prizes.append(found._replace(sheet=label))
        priced = [c for c in layout.meanings if layout.meanings[c] in ("price", "cost")]
        signs += [cells.currency_in(row.cells.get(c, "")) for row in sheet.rows for c in priced]

    likely = tables_suggested(prizes)
    counts = counts or _counts_said(layouts, likely, tables)
    tables = sharing or next((each.tables for each in layouts if each.tables), tables)
    sets = 1
    if counts == "total" and (tables := tables or _one_if_small(prizes)):
        sets = likely if likely == tables + spare else tables
    shared, count_notes = for_one_table(prizes, sets, rules)
    currency = next(filter(None, signs), None)
    for sheet, layout in zip(read, layouts, strict=True):
        own = [each for each in shared if each.sheet in (None, sheet.name)]
        ticked = {each.row: [_label(each, rules, currency)] for each in own}
        wrong = (n for n in notes + count_notes if isinstance(n, Mistake))
        ticked |= {n.row or 0: ["?"] for n in wrong if n.sheet in (None, sheet.name)}
        grids.append(make_grid(sheet, layout.header, layout.meanings, ticked))
    notes = sorted(notes + count_notes, key=lambda n: (not isinstance(n, Mistake), n.row or 0))
    names = [each.name for each in every_sheet if each.name]
    return PrizeList(shared, currency, counts, tables, likely, notes, encoding, names, grids)


def _own_tier_names(rules: BobingRules) -> dict[str, Tier]:
    return {
        fold(name): tier
        for tier, text in rules.tiers.items()
        for name in ([text] if isinstance(text, str) else text.values())
    }


def _tiers_in(sheet: Sheet, renamed: Mapping[str, Tier]) -> int:
    texts = [text for row in sheet.rows[:100] for text in list(row.own.values())[:8]]
    found = (cells.read_tier_cell(text, renamed) for text in texts)
    return -1 if sheet.hidden else len({each.tier for each in found if each})


def _check_size(sheets: list[Sheet]) -> None:
    rows = [row for sheet in sheets for row in sheet.rows]
    if len(rows) > MAX_ROWS or len({column for row in rows for column in row.cells}) > MAX_COLUMNS:
        raise Refusal(
            "A prize list may have {rows} rows and {columns} columns.",
            rows=MAX_ROWS,
            columns=MAX_COLUMNS,
        )


def _counts_said(layouts: list[Layout], likely: int, tables: int | None) -> Counts | None:
    meanings = {meaning for layout in layouts for meaning in layout.meanings.values()}
    if "total_count" in meanings and "count" not in meanings:
        return "total"
    if "total_count" in meanings or any(layout.said_each for layout in layouts):
        return "each"
    # A big table may have a double pool, but hardly a triple one.
    spoken_of = {tables, *(layout.tables for layout in layouts)}
    return None if likely > 2 or (likely == 2 and 2 in spoken_of) else "each"


def _one_if_small(prizes: list[ListedPrize]) -> int | None:
    return 1 if [each.number for each in prizes if each.tier == "zhuangyuan"] == [1] else None


def _label(prize: ListedPrize, rules: BobingRules, currency: str | None) -> str:
    price = "" if prize.price is None else money(prize.price, currency)
    parts = (tier_name(prize.tier, rules), f"{prize.name or ''} ×{prize.number}".strip(), price)
    return " · ".join(filter(None, parts))
