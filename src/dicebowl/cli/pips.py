"""Dice for the terminal. Ones and fours are red, as on Chinese dice."""

from collections.abc import Sequence

from rich.text import Text

from dicebowl.cli.output import plain_console

DIE_WIDTH = 9

_PIPS = {
    1: ("     ", "  o  ", "     "),
    2: ("    o", "     ", "o    "),
    3: ("    o", "  o  ", "o    "),
    4: ("o   o", "     ", "o   o"),
    5: ("o   o", "  o  ", "o   o"),
    6: ("o   o", "o   o", "o   o"),
}


def draw_dice(dice: Sequence[int | None], *, ascii: bool | None = None) -> Text:
    """Five lines of dice with pips. `None` keeps the place of a die that has not fallen yet.

    Unless `ascii` says, they are drawn in ASCII where the console needs it.
    """
    plain = plain_console() if ascii is None else ascii
    top, side, bottom, pip = (
        ("+-------+", "|", "+-------+", "o") if plain else ("╭───────╮", "│", "╰───────╯", "●")
    )
    lines = [Text() for _ in range(5)]
    for face in dice:
        if face is None:
            for line in lines:
                line.append(" " * DIE_WIDTH)
            continue
        lines[0].append(top)
        for line, pips in zip(lines[1:], _PIPS[face], strict=False):
            line.append(f"{side} ").append(pips.replace("o", pip), _style(face)).append(f" {side}")
        lines[-1].append(bottom)
    return Text("\n", no_wrap=True, overflow="crop").join(lines)


def digits(dice: Sequence[int], *, wild: int = 0, separator: str = " ") -> Text:
    """Dice on one line. The last `wild` are dimmed, as dice that do not matter."""
    return Text(separator, no_wrap=True).join(
        Text(str(face), _style(face) if index < len(dice) - wild else "dim")
        for index, face in enumerate(dice)
    )


def _style(face: int) -> str:
    return "bold red" if face in (1, 4) else "bold"
