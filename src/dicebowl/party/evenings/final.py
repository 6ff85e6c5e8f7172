"""The 王中王 final of a Bobing hall, and the heats that lead to it."""

from math import ceil

from dicebowl.errors import Refusal
from dicebowl.games import Bobing, BobingRules, Game, Rules
from dicebowl.games.order import MAX_PLAYERS
from dicebowl.party.evenings.tables import Tables
from dicebowl.party.events import Seating
from dicebowl.party.state import Party, Stage


class Final(Tables):
    kind = "final"
    open_to_all = False
    one_table = True
    places = 3

    def check_rules(self, rules: Rules) -> None:
        if not isinstance(rules, BobingRules):
            raise Refusal("Only Bobing has a final.")

    def odd_table(self, seating: Seating) -> int | None:
        return None

    def begin(self, stage: Stage, seats: tuple[int, ...]) -> Game:
        assert isinstance(stage.rules, BobingRules)
        # A lone contender goes straight to the play-off, and so wins without a throw.
        no_rounds = stage.one_throw or len(seats) == 1
        return Bobing.begin(stage.rules, seats, podium=self.places, one_throw=no_rounds)

    def may_follow(self, party: Party) -> bool:
        stage = party.stage
        several = len(stage.tables) > 1 or not stage.evening.gives_prizes
        return stage.phase == "finished" and several and bool(finalists(stage))


class Heats(Final):
    kind = "heats"
    one_table = False
    gives_prizes = False
    places = 0

    def ends_game(self, party: Party) -> bool:
        return False


def finalists(stage: Stage) -> list[int]:
    """Who goes through: each table's 状元, in table order."""
    games = (table.game for table in stage.tables.values())
    return [guest for game in games if isinstance(game, Bobing) for guest in game.leaders]


def final_seating(party: Party, *, one_throw: bool = False) -> Seating:
    """The finalists who are here: at the final's table, or in heats if they outnumber a table."""
    here = [guest for guest in finalists(party.stage) if party.guest(guest).playing]
    size = party.settings.table_size or party.stage.rules.usual_players
    return draw_heats(here, MAX_PLAYERS if one_throw else size)


def draw_heats(guests: list[int], table_size: int) -> Seating:
    """The fewest tables, of even size.

    >>> draw_heats([11, 12, 13, 14, 15], 3)
    {1: (11, 13, 15), 2: (12, 14)}
    """
    count = ceil(len(guests) / max(table_size, 2))
    return {index + 1: tuple(guests[index::count]) for index in range(count)}
