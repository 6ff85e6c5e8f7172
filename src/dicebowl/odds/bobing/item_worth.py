"""What each seat holds of the tiers that have several kinds of prize, in a batch of games."""

import numpy as np

from dicebowl.games import BobingRules
from dicebowl.games.bobing.tiers import TIERS
from dicebowl.odds.distributions import Array


class ItemWorth:
    def __init__(self, rules: BobingRules, players: int, games: int, taken_back: list[int]) -> None:
        self.worth = np.zeros((games, players))
        self.prices = {
            TIERS.index(tier): np.array([float(item.worth(1)) for item in rules.items[tier]])[
                list(kinds)
            ]
            for tier, kinds in rules.kinds.items()
        }
        """By tier, the price of each prize in the order that they leave the pool."""
        self.lines = {
            t: np.tile(self.prices[t], (games, 1)) for t in taken_back if t in self.prices
        }
        """The same for each game, as taking back reorders them."""

    def win(self, games: Array, seats: Array, tiers: Array, left: Array, won: Array) -> None:
        """`left` is what the tier held before."""
        for tier, prices in self.prices.items():
            mine, remaining = tiers == tier, np.concatenate([[0], prices[::-1].cumsum()])
            gain = remaining[left[mine]] - remaining[left[mine] - won[mine]]
            self.worth[games[mine], seats[mine]] += gain

    def take(self, tier: int, games: Array, places: Array, losers: Array, seats: Array) -> None:
        """One entry for each prize, in the order taken. Each moves to the end of its line."""
        if (line := self.lines.get(tier)) is None:
            return
        np.subtract.at(self.worth, (games, losers), line[games, places])
        np.add.at(self.worth, (games, seats), line[games, places])
        changed, rows = np.unique(games, return_inverse=True)
        order = np.zeros((len(changed), line.shape[1]), np.intp)
        order[rows, places] = np.arange(1, len(games) + 1)
        line[changed] = np.take_along_axis(line[changed], order.argsort(kind="stable"), axis=1)

    def settle(self, claims: Array, sweeper: Array) -> None:
        """The best claim holds the first 状元 prize that is listed."""
        for rank, price in enumerate(self.prices.get(0, ())):
            ranked = np.sort(claims, axis=1)[:, [-1 - rank]]
            self.worth += price * ((claims == ranked) & (claims > 0))
        games = np.flatnonzero(sweeper >= 0)
        self.worth[games] = 0
        self.worth[games, sweeper[games]] = sum(each.sum() for each in self.prices.values())
