"""A saved game or party, throw by throw."""

from collections.abc import Iterator
from typing import Any

from dicebowl.cli.output import console
from dicebowl.cli.table.layout import names_of, write_lines
from dicebowl.cli.table.scene import Scene, heading
from dicebowl.games import Growth, NameOf, Ruling
from dicebowl.party.codec import kind_of
from dicebowl.party.events import Declared, LastRoundCalled, Left, Returned, Skipped, Thrown
from dicebowl.party.moves import Action, Move
from dicebowl.party.reports import table_report
from dicebowl.party.results.standings import Standing, standings
from dicebowl.party.state import Party, Stage
from dicebowl.party.table import Table
from dicebowl.text import _, ngettext
from dicebowl.text.evenings import stage_title
from dicebowl.text.games import rules_title
from dicebowl.text.names import faces, listing, table_name


def print_replay(party: Party) -> None:
    name_of = names_of(party)
    title = party.settings.title or rules_title(party.stages[0].rules)
    heading(f"{party.code} {title}", "bold red")
    for game in range(1, party.stage.game + 1):
        for stage in party.stages_of(game):
            for table in stage.tables.values():
                if party.served:
                    heading(_in_game(party, game, _place(party, stage, table)), "bold red")
                _print_table(stage, table, Scene(name_of))
        if lines := _scored(party, game):
            heading(_in_game(party, game, [_("Drive standings")]), "bold red")
            write_lines(text for line in lines for text in _standing(line, name_of))


def replay_document(party: Party) -> dict[str, Any]:
    tables = [
        table_report(party, table, stage)
        | {"kind": stage.kind, "moves": [_move(move) for move in table.moves if _counts(move)]}
        for stage in party.stages
        for table in stage.tables.values()
    ]
    ranked = [
        {"game": game, "id": line.guest, "name": party.name(line.guest), "place": line.place}
        | {"points": line.total, "beetles": line.beetles, "scores": _by_round(line)}
        for game in range(1, party.stage.game + 1)
        for line in _scored(party, game)
    ]
    head = {"id": party.code, "served": party.served, "finished": party.finished}
    return head | {"tables": tables, "standings": ranked}


def _scored(party: Party, game: int) -> list[Standing]:
    """A drive's standings, which are the only place where scores from paper show."""
    lines = ranked.lines if (ranked := standings(party, game)) else []
    return lines if any(line.total for line in lines) else []


def _by_round(line: Standing) -> list[int | None]:
    return [line.scores.get(round + 1) for round in range(max(line.scores, default=0))]


def _standing(line: Standing, name_of: NameOf) -> Iterator[str]:
    points = ngettext("{n} point", "{n} points", line.total)
    beetles = ngettext("{n} beetle", "{n} beetles", line.beetles)
    yield f"{line.place:>3}  {name_of(line.guest)}  {listing([points, beetles])}"
    if line.scores:
        scores = listing("-" if score is None else str(score) for score in _by_round(line))
        yield "     " + _("By round: {scores}", scores=scores)


def _place(party: Party, stage: Stage, table: Table) -> list[str]:
    match stage.kind:
        case "final":
            return [_("Final 王中王")]
        case "heats":
            return [_("Heats"), table_name(table.number)]
        case "drive":
            name = _("Drive round {number}", number=stage.round)
            return [stage_title(party, stage) if stage.on_cards else name, table_name(table.number)]
    return [table_name(table.number)]


def _in_game(party: Party, game: int, words: list[str]) -> str:
    again = [_("Game {number}", number=game)] if party.stage.game > 1 else []
    return " · ".join([*again, *words])


def _print_table(stage: Stage, table: Table, scene: Scene) -> None:
    if table.game is None:
        console().print(_("The game has not started."))
        console().print(listing(map(scene.name_of, table.seats)))
        return
    write_lines(_lines(stage, table, scene))
    if stage.kind == "drive" and table.mode == "paper":
        names = listing(map(scene.name_of, table.seats))
        console().print(_("Scored on paper: {names}", names=names))
    else:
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
