"""Bobing 博饼 and Beetle: party dice games. docs/python.md describes this API."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "1.0.0"

if TYPE_CHECKING:
    from dicebowl.api import judge, play
    from dicebowl.errors import Refusal
    from dicebowl.games import Beetle, BeetleRules, Bobing, BobingRules, begin
    from dicebowl.games.throws import VOID, Throw
    from dicebowl.odds import odds as exact_odds
    from dicebowl.odds import plan, simulate
    from dicebowl.rulesets import load_rules, revise, to_toml

__all__ = [
    "VOID",
    "Beetle",
    "BeetleRules",
    "Bobing",
    "BobingRules",
    "Refusal",
    "Throw",
    "begin",
    "exact_odds",
    "judge",
    "load_rules",
    "plan",
    "play",
    "revise",
    "simulate",
    "to_toml",
]

# Searched in order on first use, so that only the odds load NumPy.
_HOMES = ("errors", "games.throws", "games", "rulesets", "api", "odds")


def __getattr__(name: str) -> Any:
    own_name = "odds" if name == "exact_odds" else name
    for home in _HOMES if name in __all__ else ():
        if hasattr(module := import_module(f"dicebowl.{home}"), own_name):
            return getattr(module, own_name)
    raise AttributeError(f"module 'dicebowl' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
