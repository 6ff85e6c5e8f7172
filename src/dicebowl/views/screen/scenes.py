"""What the screen shows at each point of the evening. Only the page on show is drawn."""

import time
from typing import Any

from dicebowl.games import Beetle, Bobing
from dicebowl.party.evenings.changeover import changeover
from dicebowl.party.results import podium
from dicebowl.party.results import standings as scoreboard
from dicebowl.party.state import Party, Stage
from dicebowl.party.table import Table
from dicebowl.text.bobing import notice
from dicebowl.text.games import tell, why_ended
from dicebowl.views.rendering import render
from dicebowl.views.screen import news
from dicebowl.views.screen.tiles import PAGE_SECONDS, around, tiles
from dicebowl.views.shared.pictures import beetle, dice

Scene = tuple[str, dict[str, Any]]
"""A template, and the values that it alone needs."""

_HELPERS = {
    each.__name__: each
    for each in (
        *(tiles, around, dice, beetle, tell, why_ended),
        *(news.ending,),
    )
}


def draw_screen(party: Party, address: str | None, number: int | None, held: int | None) -> str:
    """For table `number`, or for the whole room if the stage has no such table."""
    stage = party.stage
    tables = list(stage.tables.values())
    chosen = stage.tables.get(number or 0)
    table = tables[0] if len(tables) == 1 else chosen
    own_door = f"?table={number}" if chosen and stage.open_to_all else ""
    scene, values = _scene(party, table)
    return render(
        f"screen/scenes/{scene}.html",
        scene=scene,
        changeover=stage.evening.score_cards and changeover(party),
        party=party,
        stage=stage,
        rules=stage.rules,
        tables=tables,
        table=table,
        last=table and table.last_throw,
        turns=held - 1 if held else _page_turns(stage),
        address=address,
        link=address and f"{address}/p/{party.code}{own_door}",
        sealed=stage.seal and any(map(_uses_app_dice, tables)),
        **_HELPERS,
        **values,
    )


def _scene(party: Party, table: Table | None) -> Scene:
    stage = party.stage
    if stage.kind == "drive" and (between := _drive_scene(party)):
        return between
    if not stage.started_at:
        seating = {table.number: table.seats} if table else stage.seating
        # Those on the guest list may still take their seats when the door is locked.
        expected = not party.settings.locked or any(guest.unclaimed for guest in party.guests)
        regrouping = stage.kind == "drive" and stage.odd_table
        return "lobby", {"seating": seating, "expected": expected, "regrouping": regrouping}
    if table is None:
        return _hall_scene(party)
    game = table.game
    if not isinstance(game, Bobing):
        return "beetle_table", {"game": game}
    values = {"game": game, "change": news.new_leader(table)}
    if stage.over(table):
        return "bobing_results", values | {"podium": podium(stage)}
    return "bobing_table", values | {"notice": notice(game)}


def _hall_scene(party: Party) -> Scene:
    stage = party.stage
    tables = stage.tables.values()
    done = len(tables) if stage.phase == "finished" else sum(each.finished for each in tables)
    if stage.rules.game == "bobing":
        best = news.best_hand(tables)
        return "bobing_hall", {"done": done, "news": news.great_throws(party), "best": best}
    racing = stage.kind == "drive"
    return "beetle_hall", {
        "done": done,
        "news": [] if racing else news.great_throws(party),
        "nearest": _nearest(stage),
        "standings": scoreboard(party) if racing else None,
    }


def _drive_scene(party: Party) -> Scene | None:
    """None while the first round is seated, and while the app referees a round."""
    stage, board = party.stage, scoreboard(party)
    if party.finished:
        return "drive_results", {"board": board, "caller": _caller(stage)}
    if stage.phase == "playing":
        on_paper = all(table.mode == "paper" for table in stage.tables.values())
        return ("drive_paper", {"board": board}) if on_paper else None
    if not changeover(party):
        return None
    return "drive_interval", {"board": board, "caller": _caller(stage)}


def _caller(stage: Stage) -> Table | None:
    """The table that stopped the round."""
    return next((table for table in stage.tables.values() if table.finished), None)


def _nearest(stage: Stage) -> tuple[Table, int] | None:
    """The table and seat of the best beetle that is still being drawn."""
    most, nearest = 0, None
    for table in stage.tables.values() if stage.phase == "playing" else ():
        game = table.game
        if isinstance(game, Beetle) and game.winner is None and table.mode != "paper":
            for seat, drawing in enumerate(game.drawings):
                if sum(drawing) > most and game.order.players[seat] not in game.order.away:
                    most, nearest = sum(drawing), (table, seat)
    return nearest


def _page_turns(stage: Stage) -> int:
    """Counted from the start, or from the last throw, so that results open on their first page."""
    since = stage.started_at
    if stage.phase == "finished":
        since = max(table.played_at for table in stage.tables.values())
    return int((time.time() - since) / PAGE_SECONDS)


def _uses_app_dice(table: Table) -> bool:
    """It may have gone over to real dice or paper since it drew some."""
    return table.mode == "app" or bool(table.drawn and not table.ties)
