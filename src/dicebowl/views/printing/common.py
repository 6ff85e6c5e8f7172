"""What the sheets share: which tables to print, and the lines of a hand-out sheet."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from dicebowl.errors import Missing
from dicebowl.party.results import Line
from dicebowl.party.state import Party, Stage
from dicebowl.party.table import Table
from dicebowl.text.names import listing, table_name

BATCH = 60
"""Tables printed at a time, since a browser's print preview fails on thousands of pages."""


class PrintOptions(NamedTuple):
    address: str | None
    """Where guests reach the server, if they can."""
    table: int | None = None
    batch: int = 1
    blank: bool = False


class Kind(NamedTuple):
    title: str
    purpose: str
    build: Callable[[Party, PrintOptions], object]


class Receipt(NamedTuple):
    """One line to sign."""

    name: str
    about: str
    prizes: Sequence[str]
    worth: float = 0


class Section(NamedTuple):
    title: str
    notes: Sequence[str]
    receipts: Sequence[Receipt]
    total: float = 0
    """Left out where it is not known, or would only repeat a line."""


def chosen_tables(stage: Stage, options: PrintOptions) -> list[Table]:
    if options.table is not None:
        return [stage.table(options.table)]
    start = (options.batch - 1) * BATCH
    if not 0 <= start < max(len(stage.tables), 1):
        raise Missing("This party has no such sheet to print.")
    return list(stage.tables.values())[start : start + BATCH]


def batches(stage: Stage, options: PrintOptions) -> list[tuple[int, int, bool]]:
    """If there are several: each one's first and last table, and whether it is the chosen one."""
    numbers = list(stage.tables)
    starts = range(0, len(numbers), BATCH) if len(numbers) > BATCH and not options.table else ()
    return [(numbers[n], numbers[: n + BATCH][-1], n // BATCH + 1 == options.batch) for n in starts]


def whereabouts(line: Line) -> str:
    return listing(each for each in (line.table and table_name(line.table), line.group) if each)
