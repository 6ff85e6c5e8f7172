"""A whole round's dice, falling one at a time in a column for each player."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

from dicebowl.cli.layout import bands
from dicebowl.cli.output import console
from dicebowl.cli.pauses import Pauses
from dicebowl.games.bobing.patterns import DICE
from dicebowl.games.throws import Dice

_SECONDS = 1.8
_WIDEST_NAME = 12


def let_fall(throws: Sequence[tuple[str, Dice | None]], pauses: Pauses) -> None:
    """Nothing is redrawn, so a pipe and any terminal get the same picture."""
    console().print()
    width = min(max(3, *(cell_len(name) for name, _ in throws)), _WIDEST_NAME) + 1
    for band in bands(throws, width):
        console().print(Text().join(_cell(Text(name, "bold"), width) for name, _ in band))
        for index in range(DICE):
            for _, dice in band:
                pauses.pause(_SECONDS / DICE / len(throws))
                die = _die(dice[index] if dice else None)
                console().print(_cell(die, width), end="", soft_wrap=True)
            console().print()
        console().print()


def _die(face: int | None) -> Text:
    if not face:
        return Text("x", "dim")
    return Text(f"[{face}]", "bold red" if face in (1, 4) else "bold")


def _cell(text: Text, width: int) -> Text:
    cell = Text().append_text(text)
    cell.truncate(width - 1, overflow="ellipsis")
    cell.align("center", width - 1)
    return cell.append(" ")
