"""Bar charts in the terminal."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.table import Table
from rich.text import Text

from dicebowl.cli.output import plain_console

_LONGEST_BAR = 40
_LONGEST_LABEL = 18


class Bar(NamedTuple):
    label: str
    size: float
    figure: str
    note: str = ""


def bar_chart(bars: Sequence[Bar], width: int, *, numbered: bool = False) -> Table:
    """Bars start from zero, and the longest fills the room that the words leave."""
    labels, figures, notes = (
        max(cell_len(getattr(bar, column)) for bar in bars)
        for column in ("label", "figure", "note")
    )
    labels = min(labels, _LONGEST_LABEL)
    room = max(min(width - labels - figures - notes - 6, _LONGEST_BAR), 4)
    longest = max(bar.size for bar in bars) or 1
    chart = Table.grid(padding=(0, 2))
    chart.add_column(justify="right" if numbered else "left", max_width=labels, overflow="fold")
    chart.add_column(justify="right", overflow="fold")
    chart.add_column(overflow="fold")
    for bar in bars:
        drawn = Text.assemble((_drawn(bar.size / longest * room), "red"))
        if bar.note:
            drawn.append(f"  {bar.note}", "bold")
        chart.add_row(bar.label, bar.figure, drawn)
    return chart


def _drawn(cells: float) -> str:
    if plain_console():
        return "#" * round(cells)
    full, eighths = divmod(round(cells * 8), 8)
    return "█" * full + " ▏▎▍▌▋▊▉"[eighths].strip()
