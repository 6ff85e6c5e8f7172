"""Beetle score cards."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from dicebowl.party.results.standings import standings
from dicebowl.party.state import Party
from dicebowl.text.games import rule_sheet
from dicebowl.views.printing.papers import Order, Run, run

_ROUNDS_A_PAGE = 20
"""With more, a box is too small to draw in."""


class ScoreCard(NamedTuple):
    name: str = ""
    table: int | None = None
    scores: Mapping[int, int] = {}
    """By round: those already recorded."""


def score_cards(party: Party, order: Order) -> dict[str, Any]:
    tables = Run([], []) if order.blank else run(party.stage, order)
    ranked = standings(party)
    scores = {line.guest: line.scores for line in ranked.lines} if ranked else {}
    cards = [
        ScoreCard(party.name(guest), table.number, scores.get(guest, {}))
        for table in tables.tables
        for guest in table.seats
        if party.guest(guest).playing
    ]
    rounds = range(1, party.settings.rounds + 1)
    return {
        "run": tables,
        "cards": cards or [ScoreCard()],
        "rules": party.stage.rules,
        "sheet": rule_sheet(party.stage.rules),
        "pages": [rounds[n : n + _ROUNDS_A_PAGE] for n in range(0, len(rounds), _ROUNDS_A_PAGE)],
    }
