"""What differs by game in the terminal: a package named for the game, imported when needed.

Each has `display.py` with a `DISPLAY`, and `reports.py` if the game has odds.
"""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol, cast

if TYPE_CHECKING:
    from dicebowl.cli.games.display import Display


class Reports(Protocol):
    """A module. Its functions take that game's own results."""

    def show_odds(self, rules: Any, odds: Any, names: list[str], /) -> None: ...
    def show_simulation(self, rules: Any, result: Any, names: list[str], /) -> None: ...
    def show_plan(self, plan: Any, /) -> None: ...
    def odds_keys(self, odds: Any, /) -> dict[str, Any]: ...
    def simulation_keys(self, result: Any, /) -> dict[str, Any]: ...
    def plan_keys(self, plan: Any, /) -> dict[str, Any]: ...


@cache
def display_for(game: str) -> "Display[Any, Any, Any]":
    return cast("Display[Any, Any, Any]", import_module(f"{__name__}.{game}.display").DISPLAY)


def reports_for(game: str) -> Reports:
    return cast(Reports, import_module(f"{__name__}.{game}.reports"))
