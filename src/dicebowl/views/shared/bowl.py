"""The dice where they fell, as SVG that points into art/sprite.html.

It is new at every throw, and as a template it took a twentieth of a full hall's CPU.
"""

from markupsafe import Markup, escape

from dicebowl.games.throws import Dice
from dicebowl.text import _

# Six places each, far enough from one another and the rim for a die at any angle.
_SCATTERS = (
    ("-7 -3", "-31 35", "48 9", "33 -44", "19 48", "-38 -35"),
    ("10 5", "-43 13", "-16 -36", "29 -46", "-12 52", "46 30"),
    ("42 -16", "-28 -37", "-23 47", "41 36", "-54 7", "-4 2"),
    ("2 1", "-35 -40", "10 48", "34 -34", "-35 40", "46 11"),
    ("-11 4", "-47 -24", "44 -31", "41 34", "-9 54", "-3 -52"),
    ("-22 -34", "-21 49", "26 24", "-46 7", "26 -44", "54 -10"),
)
_STRAY = '<g transform="translate(90 87)"><use class="stray" href="#a-cube"/></g>'


def bowl(faces: Dice, seed: int, *, void: bool = False, tray: bool = False) -> Markup:
    """The same `seed` gives the same scatter on every screen. A lone die falls in a `tray`."""
    inside = _STRAY if void else _dice(faces, seed) if faces else ""
    return Markup(
        '<svg class="bowl" viewBox="-110 -110 220 220" role="img" '
        f'aria-label="{escape(_label(faces, void, tray))}">'
        f'<use href="#a-{"tray" if tray else "bowl"}"/>{inside}</svg>'
    )


def _label(faces: Dice, void: bool, tray: bool) -> str:
    shown = ", ".join(map(str, faces))
    if void:
        return _("Void") if tray else _("A die is out of the bowl")
    if tray:
        return shown or _("No throw yet")
    return _("In the bowl: {faces}", faces=shown) if faces else _("An empty bowl")


def _dice(faces: Dice, seed: int) -> str:
    dice = []
    for index, face in enumerate(faces):
        at = _SCATTERS[seed % len(_SCATTERS)][index]
        place = "scale(2.2)translate(5)" if len(faces) == 1 else f"translate({at})"
        dice.append(
            f'<g transform="{place}rotate({(seed + 3) * (index + 1) * 53 % 90})">'
            f'<use href="#a-die{face}"/><use href="#a-cube"/></g>'
        )
    return f'<g transform="rotate({seed * 137 % 360})"><g class="roll">{"".join(dice)}</g></g>'
