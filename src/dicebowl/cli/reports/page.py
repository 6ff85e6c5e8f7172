"""What every report is made of: paragraphs, headings, tables and figures."""

import re
from collections.abc import Iterable, Sequence
from math import ceil

from rich import box
from rich.cells import cell_len
from rich.table import Table

from dicebowl.cli.charts import Bar, bar_chart
from dicebowl.cli.output import console, plain_console

_PAGE = 88
# A line may break after any Chinese character, but never before closing punctuation.
_WORD = re.compile(r"（?(?:[\u3400-\u9fff]|[^\s\u3400-\u9fff（]+)[，。；：、）]*\s*|\S\s*")


def width() -> int:
    return min(console().width, _PAGE)


def say(text: str, style: str = "") -> None:
    """A paragraph. When piped it stays on one line, for whatever reads it to wrap or search."""
    lines = [""]
    for word in _WORD.findall(text) if console().is_terminal else [text]:
        if lines[-1] and cell_len(lines[-1] + word.rstrip()) > width():
            lines.append("")
        lines[-1] += word
    console().print("\n".join(map(str.rstrip, lines)), style=style, soft_wrap=True)


def heading(text: str) -> None:
    console().print()
    say(text, "bold")


def remark(text: str, style: str = "dim") -> None:
    console().print()
    say(text, style)


def chart(bars: Sequence[Bar], *, numbered: bool = False) -> None:
    console().print(bar_chart(bars, width(), numbered=numbered), width=width())


def table(
    headings: Sequence[str], rows: Iterable[Sequence[str]], totals: Iterable[Sequence[str]] = ()
) -> None:
    """Names in the first column, and figures in the rest."""
    rule = box.Box("    \n    \n -- \n    \n -- \n -- \n    \n    \n", ascii=True)
    grid = Table(
        box=rule if plain_console() else box.HORIZONTALS,
        show_edge=False,
        pad_edge=False,
        collapse_padding=True,
        header_style="",
    )
    for index, text in enumerate(headings):
        grid.add_column(text, justify="right" if index else "left", overflow="fold")
    for row in rows:
        grid.add_row(*row)
    grid.add_section()
    for row in totals:
        grid.add_row(*row)
    console().print(grid, width=width())


def plus_minus() -> str:
    return "+/-" if plain_console() else "±"


def percent(chance: float, stderr: float = 0, *, places: int = 1) -> str:
    """Nothing that could go either way is rounded to a certainty.

    >>> [percent(chance) for chance in (0, 1e-9, 0.00489, 0.5, 0.99999, 1)]
    ['0%', '<0.01%', '0.49%', '50.0%', '>99.99%', '100%']
    """
    doubt = min(chance, 1 - chance)
    if doubt < 1e-12:
        return f"{abs(chance):.0%}"
    if doubt < 1e-4:
        return "<0.01%" if chance < 0.5 else ">99.99%"
    places = max(places, 2 if doubt < 0.01 or 0 < stderr < 0.001 else 1)
    shown = f"{chance:.{places}%}"
    return f"{shown} {plus_minus()}{error(100 * stderr, places)}" if stderr else shown


def error(stderr: float, places: int) -> str:
    """Rounded up, so that an estimate never looks exact."""
    return f"{ceil(stderr * 10**places) / 10**places:,.{places}f}"


def minutes(value: float) -> str:
    """Rounded up, since it follows the word "within".

    >>> minutes(54.0), minutes(81.25), minutes(2.45), minutes(1)
    ('54', '82', '2.5', '1.0')
    """
    return f"{ceil(value - 1e-9):,}" if value > 9.9 else f"{ceil(value * 10 - 1e-9) / 10:.1f}"
