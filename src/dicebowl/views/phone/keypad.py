"""The keypad for real dice: its keys, and what it must know to go on with no network."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dicebowl.games import Game
from dicebowl.party.table import Table

_TURNS_AHEAD = 12

Steps = Sequence[Sequence[tuple[int, bool]]]
"""By a player's state, then by face: their next state, and whether they throw again."""


class Keys(NamedTuple):
    dice: int
    results: Mapping[str, str] = {}
    """The hands that can be entered without their faces: names by id."""
    captions: Mapping[int, str] = {}
    """By face."""
    steps: Steps = ()
    """Empty if every throw passes the turn."""


class KeypadState(NamedTuple):
    upcoming: list[int]
    """Who is due now and after that, if every throw passes the turn."""
    present: tuple[int, ...]
    needs_faces: bool
    undo_player: int | None
    """Whose throw an undo would take back. 0 if it would take back something else."""


def keypad_state(table: Table) -> KeypadState | None:
    if table.mode not in ("real", "own") or not table.game:
        return None
    last = table.undoable
    undo_player = last and (last.outcome.player if last.outcome else 0)
    game = table.game
    return KeypadState(_upcoming(game), game.order.present, game.in_playoff, undo_player)


def _upcoming(game: Game) -> list[int]:
    players: list[int] = []
    while game.turn and len(players) < _TURNS_AHEAD:
        players.append(game.turn)
        game = game.skip()
    return players
