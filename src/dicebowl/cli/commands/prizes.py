"""`dicebowl prizes`: one table's pool and what to buy, from a prize list."""

import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dicebowl.cli.list_files import Encoding, ListFile, Sheets, read_list_file, show_notes
from dicebowl.cli.options import Json, read_count, read_rules
from dicebowl.cli.output import console, print_json
from dicebowl.errors import Refusal
from dicebowl.files import write_new
from dicebowl.games import BobingRules
from dicebowl.games.bobing.prizes import as_number
from dicebowl.party.seating import MAX_GUESTS
from dicebowl.rulesets import to_toml
from dicebowl.spelling import fold, plain, quoted, read_number
from dicebowl.text import _
from dicebowl.text.names import item_name

if TYPE_CHECKING:
    from dicebowl.lists.prizes import Counts, PrizeList
    from dicebowl.views.setup.shopping import ShoppingView


def register(app: typer.Typer) -> None:
    app.command(help=_("Read a prize list, and say what to buy."))(prizes)


def prizes(
    file: ListFile,
    source: Annotated[
        str,
        typer.Option(
            "--rules", metavar="RULES", help=_("A shipped set's name, or a rule file's path.")
        ),
    ] = "bobing",
    tables: Annotated[
        str | None, typer.Option(metavar="N", help=_("How many tables: one unless told."))
    ] = None,
    spare: Annotated[str, typer.Option(metavar="N", help=_("Whole sets to buy as spares."))] = "0",
    counts: Annotated[
        str | None,
        typer.Option(
            metavar="each|total", help=_("Whether the counts are for each table, or for all.")
        ),
    ] = None,
    encoding: Encoding = None,
    sheet: Sheets = None,
    out: Annotated[
        str | None, typer.Option(metavar="FILE", help=_("Write a rule file with these prizes."))
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help=_("Replace the file if it exists."))
    ] = False,
    json: Json = False,
) -> None:
    from dicebowl.lists.prizes import read_prizes, stocked
    from dicebowl.lists.reading import naming_file
    from dicebowl.views.setup.shopping import shopping_view

    rules = read_rules(source)
    if not isinstance(rules, BobingRules):
        raise Refusal("Only Bobing has prize tiers. Give --rules a Bobing rule set.")
    number = None if tables is None else read_count("--tables", tables, 1, MAX_GUESTS)
    spares = read_count("--spare", spare, 0, MAX_GUESTS)
    reader = partial(
        read_prizes,
        read_list_file(file),
        file,
        rules,
        encoding=encoding,
        sheets=sheet or (),
        spare=spares,
    )
    read = reader(counts=_read_counts(counts), tables=number, sharing=number if counts else None)
    with naming_file(file):
        if not read.is_clear:
            meant, number = _ask(
                read, number, may_ask=not json and file != "-" and sys.stdin.isatty()
            )
            read = reader(counts=meant, sharing=number)
        if read.mistakes:
            raise Refusal("Row {row}: {note}", row=read.mistakes[0].row, note=read.mistakes[0].text)
        rules = stocked(rules, read.prizes, read.currency)
    if out is not None:
        write_new(Path(out), to_toml(rules).encode(), replace=force)
    shopping = shopping_view(rules, (number or 1) + spares)
    if json:
        items = [
            {
                "tier": item.tier,
                "name": item_name(item),
                "count": item.stocked,
                "value": None if item.price is None else as_number(item.price),
            }
            for kinds in rules.items.values()
            for item in kinds
            if item.stocked
        ]
        bought = {"tables": number or 1, "spare": spares, "currency": rules.currency}
        print_json({"pool": rules.pool, "items": items, "cost": as_number(shopping.cost)} | bought)
    else:
        _show(shopping, number or 1, spares, out)
    show_notes(read.notes, json=json)


def _read_counts(text: str | None) -> "Counts | None":
    if text is not None and fold(text) not in ("each", "total"):
        raise Refusal("--counts takes each or total, not “{text}”.", text=quoted(text))
    return None if text is None else "each" if fold(text) == "each" else "total"


def _ask(read: "PrizeList", tables: int | None, *, may_ask: bool) -> "tuple[Counts, int | None]":
    from dicebowl.cli.questions import Quit, ask_with_default, choose

    if not may_ask and read.counts:
        raise Refusal("The counts are totals. Say how many tables share them, with --tables.")
    if not may_ask:
        raise Refusal(
            "The counts may be totals for {tables} tables. If so, add --counts total --tables "
            "{tables}. If they are for each table, add --counts each.",
            tables=read.likely_tables,
        )
    choices = [(_("Totals for all tables"), ""), (_("For each table"), "")]
    as_count = partial(read_number, least=1, most=MAX_GUESTS)
    try:
        if not read.counts and choose(_("The counts in this list are"), choices):
            return "each", tables
        question = _("Number of tables")
        return "total", tables or read.tables or ask_with_default(
            question, read.likely_tables, as_count
        )
    except Quit:
        raise KeyboardInterrupt from None


def _show(shopping: "ShoppingView", tables: int, spare: int, out: str | None) -> None:
    from dicebowl.cli.reports import page

    page.say(_("Tables: {tables}. Spare sets: {spare}.", tables=tables, spare=spare), "bold")
    console().print()
    columns = 5 if shopping.totals else 3
    headings = (_("Prize"), _("Each table"), _("To buy"), _("Price"), _("Cost"))
    rows = [(f"{row.tier}  {row.name}", *row[2:])[:columns] for row in shopping.rows]
    totals = [(label, "", "", "", amount) for label, amount in shopping.totals.items()]
    page.table(headings[:columns], rows, totals)
    if out is not None:
        saved = _("Saved as {file}. Give it to dicebowl play, or to a party.", file=plain(out))
        page.remark(saved, "green")
