"""Which of a drive's scores the host can type in."""

from dicebowl.party.results import Standings
from dicebowl.party.state import Party


def round_to_type(party: Party, board: Standings) -> int:
    """The last round begun, if cards are still missing from it; or else the next."""
    if party.settings.mode != "paper":
        return min(party.stage.round, party.settings.rounds)
    begun = [each for each in board.rounds if each.scored]
    if not begun:
        return 1
    return min(begun[-1].number + (not begun[-1].missing), party.settings.rounds)


def can_type(party: Party, board: Standings, guest: int, round: int) -> bool:
    stage, table = party.stage, party.table_of(guest)
    if round in board.played.get(guest, ()):
        return False
    if round != stage.round:
        return round < stage.round or party.settings.mode == "paper"
    return stage.phase == "finished" or table is None or table.mode == "paper"
