"""What the drawings of all games share."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import TypeVar

from rich import box
from rich.cells import cell_len
from rich.columns import Columns
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from dicebowl.cli.output import console, plain_console
from dicebowl.games.order import MAX_PLAYERS
from dicebowl.text import _

T = TypeVar("T")

_PAGE = 72
_NUMBERS = {str(seat + 1) for seat in range(MAX_PLAYERS)}


def page_width() -> int:
    """Headings and frames stay near the width of six dice, however wide the window."""
    return min(console().width, _PAGE)


def frame() -> box.Box:
    return box.ASCII if plain_console() else box.ROUNDED


def ruled_table() -> Table:
    lines = box.Box("    \n    \n -- \n    \n    \n    \n    \n    \n", ascii=True)
    return Table(
        box=lines if plain_console() else box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        collapse_padding=True,
    )


def bands(items: Sequence[T], width: int) -> list[Sequence[T]]:
    """Share things `width` wide evenly among as few rows as the window allows."""
    rows = ceil(len(items) / max(1, console().width // width))
    size = ceil(len(items) / rows)
    return [items[start : start + size] for start in range(0, len(items), size)]


def write_lines(lines: Iterable[str]) -> None:
    """For thousands of lines, over which Rich would take too long."""
    width, fitted = console().width, []
    for line in lines:
        # No character is wider than its bytes, and they are quicker to count.
        if len(line.encode()) <= width or cell_len(line) <= width:
            fitted.append(f"{line}\n")
        else:
            indent = len(line) - len(line.lstrip())
            parts = Text(line.lstrip()).wrap(console(), max(1, width - indent))
            fitted += [f"{' ' * indent}{part}\n" for part in parts]
    print(end="".join(fitted), flush=True)


def heading(title: str, style: str = "bold yellow") -> None:
    rule = Rule(Text(title, style), characters="-" if plain_console() else "─", style="red")
    console().print()
    console().print(rule, width=page_width())


def print_prizes(prizes: Iterable[str]) -> None:
    cells = [Text(each, "yellow") for each in prizes]
    console().print(Columns(cells, padding=(0, 3)), width=page_width())


def shown_name(name: str) -> str:
    """A player with no name is stored under a number."""
    return _("Player {number}", number=name) if name in _NUMBERS else name
