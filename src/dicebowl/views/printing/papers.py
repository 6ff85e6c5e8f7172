"""What a party can print, and which part of it is asked for."""

from typing import NamedTuple

from dicebowl.errors import Missing
from dicebowl.party.state import Party, Stage
from dicebowl.party.table import Table
from dicebowl.text import _

BATCH = 60
"""Tables printed at a time, since a browser's print preview fails on thousands of pages."""


class Paper(NamedTuple):
    title: str
    purpose: str


class Order(NamedTuple):
    name: str
    root: str
    address: str | None
    """Where guests reach the server, if they can."""
    table: int | None = None
    batch: int = 1
    blank: bool = False


class Run(NamedTuple):
    """The tables to print now."""

    tables: list[Table]
    batches: list[tuple[int, int]]
    """The first and last table of every batch."""


def papers(party: Party) -> dict[str, Paper]:
    """By the last part of their address, in the order that an evening needs them."""
    offered = {
        "rules": Paper(_("Rule sheet"), _("Your rules on one page. Print a copy for each table.")),
        "cards": Paper(
            _("Table cards"), _("Each table's number, with a QR code that seats guests there.")
        ),
        "seating": Paper(
            _("Seating plan"), _("For the door: who sits where, by table and by name.")
        ),
        "tally": Paper(
            _("Tally sheets"),
            _("One for each table, to play without phones. It carries on from any game under way."),
        ),
        "score-cards": Paper(
            _("Score cards"), _("One for each player, with a box to draw in for every round.")
        ),
        "hand-out": Paper(
            _("Prize hand-out sheet"), _("For afterwards: who won what, with a space to sign.")
        ),
    }
    del offered["score-cards" if party.stage.rules.game == "bobing" else "tally"]
    return offered


def run(stage: Stage, order: Order) -> Run:
    if order.table is not None:
        return Run([stage.table(order.table)], [])
    tables = list(stage.tables.values())
    batches = [tables[start : start + BATCH] for start in range(0, len(tables), BATCH)] or [[]]
    if not 1 <= order.batch <= len(batches):
        raise Missing("This party has no such sheet to print.")
    spans = [(each[0].number, each[-1].number) for each in batches if each]
    return Run(batches[order.batch - 1], spans)
