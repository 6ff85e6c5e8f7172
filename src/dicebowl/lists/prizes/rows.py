"""From rows to kinds of prize. A row that holds anything gives a prize or a note."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import NamedTuple

from dicebowl.errors import Refusal
from dicebowl.games.bobing.tiers import TIERS, Tier
from dicebowl.games.common import MAX_TEXT
from dicebowl.lists.grid import Note, Row
from dicebowl.lists.prizes import cells
from dicebowl.lists.prizes.layout import Layout
from dicebowl.spelling import fold, plain, quoted
from dicebowl.text import _, explain


class ListedPrize(NamedTuple):
    row: int
    tier: Tier
    name: str | None
    number: int | None
    price: Decimal | None
    sheet: str | None = None


class Mistake(Note):
    """A row that must be mended or ticked out before the list can be used."""


def read_rows(
    rows: list[Row], layout: Layout, renamed: Mapping[str, Tier], ticks: Mapping[int, bool]
) -> Iterator[ListedPrize | Note]:
    columns = {meaning: c for c, meaning in sorted(layout.meanings.items(), reverse=True)}
    labels = [fold(row.cells.get(columns.get("tier", -1), "")) for row in rows]
    shifted = any(map(cells.TOP_PLACE.match, labels))
    if shifted:
        yield Note(
            _("The top prize was taken for the Zhuangyuan 状元, and the first for the next.")
        )
    tier: Tier | None = None
    heading_count = None
    for row in rows:
        if row is layout.header:
            continue
        texts = {meaning: row.cells[c] for meaning, c in columns.items() if c in row.cells}
        forced, label = ticks.get(row.number), texts.get("tier", "")
        if len(row.own) == 1 and _is_tier(row.text, renamed):
            label, texts = row.text, {}
        found = cells.read_tier_cell(label, renamed)
        if found and not (shifted and found.is_place):
            tier = found.tier
        elif found or cells.TOP_PLACE.match(fold(label)):
            tier = (*TIERS, None)[TIERS.index(found.tier) + 1 if found else 0]
        elif cells.is_total(label) or (forced and tier):
            pass
        elif label:
            tier = None  # the rows under an unknown tier do not belong to the one before
        if forced is False:
            continue
        in_label = cells.split_count(" " + found.rest)[1] if found else None
        if found and "name" not in columns:  # as in 状元：电饭煲
            texts["name"] = found.rest.strip(" :：-–—()（）")
        alone = len(row.own) == 1
        if found and alone and not _is_last_of_tier(row, rows, renamed):
            heading_count = in_label
            continue
        # A prize may be called "Total War", but a total has no price of one.
        is_prize = bool(found and "price" in texts)
        is_total = not is_prize and any(map(cells.is_total, row.own.values()))
        is_remark = alone and not found and ("name" not in texts or _has_counts(columns))
        if not tier or (
            not forced and (is_total or is_remark or row.struck & {columns.get("name")})
        ):
            yield Note(_("“{text}” was not taken for a prize.", text=quoted(row.text)), row.number)
            continue
        try:
            yield from _prize(row, tier, texts, in_label or heading_count)
        except Refusal as cause:
            yield Mistake(explain(cause), row.number)
        heading_count = None


def _has_counts(columns: Mapping[str, int]) -> bool:
    return "count" in columns or "total_count" in columns


def _is_tier(text: str, renamed: Mapping[str, Tier]) -> bool:
    return bool(cells.read_tier_cell(text, renamed) or cells.OTHER_AWARD.match(text))


def _is_last_of_tier(row: Row, rows: list[Row], renamed: Mapping[str, Tier]) -> bool:
    """If not, a tier alone on its row is a heading for the rows below."""
    below = rows[rows.index(row) + 1 :]
    return not below or any(_is_tier(text, renamed) for text in below[0].own.values())


def _prize(
    row: Row, tier: Tier, texts: Mapping[str, str], count: int | None
) -> Iterator[ListedPrize | Note]:
    name = plain(texts.get("name", ""))
    if typed := texts.get("count") or texts.get("total_count"):
        count = cells.read_count(typed)
    elif (split := cells.split_count(name))[1]:
        name, count = split
    if count == 0:
        yield Note(_("“{text}” was not taken for a prize.", text=quoted(row.text)), row.number)
        return
    price = cells.read_price(texts.get("price", ""))
    if "price" not in texts and count and (cost := cells.read_price(texts.get("cost", ""))):
        both = "count" in texts and "total_count" in texts
        price = cost / ((both and cells.read_count(texts["total_count"])) or count)
    if price is not None and abs(price - cells.to_cents(price)) > Decimal("1e-6"):
        text = _("The price was rounded to {price}.", price=cells.to_cents(price))
        yield Note(text, row.number)
    if len(name) > MAX_TEXT:
        yield Note(_("The name was cut to {most} characters.", most=MAX_TEXT), row.number)
    if row.hidden:
        yield Note(_("{name} is in a hidden row, and was kept.", name=quoted(name)), row.number)
    price = None if price is None else cells.to_cents(price)
    yield ListedPrize(row.number, tier, name[:MAX_TEXT].strip() or None, count, price)
