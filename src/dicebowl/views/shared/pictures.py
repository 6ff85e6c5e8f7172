"""Pictures of dice and creatures, as markup for a view."""

from functools import lru_cache
from typing import Any

from markupsafe import Markup

from dicebowl.games import BeetleRules, Rules
from dicebowl.games.beetle.rules import Drawing
from dicebowl.games.throws import Dice
from dicebowl.party.moves import Move
from dicebowl.views.rendering import macro, render
from dicebowl.views.shared.bowl import bowl
from dicebowl.views.shared.caching import MAX_SEATS, cached_fragment
from dicebowl.views.shared.drawings import emblem_id


def compact(template: str, /, **values: Any) -> Markup:
    """Without the template's line breaks and indents, so keep each tag on one line."""
    return Markup("".join(map(str.strip, render(f"{template}.html", **values).split("\n"))))


def dice(faces: Dice | None) -> Markup:
    """Fours first, then like beside like, as people sort them to read a hand."""
    return _dice(tuple(sorted(faces or (), key=lambda face: (face != 4, face))))


@lru_cache(512)
def _dice(faces: Dice) -> Markup:
    return _art("dice", faces)


@cached_fragment(MAX_SEATS)
def beetle(rules: BeetleRules, drawing: Drawing, colour: int, added: str | None) -> Markup:
    return _art("beetle", rules, drawing, colour, added)


def throw(rules: Rules, move: Move | None) -> Markup:
    """Where the dice fell: in the Bobing bowl, or for a lone die in a tray."""
    tray = rules.dice_per_throw == 1
    if not move or not move.outcome:
        return bowl((), 0, tray=tray)
    fell = move.outcome.throw
    return bowl(fell.dice or (), move.seq, void=fell.void, tray=tray)


def tumbling(rules: Rules) -> Markup:
    """The dice in the air. A style sheet hides their faces."""
    return bowl((1,) * rules.dice_per_throw, 0, tray=rules.dice_per_throw == 1)


def diagram(rules: BeetleRules) -> Markup:
    """The creature in outline, with the number that draws each part."""
    return _art("beetle_diagram", rules)


def emblem(rules: Rules) -> Markup:
    """The moon, or a theme's own ornament."""
    return _art("ornament", emblem_id(rules)) if isinstance(rules, BeetleRules) else _art("moon")


def lantern() -> Markup:
    return _art("lantern")


def crown() -> Markup:
    return _art("crown")


def _art(name: str, *arguments: object) -> Markup:
    return macro("art/macros.html", name)(*arguments)
