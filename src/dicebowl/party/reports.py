"""A table as JSON. Scripts rely on these keys, so they are only ever added to."""

from typing import Any

from dicebowl.party.state import Party, Stage
from dicebowl.party.table import Table


def table_report(party: Party, table: Table, stage: Stage | None = None) -> dict[str, Any]:
    """The view of one table of a stage, by default the current one."""
    stage = stage or party.stage
    game = stage.game_at(table)
    own, by_player = game.report(party.name)
    players = [
        {"id": guest, "name": party.name(guest), "away": guest in game.order.away, **keys}
        for guest, keys in zip(game.order.players, by_player, strict=True)
    ]
    return {
        "version": table.version,
        "game": stage.rules.game,
        "stage": stage.number,
        "table": table.number,
        "mode": table.mode,
        "started": stage.phase in ("playing", "finished"),
        "paused": party.settings.paused,
        "finished": stage.over(table),
        "turn": stage.turn(table),
        "round": game.order.round,
        "throws": game.throws,
        "players": players,
        "last": _last_throw(table),
        "seal": stage.seal,
        "cut": stage.cut,
        "secret": stage.secret,
        **own,
    }


def _last_throw(table: Table) -> dict[str, Any] | None:
    move = table.last_throw
    if not move or not move.outcome:
        return None
    dice, result = move.outcome.throw
    return {"seq": move.seq, "id": move.outcome.player, "dice": dice, "result": result}
