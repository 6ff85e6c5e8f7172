"""A drawing, piece by piece. It is all ASCII, so any console can show it.

A file in `pictures/` is named for a theme's `drawing`. Its `art` has the picture on the left, and
on the right a mark for the piece that each character belongs to.
"""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rich.text import Text

from dicebowl.games import BeetleRules

WIDTH = 19
_FOLDER = Path(__file__).parent / "pictures"
_NEW = "bold yellow"


class Picture(NamedTuple):
    art: str = ""
    pieces: Mapping[str, str] = {}
    """By part, a mark for each of its pieces."""
    colours: Mapping[str, str] = {}
    """By part."""
    comes_with: Mapping[str, str] = {}
    """A part that the rules do not have is drawn together with this one."""

    def draw(self, now: Mapping[str, int], before: Mapping[str, int]) -> list[Text]:
        """From how many of each part are drawn. What was not there `before` stands out."""
        possible, old = self._styles(dict.fromkeys(now, WIDTH)), self._styles(before)
        styles = {mark: style if mark in old else _NEW for mark, style in self._styles(now).items()}
        lines = []
        for row in self.art.splitlines():
            picture, marks = row[:WIDTH], row[WIDTH + 1 :].ljust(WIDTH)
            if possible.keys() & marks:
                cells = zip(picture, marks, strict=True)
                parts = ((each, styles[mark]) if mark in styles else " " for each, mark in cells)
                lines.append(Text.assemble(*parts, no_wrap=True))
        return lines

    def _styles(self, parts: Mapping[str, int]) -> dict[str, str]:
        """By the mark of each piece that is drawn."""
        extra = {part: WIDTH for part, main in self.comes_with.items() if parts.get(main)}
        return {
            mark: self.colours.get(part, "")
            for part, count in {**extra, **parts}.items()
            for mark in self.pieces.get(part, "")[:count]
        }


def picture_for(rules: BeetleRules) -> Picture:
    """An empty one if the theme has none, so that every part is listed as a counter."""
    return _load(rules.theme.drawing if rules.theme else "beetle")


@cache
def _load(name: str | None) -> Picture:
    path = _FOLDER / f"{name}.toml"
    return Picture(**tomllib.loads(path.read_text("utf-8"))) if path.exists() else Picture()
