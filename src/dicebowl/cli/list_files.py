"""What the commands that read a guest list or a prize list share."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dicebowl.cli.output import console, warn
from dicebowl.files import ENCODINGS, read_bytes
from dicebowl.text import _
from dicebowl.text.names import listing

if TYPE_CHECKING:
    from dicebowl.lists.grid import Note

ListFile = Annotated[
    str,
    typer.Argument(
        metavar="FILE", help=_("A workbook, CSV or text file, or - for standard input.")
    ),
]
Encoding = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", help=_("The encoding of a text file: {known}.", known=listing(ENCODINGS))
    ),
]
Sheets = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME", help=_("A sheet to read. Repeat it to read several.")),
]


def read_list_file(file: str) -> bytes:
    from dicebowl.lists.grid import MAX_FILE

    return sys.stdin.buffer.read(MAX_FILE + 1) if file == "-" else read_bytes(Path(file), MAX_FILE)


def show_notes(notes: "list[Note]", *, json: bool) -> None:
    for note in notes:
        text = note.placed()
        if note.choice:
            flag = "--" + note.choice.replace("_", "-")
            text = _("{note} To choose, use {flag}.", note=text, flag=flag)
        if json:
            warn(text)
        else:
            console().print(text, style="yellow", soft_wrap=True)
