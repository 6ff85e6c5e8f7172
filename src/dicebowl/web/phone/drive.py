"""What a drive's phones say between rounds: who called, where to sit, and how everyone stands."""

from operator import attrgetter
from typing import NamedTuple

from dicebowl.party.drive import callers, next_seating
from dicebowl.party.standings import Standing, booby, group_winners, standings
from dicebowl.party.state import Party
from dicebowl.party.table import Table
from dicebowl.web.phone.caching import remembered

_LEADERS = 5


class Interval(NamedTuple):
    callers: list[int]
    next_tables: dict[int, int]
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


@remembered(6)
def _interval(party: Party) -> Interval:
    lines = standings(party)
    if not any(line.total for line in lines):
        lines = []
    moving = party.stage.phase == "finished" and not party.finished
    seating = next_seating(party) if moving else {}
    return Interval(
        callers(party.stage),
        {guest: number for number, seats in seating.items() for guest in seats},
        {line.guest: line for line in lines},
        lines[:_LEADERS],
        booby(lines) if party.finished else [],
        group_winners(party, lines) if party.finished else {},
    )
