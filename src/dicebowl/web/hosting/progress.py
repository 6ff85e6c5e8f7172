"""How each table is getting on."""

from typing import Literal, NamedTuple, get_args

from dicebowl.games import Bobing, Game
from dicebowl.party.state import Party
from dicebowl.party.table import Table

STALLED_SECONDS = 90

State = Literal["stalled", "paper", "playing", "finished", "waiting"]


class Progress(NamedTuple):
    done: int
    """Prizes won, or the pieces of the best beetle."""
    whole: int
    leaders: list[int]


def state_of(party: Party, table: Table, now: float) -> State:
    if party.stage.over(table):
        return "finished"
    if party.stage.phase != "playing":
        return "waiting"
    if table.mode == "paper":
        return "paper"
    quiet = now - table.played_at >= STALLED_SECONDS and not party.settings.paused
    return "stalled" if quiet else "playing"


def by_state(party: Party, now: float) -> dict[State, list[Table]]:
    tables: dict[State, list[Table]] = {state: [] for state in get_args(State)}
    for table in party.stage.tables.values():
        tables[state_of(party, table, now)].append(table)
    return tables


def progress(game: Game) -> Progress:
    if isinstance(game, Bobing):
        whole = sum(game.rules.pool.values())
        leaders = list(dict.fromkeys(claim.player for claim in game.holders))
        return Progress(whole - sum(game.pool.values()), whole, leaders)
    scores = [sum(drawing) for drawing in game.drawings]
    best = max(scores)
    leaders = [p for p, score in zip(game.order.players, scores, strict=True) if score == best > 0]
    return Progress(best, sum(game.rules.complete), leaders)
