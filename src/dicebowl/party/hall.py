"""A Bobing hall: from the tables' 状元 to the 王中王."""

from math import ceil

from dicebowl.games import Bobing
from dicebowl.games.bobing.chase import Claim
from dicebowl.party.events import Seating
from dicebowl.party.stages import PODIUM
from dicebowl.party.state import Party, Stage


def finalists(stage: Stage) -> list[int]:
    """Who goes through: each table's 状元, in table order."""
    games = (table.game for table in stage.tables.values())
    claims = (claim for game in games if isinstance(game, Bobing) for claim in game.holders)
    return list(dict.fromkeys(claim.player for claim in claims))


def can_hold_final(party: Party) -> bool:
    stage = party.stage
    several = stage.kind == "heats" or (stage.kind == "tables" and len(stage.tables) > 1)
    return stage.phase == "finished" and several and bool(finalists(stage))


def draw_heats(guests: list[int], table_size: int) -> Seating:
    """The fewest tables, of even size.

    >>> draw_heats([11, 12, 13, 14, 15], 3)
    {1: (11, 13, 15), 2: (12, 14)}
    """
    count = ceil(len(guests) / max(table_size, 2))
    return {index + 1: tuple(guests[index::count]) for index in range(count)}


def podium(stage: Stage) -> tuple[Claim, ...]:
    """First, second and third, once a final is over."""
    tables = stage.tables.values() if stage.kind == "final" else ()
    game = next((table.game for table in tables), None)
    return game.ranking[:PODIUM] if isinstance(game, Bobing) and game.finished else ()
