"""Typing in a drive's score cards: one round at a time, or round 0 for the totals."""

from dataclasses import dataclass
from typing import NamedTuple

from dicebowl.party.results import Standings, standings
from dicebowl.party.score_cards import can_type
from dicebowl.party.state import Card, Party
from dicebowl.text import _
from dicebowl.text.results import name_list
from dicebowl.views.hosting.context import HostContext
from dicebowl.views.hosting.controls import Chip, Control, Message, Panel, Tab, link, present
from dicebowl.views.hosting.paging import Pager, paged

_CARDS_A_PAGE = 120


class Cell(NamedTuple):
    value: int | None
    name: str | None = None
    """Only a cell with a name is a box to type in."""
    label: str = ""


class Row(NamedTuple):
    guest: int
    name: str
    chips: list[Chip]
    remark: str | None
    cells: list[Cell]


@dataclass(frozen=True)
class Scores:
    template = "host/drive/scores.html"
    round: int
    heading: str
    tabs: list[Tab]
    advice: str
    headings: list[str]
    rows: list[Row]
    pager: Pager | None
    status: list[str]
    warning: str | None
    onward: Control


def round_to_type(party: Party) -> int:
    """The last round begun, if cards are still missing from it; or else the next."""
    board = standings(party)
    if party.settings.mode != "paper" or not board:
        return min(party.stage.round, party.settings.rounds)
    begun = [each for each in board.rounds if each.scored]
    if not begun:
        return 1
    return min(begun[-1].number + (not begun[-1].missing), party.settings.rounds)


def page(host: HostContext, round: int, number: int) -> Panel:
    party, last, paper = host.party, host.settings.rounds, host.settings.mode == "paper"
    if not (board := standings(party)):
        return Message(_("Only a drive has score cards."))
    round = min(max(round, 0 if paper else 1), last)
    players = [guest.id for guest in party.guests if guest.id in board.by_guest or guest.playing]
    shown, pager = paged(players, number, _CARDS_A_PAGE, round=round)
    rows = [_row(party, board, guest, round) for guest in shown]
    tabs, onward = _tabs(host, board, round), link(_("Done"), host.home, "primary")
    if not round:
        advice = _(
            "Type each card's total and the beetles called, and press Enter. A total stands in "
            "place of that player's rounds."
        )
        headings, status = [_("Total"), _("Beetles")], _totals_typed(party, board)
        return Scores(0, _("Totals"), tabs, advice, headings, rows, pager, status, None, onward)
    if paper and round < last:
        onward = link(
            f"{_('Round {number}', number=round + 1)} →", f"?round={round + 1}", "primary"
        )
    warning = _("Nobody has a whole beetle ({full}) in this round.", full=board.full)
    return Scores(
        round,
        _("Scores for round {number}", number=round),
        tabs,
        _(
            "Type the pieces drawn and press Enter. A whole beetle is {full}. Each score is saved "
            "at once; type over it to correct it.",
            full=board.full,
        ),
        [_("Points"), _("Total")],
        rows,
        pager,
        _round_typed(party, board, round),
        warning if board.rounds[round - 1].lacks_beetle else None,
        onward,
    )


def _tabs(host: HostContext, board: Standings, round: int) -> list[Tab]:
    paper, tabs = host.settings.mode == "paper", []
    for each in board.rounds if paper else board.rounds[: host.stage.round]:
        mark = "!" if each.lacks_beetle else "✓" if each.scored and not each.missing else ""
        tabs.append(Tab(str(each.number), f"?round={each.number}", each.number == round, mark))
    return present(*tabs, paper and Tab(_("Totals"), "?round=0", not round))


def _row(party: Party, board: Standings, guest: int, round: int) -> Row:
    name, line = party.name(guest), board.by_guest.get(guest)
    card, scores = party.stage.cards.get(guest, Card()), line.scores if line else {}
    pieces, remark = scores.get(round), None
    if card.total is not None and scores and sum(scores.values()) != card.total:
        remark = _(
            "The rounds add up to {sum}, but the typed total of {total} counts.",
            sum=sum(scores.values()),
            total=card.total,
        )
    if round:
        open = can_type(party, board.played.get(guest, ()), guest, round)
        cells = [Cell(pieces, "pieces" if open else None, name), Cell(line.total if line else 0)]
    else:
        cells = [
            Cell(card.total, "total", _("Total of {name}", name=name)),
            # No call stays empty: a 0 would arrive in the box just as the host types there.
            Cell(card.beetles or None, "beetles", _("Beetles called by {name}", name=name)),
        ]
    chips = present(
        party.guest(guest).away and Chip(_("Has left")),
        pieces == board.full and Chip(_("Beetle!"), "gold"),
    )
    return Row(guest, name, chips, remark, cells)


def _round_typed(party: Party, board: Standings, number: int) -> list[str]:
    round = board.rounds[number - 1]
    names = name_list(party, round.callers)
    called = (
        _("{names} called Beetle together, and each call counts.", names=names)
        if len(round.callers) > 1
        else _("{name} called Beetle!", name=names)
    )
    saved = _("Saved: {done} of {all}.", done=round.scored, all=round.scored + round.missing)
    return [saved, called] if names else [saved]


def _totals_typed(party: Party, board: Standings) -> list[str]:
    typed = sum(card.total is not None for card in party.stage.cards.values())
    called = _(
        "Beetles called: {called}. Rounds: {rounds}.",
        called=sum(line.beetles for line in board.lines),
        rounds=party.settings.rounds,
    )
    saved = _("Saved: {done} of {all}.", done=typed, all=len(board.lines))
    return [saved, called] if typed else [saved]
