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
    kinds: bytes = b""
    """In a tier with several kinds: that of each prize won, and then of each taken back."""


class Pool(NamedTuple):
    left: tuple[int, ...]
    """By ordinary tier."""
    held: tuple[tuple[int, ...], ...]
    """By seat, then by ordinary tier."""
    winners: tuple[bytes, ...] = (b"",) * len(ORDINARY)
    """The seat holding each prize, latest last, if its tier is taken back or has several kinds."""
    kinds: tuple[bytes, ...] = (b"",) * len(ORDINARY)
    """For tiers with several kinds: the kind of each prize in `winners`."""

    @classmethod
    def stock(cls, rules: BobingRules, seats: int) -> "Pool":
        return cls(tuple(rules.pool[tier] for tier in ORDINARY), (_NONE,) * seats)

    def seated(self) -> "Pool":
        return self._replace(held=(*self.held, _NONE))

    def reset(self, rules: BobingRules) -> "Pool":
        return self.stock(rules, len(self.held))

    def remaining(self) -> dict[Tier, int]:
        return dict(zip(ORDINARY, self.left, strict=True))

    def kinds_held(self, seat: int, tier: Tier) -> Counter[int]:
        """For a tier with several kinds."""
        prizes = zip(self.winners[_INDEX[tier]], self.kinds[_INDEX[tier]], strict=True)
        return Counter(kind for holder, kind in prizes if holder == seat)

    def pay(
        self, rules: BobingRules, players: tuple[int, ...], seat: int, pays: Mapping[Tier, int]
    ) -> tuple["Pool", tuple[Award, ...]]:
        left, held, winners, kinds = self
        awards = []
        for tier, due in pays.items():
            if (index := _INDEX.get(tier)) is None or not due:
                continue
            won = min(due, left[index])
            losers: Mapping[int, int] = {}
            gained = b""
            if tier in rules.take_back or tier in rules.kinds:
                line = winners[index] + bytes([seat]) * won
                gained = rules.kinds.get(tier, b"")[len(line) - won : len(line)]
                places = _latest_of_others(line, seat, due - won if tier in rules.take_back else 0)
                losers = Counter(line[place] for place in places)
                kept = line[: min(places, default=len(line))]
                winners = put(winners, index, kept.ljust(len(line), bytes([seat])))
                if tier in rules.kinds:
                    before = kinds[index] + gained
                    taken_kinds = bytes(before[place] for place in places)
                    kinds = put(kinds, index, _without(before, places) + taken_kinds)
                    gained += taken_kinds
                for loser, count in losers.items():
                    held = _add(_add(held, loser, index, -count), seat, index, count)
            if won:
                left = put(left, index, left[index] - won)
                held = _add(held, seat, index, won)
            taken = tuple([(players[loser], count) for loser, count in losers.items()])
            awards.append(Award(tier, won, due - won - sum(losers.values()), taken, gained))
        return Pool(left, held, winners, kinds), tuple(awards)


def _add(
    held: tuple[tuple[int, ...], ...], seat: int, index: int, count: int
) -> tuple[tuple[int, ...], ...]:
    return put(held, seat, put(held[seat], index, held[seat][index] + count))


def _latest_of_others(line: bytes, seat: int, due: int) -> list[int]:
    """The places of up to `due` prizes that other seats hold, the latest first."""
    places: list[int] = []
    while len(places) < due and (line := line.rstrip(bytes([seat]))):
        line = line[:-1]
        places.append(len(line))
    return places


def _without(line: bytes, places: list[int]) -> bytes:
    """`places` are highest first."""
    kept = bytearray(line)
    for place in places:
        del kept[place]
    return bytes(kept)
