"""What a drive's phones say between rounds: who called, where to sit, and how everyone stands."""

from collections.abc import Mapping
from operator import attrgetter
from typing import NamedTuple

from dicebowl.party.evenings.changeover import changeover
from dicebowl.party.evenings.drive import callers
from dicebowl.party.results import standings as scoreboard
from dicebowl.party.results.standings import Standing
from dicebowl.party.state import Party
from dicebowl.party.table import Table
from dicebowl.views.shared.caching import cached_fragment

_LEADERS = 5


class Interval(NamedTuple):
    callers: list[int]
    next_tables: Mapping[int, int]
    """By guest. Empty until the round is over."""
    lines: dict[int, Standing]
    """By guest. Empty until someone has scored."""
    leaders: list[Standing]
    booby: list[Standing]
    groups: dict[str, list[Standing]]

    def trailing(self, table: Table) -> list[Standing]:
        """Those at a table who are not among the leaders, best first."""
        lines = (self.lines[guest] for guest in table.seats if guest in self.lines)
        return sorted((line for line in lines if line not in self.leaders), key=attrgetter("place"))


def interval(party: Party, table: Table) -> Interval | None:
    """None while the table races, since a throw must not cost a look at the whole room."""
    stage = party.stage
    racing = stage.phase == "playing" and table.mode != "paper"
    nothing_yet = stage.round == 1 and stage.phase != "finished" and not stage.cards
    return None if stage.kind != "drive" or racing or nothing_yet else _interval(party)


@cached_fragment(6)
def _interval(party: Party) -> Interval:
    board = scoreboard(party)
    lines = board.lines if any(line.total for line in board.lines) else []
    moving = changeover(party) if party.stage.phase == "finished" else None
    over = party.finished and bool(lines)
    return Interval(
        callers(party.stage),
        moving.after if moving else {},
        board.by_guest if lines else {},
        lines[:_LEADERS],
        board.booby if over else [],
        board.groups if over else {},
    )
