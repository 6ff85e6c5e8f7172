"""`dicebowl export`: the results of a game or party, as a file."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from dicebowl.cli.options import Force, Json, complete_codes
from dicebowl.cli.output import console, print_json
from dicebowl.cli.progress import progress_bar
from dicebowl.errors import Refusal
from dicebowl.files import write_new
from dicebowl.spelling import fold, plain
from dicebowl.text import _


def register(app: typer.Typer) -> None:
    app.command(help=_("Save the results of a game or party as a file."))(export)


def export(
    id: Annotated[
        str,
        typer.Argument(
            metavar="ID",
            help=_("Its code, as `dicebowl history` lists it."),
            autocompletion=complete_codes,
        ),
    ],
    out: Annotated[
        str, typer.Option(metavar="FILE", help=_("The file to write: .xlsx, .csv or .json."))
    ],
    force: Force = False,
    json: Json = False,
) -> None:
    from dicebowl.commands.parties import read_code
    from dicebowl.export import FORMATS, formats
    from dicebowl.store import Store
    from dicebowl.store.database import damaged

    path, code = Path(out), read_code(id)
    if (format := fold(path.suffix).lstrip(".")) not in FORMATS:
        raise Refusal("End the name {file} with .xlsx, .csv or .json.", file=plain(out))
    with closing(Store(for_reading=True)) as store:
        records, details = store.records(code), store.guest_details(code)
    try:
        with progress_bar(plain(path.name), 100) as advance:
            content = formats.export(code, records, format, advance, details)
    except Refusal as error:
        raise damaged(store.path) from error
    write_new(path, content, replace=force)
    if json:
        print_json({"id": code, "file": out, "format": format})
    else:
        console().print(_("Saved {file}.", file=plain(out)), soft_wrap=True)
