"""What was bought, and where it went."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import NamedTuple

from dicebowl.games import BobingRules
from dicebowl.party.results.tables import TableResult, Won, added, podium_items, table_result
from dicebowl.party.state import Party, Stage


class Entry(NamedTuple):
    """One kind of prize. `bought` is the sum of the next three."""

    prize: Won
    """One of them."""
    bought: int
    handed_out: int = 0
    left: int = 0
    not_recorded: int = 0
    unnamed: int = 0
    """Of those handed out: the ones known only from what a paper table had left over."""


class Totals(NamedTuple):
    """In money. A prize with no price counts as nothing."""

    bought: Decimal
    handed_out: Decimal
    left: Decimal
    not_recorded: Decimal


class Account(NamedTuple):
    """One table of one stage. The spare sets have no `table`, nor has a final still to come."""

    table: TableResult | None
    entries: list[Entry]

    @property
    def totals(self) -> Totals:
        return totals(self.entries)


class Accounts(NamedTuple):
    currency: str | None
    budget: Decimal | None
    tables: int
    """Those of the first game with prizes."""
    spare_sets: int
    """Sets bought for that game that no table has."""
    by_table: list[Account]
    by_item: list[Entry]
    """Its `bought` is the purchase list."""

    @property
    def totals(self) -> Totals:
        return totals(self.by_item)

    @property
    def unspent(self) -> Decimal | None:
        """Below zero if the budget is overspent."""
        return None if self.budget is None else self.budget - self.totals.bought


def accounts(party: Party) -> Accounts | None:
    """Of the whole party, with its finals and later games. None if it has no prizes."""
    stages = [stage for stage in party.stages if isinstance(stage.rules, BobingRules)]
    # A later game that has only been seated has used no prizes yet.
    stages = [s for s in stages if s.started_at or s.game == stages[0].game or not s.open_to_all]
    if not stages or not isinstance(rules := stages[0].rules, BobingRules):
        return None
    settings, first = party.settings, _results(stages[0])
    tables = [result for stage in stages for result in _results(stage) if result.stocked]
    by_table = [Account(result, list(_entries(result))) for result in tables]
    spare = max((settings.planned_tables or len(first)) + settings.spare_sets - len(first), 0)
    if spare:
        sets = [(won._replace(number=1), won.number * spare) for won in first[0].stocked]
        by_table.append(Account(None, [Entry(one, n, left=n) for one, n in sets]))
    planned = [
        Entry(Won(rules, item, 1, item.kind + 1), 1, left=1)
        for item in podium_items(settings.final_prizes)
    ]
    if planned and not any(stage.evening.places for stage in stages):
        by_table.append(Account(None, planned))
    budget = None if settings.budget is None else Decimal(str(settings.budget))
    by_item = _by_item(entry for account in by_table for entry in account.entries)
    return Accounts(rules.currency, budget, len(first), spare, by_table, by_item)


def totals(entries: Iterable[Entry]) -> Totals:
    worths = [[entry.prize.item.worth(n) for n in entry[1:5]] for entry in entries]
    return Totals(*(added(row[column] for row in worths) for column in range(4)))


def _results(stage: Stage) -> list[TableResult]:
    return [table_result(stage, table) for table in stage.tables.values()]


def _entries(result: TableResult) -> Iterator[Entry]:
    unheld = {(won.tier, won.item.kind): won.number for won in result.left}
    counted = iter(result.tally.left or ())
    for won in result.stocked:
        rest, one = unheld.get((won.tier, won.item.kind), 0), won._replace(number=1)
        named, chased = won.number - rest, won.tier == "zhuangyuan"
        if not result.on_paper or not result.stage.started_at or (chased and result.game.finished):
            yield Entry(one, won.number, named, left=rest)
        elif chased or result.tally.left is None:
            yield Entry(one, won.number, named, not_recorded=rest)
        else:
            left = min(next(counted), rest)
            yield Entry(one, won.number, won.number - left, left, unnamed=rest - left)


def _by_item(entries: Iterable[Entry]) -> list[Entry]:
    sums: dict[object, Entry] = {}
    for entry in entries:
        item = entry.prize.item
        key = (entry.prize.place, item.tier, item.kind, str(item.name), item.price)
        before = sums.get(key, Entry(entry.prize, 0))
        sums[key] = Entry(entry.prize, *map(sum, zip(before[1:], entry[1:], strict=True)))
    return sorted(sums.values(), key=lambda entry: not entry.prize.final)
