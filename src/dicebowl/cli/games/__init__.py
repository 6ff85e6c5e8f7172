"""What differs by game in the terminal. This is where each game's own modules are picked."""

from importlib import import_module
from typing import Any, Protocol, cast

from dicebowl.cli.games.beetle.display import BeetleDisplay
from dicebowl.cli.games.bobing.display import BobingDisplay
from dicebowl.cli.games.display import Display
from dicebowl.games import Rules

DISPLAYS: dict[str, Display[Any, Any, Any]] = {"bobing": BobingDisplay(), "beetle": BeetleDisplay()}


class Reports(Protocol):
    """A module, for a game that has odds. Its functions take that game's own results."""

    def show_odds(self, rules: Any, odds: Any, names: list[str], /) -> None: ...
    def show_simulation(self, rules: Any, result: Any, names: list[str], /) -> None: ...
    def show_plan(self, plan: Any, /) -> None: ...
    def odds_keys(self, odds: Any, /) -> dict[str, Any]: ...
    def simulation_keys(self, result: Any, /) -> dict[str, Any]: ...
    def plan_keys(self, plan: Any, /) -> dict[str, Any]: ...


def display_for(rules: Rules) -> Display[Any, Any, Any]:
    return DISPLAYS[rules.game]


def reports_for(rules: Rules) -> Reports:
    """Imported only when asked for, since it loads NumPy."""
    return cast(Reports, import_module(f"{__name__}.{rules.game}.reports"))
