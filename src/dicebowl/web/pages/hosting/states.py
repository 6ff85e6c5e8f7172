"""Which tables are playing, and which need the host."""

from typing import Literal, get_args

from dicebowl.party.state import Party
from dicebowl.party.table import Table

STALLED_SECONDS = 90

State = Literal["stalled", "paper", "playing", "finished", "waiting"]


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
