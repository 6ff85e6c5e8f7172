"""Checking what a caller asks for."""

from numbers import Integral

from dicebowl.errors import Problem, Refusal
from dicebowl.games import Rules, begin
from dicebowl.games.order import MAX_PLAYERS
from dicebowl.spelling import quoted


def whole(name: str, value: int, least: int, most: int) -> int:
    if not _within(value, Integral, least, most):
        details = {"text": quoted(value), "least": least, "most": most}
        raise _about(
            name, Refusal("“{text}” is not a whole number from {least} to {most}.", **details)
        )
    return int(value)


def number(name: str, value: float, least: float, most: float) -> float:
    if not _within(value, (Integral, float), least, most):
        details = {"text": quoted(value), "least": least, "most": most}
        raise _about(name, Refusal("“{text}” is not a number from {least} to {most}.", **details))
    return value if isinstance(value, float) else int(value)


def seats(rules: Rules, players: int | None) -> int:
    """The size of the table, whatever its pool."""
    return rules.usual_players if players is None else whole("players", players, 1, MAX_PLAYERS)


def table(rules: Rules, players: int | None) -> int:
    """The size of a table at which the referee would start this game."""
    count = seats(rules, players)
    begin(rules, range(count))
    return count


def pace(seconds_per_throw: float | None, usual: float) -> float:
    if seconds_per_throw is None:
        return usual
    return number("seconds_per_throw", seconds_per_throw, 0.1, 3600)


def _within(value: float, kind: type | tuple[type, ...], least: float, most: float) -> bool:
    return isinstance(value, kind) and not isinstance(value, bool) and least <= value <= most


def _about(name: str, cause: Problem) -> Refusal:
    return Refusal("{place}: {cause}", place=name, cause=cause)
