"""The keypad for real dice: its keys, and what it must know to go on with no network."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dicebowl.games import Game
from dicebowl.party.moves import Move
from dicebowl.party.state import Party
from dicebowl.party.table import Table
from dicebowl.views.shared.undo import undo_label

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


class Undo(NamedTuple):
    words: str
    player: int
    """With a bowl each, a player may take back their own throw."""


class KeypadState(NamedTuple):
    upcoming: list[int]
    """Who is due now and after that, if every throw passes the turn."""
    present: tuple[int, ...]
    needs_faces: bool
    undo: Undo | None
    links_revoked: int


def keypad_state(party: Party, table: Table) -> KeypadState | None:
    if table.mode not in ("real", "own"):
        return None
    game = party.stage.game_at(table)
    return KeypadState(
        upcoming=_upcoming(game) if party.stage.turn(table) else [],
        present=game.order.in_turn_order,
        needs_faces=game.in_playoff or bool(game.order.start),
        undo=_undo(party, table),
        links_revoked=party.revoked.get(table.number, 0),
    )


def _undo(party: Party, table: Table) -> Undo | None:
    words, act = undo_label(party, table), table.last_act
    throw = act.outcome if isinstance(act, Move) else None
    return Undo(words, throw.player if throw else 0) if words else None


def _upcoming(game: Game) -> list[int]:
    players: list[int] = []
    while game.turn and len(players) < _TURNS_AHEAD:
        players.append(game.turn)
        game = game.skip()
    return players
