"""Commands at a table."""

from dicebowl.commands.parties import Draft
from dicebowl.dice.sources import seeded_dice, system_dice
from dicebowl.errors import Conflict
from dicebowl.games import Outcome
from dicebowl.games.throws import Dice, Throw
from dicebowl.party.events import Corrected, LastRoundCalled, Skipped, Thrown, Undone
from dicebowl.party.moves import Move
from dicebowl.party.play import due


def throw(draft: Draft, table: int = 1, typed: Throw | None = None) -> Outcome:
    """Throw for whoever is due: the `typed` throw of a real bowl, or else the app's dice."""
    guest = due(draft.party, draft.party.stage.table(table))
    if typed is None:
        draft.record(Thrown(table, guest, _draw(draft, table, guest)))
    else:
        draft.record(Thrown(table, guest, typed.dice, typed.result, typed=True))
    move = draft.party.stage.tables[table].moves.last
    assert move and move.outcome
    return move.outcome


def skip(draft: Draft, table: int = 1) -> None:
    draft.record(Skipped(table, due(draft.party, draft.party.stage.table(table))))


def undo(draft: Draft, table: int = 1) -> Move:
    """Take back the last typed throw, and say which it was."""
    move = draft.party.stage.table(table).undoable
    draft.record(Undone(table, move.seq if move else 0))
    assert move
    return move


def correct(draft: Draft, table: int, seq: int, typed: Throw) -> None:
    draft.record(Corrected(table, seq, typed.dice, typed.result))


def call_last_round(draft: Draft, table: int | None = None) -> None:
    """At one table, or at all that still have rounds to play."""
    stage = draft.party.stage
    running = [
        number
        for number, each in stage.tables.items()
        if each.game and each.game.can_call_last_round
    ]
    for number in (running or list(stage.tables)) if table is None else [table]:
        draft.record(LastRoundCalled(number, stage.game_at(stage.table(number)).order.round))


def check_version(draft: Draft, table: int, version: int) -> None:
    """A double tap or a retry carries the version that its first try has used up."""
    if draft.party.stage.table(table).version != version:
        raise Conflict("The table has moved on. Look again before you throw.")


def _draw(draft: Draft, table: int, guest: int) -> Dice:
    party, count = draft.party, draft.party.stage.rules.dice_per_throw
    if party.stage.seal:
        return draft.sealed_dice(table, guest)
    if party.seed is None:
        return system_dice(count)
    return seeded_dice(count, party.seed, party.stage.throws + 1)
