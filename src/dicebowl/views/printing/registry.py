"""What each game and each kind of evening adds to the printed sheets."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from dicebowl.games import Rules
from dicebowl.party.results import Results
from dicebowl.party.settings import Settings
from dicebowl.views.printing import accounts, beetle, bobing, drive
from dicebowl.views.printing.common import Kind, Section


class GameSheets(NamedTuple):
    winners: Callable[[Results], Iterable[Section]]
    """For the hand-out sheet."""
    kinds: Callable[[], dict[str, Kind]] = dict
    """The sheets that only this game has."""
    earlier_kinds: Callable[[], dict[str, Kind]] = dict
    """Those that are needed before all the usual ones."""
    later_kinds: Callable[[], dict[str, Kind]] = dict
    diagram: Callable[[Any], str] = lambda rules: ""
    """For the rule sheet."""


GAMES = {
    "bobing": GameSheets(bobing.winners, bobing.kinds, accounts.before, accounts.after),
    "beetle": GameSheets(beetle.winners, beetle.kinds, diagram=beetle.diagram),
}
EVENING_RULES: dict[str, Callable[[Settings, Rules], list[str]]] = {"drive": drive.paragraphs}
