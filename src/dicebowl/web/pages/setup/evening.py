"""The whole form, read: the rules, the kind of evening and its settings."""

from typing import Any, NamedTuple

from dicebowl.games import Rules, begin
from dicebowl.games.common import MAX_TEXT
from dicebowl.games.order import MAX_PLAYERS
from dicebowl.party.evenings.drive import TABLE_SIZE
from dicebowl.party.settings import MAX_DRIVE_ROUNDS, Settings
from dicebowl.party.state import Party
from dicebowl.views.setup.fields import Fields, about
from dicebowl.web.pages.setup.house_rules import read_rules

HALL_TABLE = {"bobing": 10, "beetle": TABLE_SIZE}


class Evening(NamedTuple):
    rules: Rules
    kind: str
    """`one` table, a `hall` or a `drive`."""
    players: int
    """At a table."""
    settings: dict[str, Any]
    """As the API takes them."""


def kind_of(party: Party) -> str:
    if party.stage.kind == "drive":
        return "drive"
    return "hall" if party.settings.table_size or len(party.stage.tables) > 1 else "one"


def read_evening(fields: Fields) -> Evening:
    rules, kind = read_rules(fields), fields.raw("evening")
    settings: dict[str, Any] = {
        "title": fields.text("title", MAX_TEXT),
        "mode": fields.raw("mode"),
        "table_size": None,
    }
    if kind == "drive":
        players = TABLE_SIZE
        settings |= {
            "rounds": fields.whole("rounds", 1, MAX_DRIVE_ROUNDS) or Settings().rounds,
            "lowest_moves_down": fields.ticked("lowest_moves_down"),
            "rank_by": fields.raw("rank_by"),
        }
    elif kind == "hall":
        players = fields.whole("table_size", 1, MAX_PLAYERS) or HALL_TABLE[rules.game]
        settings["table_size"] = players
    else:
        players = fields.whole("players", 1, MAX_PLAYERS) or rules.usual_players
    with about("pool.zhuangyuan"):
        begin(rules, range(players))
    return Evening(rules, kind, players, settings)
