"""Who is to sign for which prize, in every game of a party."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from dicebowl.party.results import Line, Results, Won, added, every_game
from dicebowl.party.results import standings as scoreboard
from dicebowl.party.state import Party
from dicebowl.text import _, ngettext
from dicebowl.text import results as wording
from dicebowl.text.names import listing, table_name
from dicebowl.views.printing.papers import Order


class Receipt(NamedTuple):
    """One line to sign."""

    name: str
    about: str
    prizes: Sequence[str]
    worth: float = 0


class Section(NamedTuple):
    title: str
    notes: Sequence[str]
    receipts: Sequence[Receipt]
    total: float = 0
    """Left out where it is not known, or would only repeat a line."""


class HandOut(NamedTuple):
    results: Results
    status: str | None
    sections: Sequence[Section]


def hand_out(party: Party, order: Order) -> dict[str, Any]:
    games = []
    for game in every_game(party):
        sections = _bobing(game) if game.kind == "bobing" else _beetle(game)
        status = None if game.status == "finished" else wording.status_name(game.status)
        games.append(HandOut(game, status, [each for each in sections if each.receipts]))
    gaps = scoreboard(party).gaps if party.stage.kind == "drive" and party.finished else {}
    return {"games": [game for game in games if game.sections], "gaps": gaps}


def _bobing(game: Results) -> Iterator[Section]:
    podium = sorted((line for line in game.lines if line.place), key=lambda line: line.place or 0)
    yield Section(_("Final 王中王"), [], [_finalist(line) for line in podium])
    seated = (line for line in game.lines if line.table)
    for number, group in groupby(seated, lambda line: line.table or 0):
        lines = list(group)
        notes = [] if lines[0].status == "finished" else [wording.status_name(lines[0].status)]
        if paper := any(line.on_paper for line in lines):
            notes.append(_("Played on paper: copy the other prizes from the tally sheet."))
        receipts = [
            _receipt(line, line.group or "", [won for won in line.prizes if not won.final])
            for line in lines
        ]
        total = 0 if paper else added(receipt.worth for receipt in receipts)
        yield Section(table_name(number), notes, [r for r in receipts if r.prizes or paper], total)


def _finalist(line: Line) -> Receipt:
    receipt = _receipt(line, _whereabouts(line), [won for won in line.prizes if won.final])
    titles = [wording.prize_title(won) for won in line.prizes if won.final]
    return receipt._replace(prizes=titles or [wording.runner_up(line)])


def _receipt(line: Line, about: str, prizes: Sequence[Won]) -> Receipt:
    titles = [wording.prize_list([won]) for won in prizes]
    return Receipt(line.name, about, titles, added(won.worth for won in prizes))


def _beetle(game: Results) -> Iterator[Section]:
    receipts, counted_back = [], False
    for line in game.lines:
        if titles := wording.honours(game, line):
            about = _score(line) if game.kind == "drive" else _whereabouts(line)
            receipts.append(Receipt(line.name, about, titles))
            counted_back |= game.kind == "drive" and any(
                [line.standing and line.standing.counted_back]
            )
    rule = _(
        "Level on points and beetles? The better last round wins, then the one before, "
        "and finally a die."
    )
    yield Section(_("Winners"), [rule] if counted_back else [], receipts)


def _whereabouts(line: Line) -> str:
    return listing(each for each in (line.table and table_name(line.table), line.group) if each)


def _score(line: Line) -> str:
    beetles = ngettext("{n} beetle", "{n} beetles", line.standing.beetles if line.standing else 0)
    return listing([ngettext("{n} point", "{n} points", line.points or 0), beetles])
