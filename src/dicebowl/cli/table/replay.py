"""A saved game or party, throw by throw."""

from collections.abc import Iterator
from typing import Any

from dicebowl.cli.output import console
from dicebowl.cli.table.layout import names_of, write_lines
from dicebowl.cli.table.scene import Scene, heading
from dicebowl.games import Growth, Ruling
from dicebowl.party.codec import kind_of
from dicebowl.party.events import Declared, LastRoundCalled, Left, Returned, Skipped, Thrown
from dicebowl.party.moves import Action, Move
from dicebowl.party.reports import table_report
from dicebowl.party.state import Party, Stage
from dicebowl.party.table import Table
from dicebowl.text import _
from dicebowl.text.names import faces, listing, rules_title, table_name
from dicebowl.text.telling import NameOf


def print_replay(party: Party) -> None:
    name_of = names_of(party)
    title = party.settings.title or rules_title(party.stages[0].rules)
    heading(f"{party.code} {title}", "bold red")
    for stage in party.stages:
        for table in stage.tables.values():
            if party.served:
                heading(_place(party, stage, table), "bold red")
            _print_table(stage, table, Scene(name_of))


def replay_document(party: Party) -> dict[str, Any]:
    tables = [
        table_report(party, table, stage)
        | {"kind": stage.kind, "moves": [_move(move) for move in table.moves if _counts(move)]}
        for stage in party.stages
        for table in stage.tables.values()
    ]
    return {"id": party.code, "served": party.served, "finished": party.finished, "tables": tables}


def _place(party: Party, stage: Stage, table: Table) -> str:
    match stage.kind:
        case "final":
            words = [_("Final 王中王")]
        case "heats":
            words = [_("Heats"), table_name(table.number)]
        case "drive":
            words = [_("Drive round {number}", number=stage.round), table_name(table.number)]
        case _:
            words = [table_name(table.number)]
    again = [_("Game {number}", number=stage.game)] if party.stage.game > 1 else []
    return " · ".join([*again, *words])


def _print_table(stage: Stage, table: Table, scene: Scene) -> None:
    if table.game is None:
        console().print(_("The game has not started."))
        console().print(listing(map(scene.name_of, table.seats)))
        return
    write_lines(_lines(stage, table, scene))
    scene.results(table.game)


def _lines(stage: Stage, table: Table, scene: Scene) -> Iterator[str]:
    for move in filter(_counts, table.moves):
        if move.outcome:
            yield from scene.in_brief(stage.rules, move.outcome)
        else:
            yield f"  {_aside(move.action, scene.name_of)}"
    for guest, dice in table.ties.items():
        name = scene.name_of(guest)
        yield "  " + _("{name} throws {dice} to break a tie.", name=name, dice=faces(dice))


def _counts(move: Move) -> bool:
    """A throw stops counting if a correction ends the game before it."""
    return move.outcome is not None or not isinstance(move.action, Thrown)


def _aside(action: Action, name_of: NameOf) -> str:
    match action:
        case Skipped():
            return _("{name}'s turn is skipped.", name=name_of(action.guest))
        case Left():
            return _("{name} leaves the table.", name=name_of(action.guest))
        case Returned():
            return _("{name} joins the table.", name=name_of(action.guest))
        case LastRoundCalled():
            return _("Round {number} is called as the last.", number=action.round)
    assert isinstance(action, Declared)
    return _("The result was entered from a paper tally.")


def _move(move: Move) -> dict[str, Any]:
    seq, action, outcome = move
    entry = {"seq": seq, "kind": kind_of(action), "player": getattr(action, "guest", None)}
    if outcome:
        dice, result = outcome.throw
        entry |= {"round": outcome.round, "dice": dice, "result": result}
    if isinstance(outcome, Ruling):
        hand = outcome.verdict.hand if outcome.verdict else None
        entry |= {"hand": hand and hand.id, "playoff": outcome.playoff}
    elif isinstance(outcome, Growth):
        entry |= {"part": outcome.part and outcome.part.id, "added": outcome.added}
    return entry
