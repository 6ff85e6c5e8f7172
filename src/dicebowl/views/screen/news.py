"""The throws worth announcing. A screen announces those later than the last state that it saw."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dicebowl.games import Bobing, Growth, Outcome, Ruling
from dicebowl.games.bobing.chase import Claim
from dicebowl.party.events import Declared, Skipped
from dicebowl.party.state import Party
from dicebowl.party.table import Table

_LOOK_BACK = 600
"""In events, for all tables together: some seconds of the largest hall, and about 7 状元 hands."""
_MOST = 6


class News(NamedTuple):
    seq: int
    table: Table
    outcome: Outcome

    @property
    def weight(self) -> int:
        """When there is no time for them all, the heaviest go first."""
        ruling = self.outcome
        if not isinstance(ruling, Ruling) or not ruling.verdict:
            return 0
        return (ruling.verdict.strength or 0) + (2**40 if ruling.sweep else 0)


def great_throws(party: Party) -> list[News]:
    """状元 hands, sweeps and whole beetles from every table, latest first."""
    found = _recent(party.stage.tables.values(), party.version - _LOOK_BACK)
    return sorted(found, reverse=True, key=lambda news: news.seq)[:_MOST]


def new_leader(table: Table) -> News | None:
    """The last time that a table's 状元 changed hands, if that was lately."""
    lately = _recent([table], table.version - _LOOK_BACK)
    return next((news for news in lately if getattr(news.outcome, "new_holder", None)), None)


def ending(table: Table) -> int:
    """When a table's last turn was. Someone who leaves afterwards does not end it again."""
    moves = reversed(table.moves)
    return next((m.seq for m in moves if m.outcome or isinstance(m.action, Skipped | Declared)), 0)


def best_hand(tables: Iterable[Table]) -> tuple[Table, Claim] | None:
    """Of equal hands, that of the lowest table."""
    leads = [(t, c) for t in tables if isinstance(t.game, Bobing) for c in t.game.ranking[:1]]
    best = max(leads, key=lambda lead: lead[1].strength, default=None)
    return best if best and best[1].strength else None


def _recent(tables: Iterable[Table], horizon: int) -> Iterator[News]:
    for table in tables:
        moves = table.moves
        while moves.last and moves.before and moves.last.seq > horizon:
            if (outcome := moves.last.outcome) and _is_great(outcome):
                yield News(moves.last.seq, table, outcome)
            moves = moves.before


def _is_great(outcome: Outcome) -> bool:
    if isinstance(outcome, Growth):
        return outcome.won
    return bool(outcome.sweep or (outcome.verdict and outcome.verdict.strength))
