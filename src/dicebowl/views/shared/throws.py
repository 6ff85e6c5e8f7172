"""Picking out the throws that a page shows."""

from dicebowl.games import Outcome, Ruling
from dicebowl.games.bobing.chase import Chase, Claim
from dicebowl.party.moves import Move
from dicebowl.party.table import Table


def last_throw(table: Table) -> Move | None:
    return next((move for move in reversed(table.moves) if move.outcome), None)


def crowned(outcome: Outcome | None) -> Claim | None:
    """The claim that this throw made a 状元, if it changed hands."""
    match outcome:
        case Ruling(chase=Chase("takes")):
            return Claim(outcome.player, outcome.throw.dice)
        case Ruling(chase=Chase("loses", rival)):
            return rival
    return None
