"""What happens at a table while a stage is played."""

from dicebowl.errors import Conflict, Refusal
from dicebowl.games import Bobing
from dicebowl.games.throws import check_dice
from dicebowl.party import drive
from dicebowl.party.events import (
    Corrected,
    Declared,
    LastRoundCalled,
    ModeChanged,
    Skipped,
    Thrown,
    TieThrown,
    Undone,
)
from dicebowl.party.state import Party, Stage
from dicebowl.party.table import Table


def due(party: Party, table: Table) -> int:
    """Who throws next at this table, or why nobody can."""
    guest = party.stage.turn(table)
    if guest is None:
        _check_running(party.stage, table)
        if table.mode == "paper":
            raise Conflict("This table is playing on paper.")
        raise Conflict("Everyone has left this table.")
    if party.settings.paused:
        raise Conflict("The host has paused the game.")
    return guest


def take_turn(party: Party, event: Thrown | Skipped, at: float) -> Party:
    table = party.stage.table(event.table)
    if event.guest != (guest := due(party, table)):
        raise Conflict("It is {name}'s turn.", name=party.name(guest))
    if isinstance(event, Thrown):
        _check_source(party, table, event)
    table = table.play(party.version, at, event)
    party = party.with_table(table)
    return settled(party) if table.finished else party


def call_last_round(party: Party, event: LastRoundCalled, at: float) -> Party:
    table = party.stage.table(event.table)
    _check_running(party.stage, table)
    if not isinstance(table.game, Bobing):
        raise Refusal("Beetle has no last round: the first complete beetle ends it.")
    if table.game.end:
        raise Conflict("The rounds are already over.")
    return party.with_table(table.play(party.version, table.played_at, event))


def change_mode(party: Party, event: ModeChanged, at: float) -> Party:
    table = party.stage.table(event.table)
    if party.stage.over(table):
        raise Conflict("This game is over.")
    return party.with_table(table._replace(mode=event.mode, version=party.version))


def declare(party: Party, event: Declared, at: float) -> Party:
    table = party.stage.table(event.table)
    _check_started(party.stage)
    if table.mode != "paper":
        raise Conflict("Only a table on paper has its winner typed in.")
    return settled(party.with_table(table.play(party.version, at, event)))


def amend(party: Party, event: Undone | Corrected, at: float) -> Party:
    table = party.stage.table(event.table)
    _check_started(party.stage)
    table = table.undo(event) if isinstance(event, Undone) else table.correct(event)
    party = party.with_table(table._replace(version=party.version, played_at=at))
    if party.stage.kind == "drive" and len(drive.callers(party.stage)) > 1:
        raise Conflict("Another table has already called this round.")
    return settled(party)


def throw_for_tie(party: Party, event: TieThrown, at: float) -> Party:
    table = party.stage.table(event.table)
    check_dice(event.dice, 1)
    if event.guest != drive.tie_due(party, table):
        raise Conflict("No tie waits on this throw.")
    ties = {**table.ties, event.guest: table.ties.get(event.guest, ()) + event.dice}
    return party.with_table(
        table._replace(ties=ties, drawn=table.drew(event.guest), version=party.version)
    )


def settled(party: Party) -> Party:
    """Finish the stage if its tables have finished, or reopen it after an undo."""
    stage = party.stage
    if stage.phase not in ("playing", "finished"):
        return party
    enough = any if stage.kind == "drive" else all
    over = stage.stopped or enough(table.finished for table in stage.tables.values())
    if over == (stage.phase == "finished"):
        return party
    return restaged(party, stage._replace(phase="finished" if over else "playing"))


def restaged(party: Party, stage: Stage) -> Party:
    """A change to the whole stage, which every table shows."""
    tables = {n: table._replace(version=party.version) for n, table in stage.tables.items()}
    return party._replace(stage=stage._replace(tables=tables))


def _check_started(stage: Stage) -> None:
    if stage.phase in ("seating", "sealed"):
        raise Conflict("The game has not started.")


def _check_running(stage: Stage, table: Table) -> None:
    _check_started(stage)
    if stage.over(table):
        raise Conflict("This game is over.")


def _check_source(party: Party, table: Table, event: Thrown) -> None:
    if event.dice is not None and event.result is not None:
        raise Refusal("Give the faces or the result, not both.")
    # A terminal game may go on with other dice than it began with.
    if not party.served:
        return
    if event.typed and table.mode == "app":
        raise Refusal("This table uses the app's dice, so faces cannot be typed in.")
    if not event.typed and table.mode != "app":
        raise Refusal("This table uses real dice: enter what fell.")
    if not event.typed and party.stage.secret:
        raise Conflict("The secret has been revealed, so finish this game with real dice.")
