"""The ordinary prizes: what is left, and who has the rest."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from dicebowl.games.bobing.rules import BobingRules
from dicebowl.games.bobing.tiers import ORDINARY, Tier
from dicebowl.games.tuples import put

_INDEX = {tier: index for index, tier in enumerate(ORDINARY)}
_NONE = (0,) * len(ORDINARY)


class Award(NamedTuple):
    """How one tier of a hand was paid."""

    tier: Tier
    won: int
    """From the pool."""
    short: int = 0
    """Due, but the tier was empty."""
    taken: tuple[tuple[int, int], ...] = ()
    """Taken back: each player who lost some, and how many."""


class Pool(NamedTuple):
    left: tuple[int, ...]
    """By ordinary tier."""
    held: tuple[tuple[int, ...], ...]
    """By seat, then by ordinary tier."""
    winners: tuple[bytes, ...] = (b"",) * len(ORDINARY)
    """For tiers that can be taken back: the seat holding each prize, latest last."""

    @classmethod
    def stock(cls, rules: BobingRules, seats: int) -> "Pool":
        return cls(tuple(rules.pool[tier] for tier in ORDINARY), (_NONE,) * seats)

    def seated(self) -> "Pool":
        return self._replace(held=(*self.held, _NONE))

    def reset(self, rules: BobingRules) -> "Pool":
        return self.stock(rules, len(self.held))

    def remaining(self) -> dict[Tier, int]:
        return dict(zip(ORDINARY, self.left, strict=True))

    def pay(
        self, rules: BobingRules, players: tuple[int, ...], seat: int, pays: Mapping[Tier, int]
    ) -> tuple["Pool", tuple[Award, ...]]:
        left, held, winners = self
        awards = []
        for tier, due in pays.items():
            if (index := _INDEX.get(tier)) is None or not due:
                continue
            won = min(due, left[index])
            losers: Mapping[int, int] = {}
            if tier in rules.take_back:
                line, losers = _take_back(winners[index] + bytes([seat]) * won, seat, due - won)
                winners = put(winners, index, line)
                for loser, count in losers.items():
                    held = _add(_add(held, loser, index, -count), seat, index, count)
            if won:
                left = put(left, index, left[index] - won)
                held = _add(held, seat, index, won)
            taken = tuple([(players[loser], count) for loser, count in losers.items()])
            awards.append(Award(tier, won, due - won - sum(losers.values()), taken))
        return Pool(left, held, winners), tuple(awards)


def _add(
    held: tuple[tuple[int, ...], ...], seat: int, index: int, count: int
) -> tuple[tuple[int, ...], ...]:
    return put(held, seat, put(held[seat], index, held[seat][index] + count))


def _take_back(line: bytes, seat: int, due: int) -> tuple[bytes, Counter[int]]:
    mine, size = bytes([seat]), len(line)
    losers: Counter[int] = Counter()
    for _ in range(due):
        if not (line := line.rstrip(mine)):
            break
        losers[line[-1]] += 1
        line = line[:-1]
    return line.ljust(size, mine), losers
