"""A table as JSON. Scripts rely on these keys, so they are only ever added to."""

from typing import Any

from dicebowl.games import Beetle, Bobing, BobingRules, Game
from dicebowl.games.bobing.tiers import TIERS
from dicebowl.party.state import Party, Stage
from dicebowl.party.table import Table


def table_report(party: Party, table: Table, stage: Stage | None = None) -> dict[str, Any]:
    """The view of one table of a stage, by default the current one."""
    stage = stage or party.stage
    game = table.game
    guests = game.order.players if game else table.seats
    away = game.order.away if game else ()
    players: list[dict[str, Any]] = [
        {"id": guest, "name": party.name(guest), "away": guest in away} for guest in guests
    ]
    report = {
        "version": table.version,
        "game": stage.rules.game,
        "stage": stage.number,
        "table": table.number,
        "mode": table.mode,
        "started": stage.phase in ("playing", "finished"),
        "paused": party.settings.paused,
        "finished": stage.over(table),
        "turn": stage.turn(table),
        "round": game.order.round if game else 1,
        "throws": game.throws if game else 0,
        "players": players,
        "last": _last_throw(table),
        "seal": stage.seal,
        "cut": stage.cut,
        "secret": stage.secret,
    }
    if isinstance(stage.rules, BobingRules):
        return report | _bobing(stage.rules, game, players)
    for player in players:
        blank = {part.id: 0 for part in stage.rules.parts}
        player["parts"] = game.parts(player["id"]) if isinstance(game, Beetle) else blank
    return report | {"winner": party.name(game.winners[0]) if game and game.winners else None}


def _bobing(rules: BobingRules, game: Game | None, players: list[dict[str, Any]]) -> dict[str, Any]:
    if not isinstance(game, Bobing):
        for player in players:
            player["prizes"] = dict.fromkeys(TIERS, 0)
        return {"pool": dict(rules.pool), "zhuangyuan": []}
    for player, held in zip(players, game.holdings.values(), strict=True):
        player["prizes"] = dict(zip(TIERS, held, strict=True))
    holders = [{"id": claim.player, "faces": claim.dice} for claim in dict.fromkeys(game.holders)]
    return {"pool": game.pool, "zhuangyuan": holders}


def _last_throw(table: Table) -> dict[str, Any] | None:
    for seq, _, outcome in reversed(table.moves):
        if outcome:
            dice, result = outcome.throw
            return {"seq": seq, "id": outcome.player, "dice": dice, "result": result}
    return None
