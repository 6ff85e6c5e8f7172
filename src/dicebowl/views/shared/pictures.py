"""Dice and beetles, drawn once and remembered."""

from functools import lru_cache
from typing import Any

from markupsafe import Markup

from dicebowl.games import BeetleRules
from dicebowl.games.beetle.rules import Drawing
from dicebowl.games.throws import Dice
from dicebowl.views.rendering import render
from dicebowl.views.shared.caching import MANY, remembered


def compact(template: str, /, **values: Any) -> Markup:
    """Without the template's line breaks and indents, so keep each tag on one line."""
    return Markup("".join(map(str.strip, render(f"{template}.html", **values).split("\n"))))


def dice(faces: Dice | None) -> Markup:
    """Fours first, then like beside like, as people sort them to read a hand."""
    return _dice(tuple(sorted(faces or (), key=lambda face: (face != 4, face))))


@lru_cache(512)
def _dice(faces: Dice) -> Markup:
    return compact("drawing/dice", faces=faces)


@remembered(MANY)
def beetle(rules: BeetleRules, drawing: Drawing, colour: int, added: str | None) -> Markup:
    return compact("drawing/beetle", rules=rules, drawing=drawing, colour=colour, added=added)
