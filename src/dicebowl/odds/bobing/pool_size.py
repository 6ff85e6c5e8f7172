"""How large a pool a table can clear in a given number of throws."""

from bisect import bisect_left
from contextlib import suppress
from functools import cached_property

import numpy as np

from dicebowl.games.bobing.tiers import MAX_PRIZES
from dicebowl.odds.bobing.convolution import windows
from dicebowl.odds.bobing.groups import ORDINARY_GONE, groups_of
from dicebowl.odds.bobing.throw_kinds import Kinds
from dicebowl.odds.distributions import Array, TooMuchWork, WorkLimit, repeated
from dicebowl.odds.results import TARGET_CHANCE, Estimate

_CELLS = 1e8
_LONGEST = 20_000
_SAMPLES = 200_000


def throws_to_clear(kinds: Kinds, stock: Array) -> int | None:
    """How many throws the stock needs to be cleared with `TARGET_CHANCE`."""
    work, reached = WorkLimit(_CELLS), 0
    with suppress(TooMuchWork):
        groups = groups_of(kinds, np.array([0, *stock]), _LONGEST, work)
        for stretch in windows(groups, work):
            unswept = (1 - kinds.sweep_chance) ** (reached + np.arange(stretch.shape[1]))
            met = np.flatnonzero(unswept * (1 - stretch[ORDINARY_GONE]) <= 1 - TARGET_CHANCE)
            if len(met):
                return reached + int(met[0])
            if (reached := reached + stretch.shape[1]) > _LONGEST:
                break
    return None


class PoolSizer:
    """A stock is a count for each of the five ordinary tiers."""

    def __init__(self, kinds: Kinds, throws: int) -> None:
        self.kinds, self.throws = kinds, throws
        self.pays = kinds.pays[:, 1:]
        self.unswept = (1 - kinds.sweep_chance) ** throws
        self._exact = True
        # By tier and then by count, the chance that fewer than that many are won.
        self.short = []
        for pays in self.pays.T:
            won = repeated(np.bincount(pays, kinds.unswept), throws, MAX_PRIZES)
            self.short.append(np.concatenate([[0], won.cumsum(), [1]])[: MAX_PRIZES + 1].clip(0, 1))

    def late(self, stock: Array) -> Array:
        """By tier, the chance that some are left, if nobody sweeps."""
        return np.array([s[min(n, len(s) - 1)] for s, n in zip(self.short, stock, strict=True)])

    def largest(self) -> Array:
        """The largest stock that reaches `TARGET_CHANCE` with each tier at about the same risk."""
        least = self.pays.any(axis=0).astype(int)

        def at(risk: float) -> Array:
            counts = [np.searchsorted(short, risk, "right") - 1 for short in self.short]
            return np.maximum(counts, least) * least

        # If one of each already falls short, the other tiers may cost one table in a hundred.
        best = self._cleared(least).value
        target = TARGET_CHANCE if best >= TARGET_CHANCE else best * 0.99

        def misses(risk: float) -> bool:
            late = self.late(at(risk))
            if late.sum() <= 1 - target or late.max() > 1 - target:
                return bool(late.max() > 1 - target)
            chance, stderr = self._cleared(at(risk))
            return chance - 2 * stderr < target

        risks = np.unique(np.concatenate(self.short))
        risks = risks[risks <= 1 - TARGET_CHANCE]
        return at(risks[max(bisect_left(risks.tolist(), True, key=misses) - 1, 0)])

    def chance(self, stock: Array) -> Estimate:
        """That no ordinary prize is left. A sweep leaves none, though no plan counts on one."""
        self._exact = True
        chance, stderr = self._cleared(stock)
        return Estimate(1 - self.unswept * (1 - chance), self.unswept * stderr)

    def _cleared(self, stock: Array) -> Estimate:
        if self._exact:
            try:
                work = WorkLimit(_CELLS)
                groups = groups_of(self.kinds, np.array([0, *stock]), self.throws, work)
                return Estimate(
                    float(next(windows(groups, work, self.throws))[ORDINARY_GONE, 0]), 0
                )
            except TooMuchWork:
                self._exact = False
        cleared = int((self._won >= stock[:, None]).all(axis=0).sum())
        # Never quite zero, which would pass for exact.
        doubt = (cleared + 1) * (_SAMPLES - cleared + 1) / _SAMPLES**3
        return Estimate(cleared / _SAMPLES, doubt**0.5)

    @cached_property
    def _won(self) -> Array:
        """By tier, what each of many tables would win from an unlimited pool."""
        pays, which = np.unique(self.pays, axis=0, return_inverse=True)
        chances, random = np.bincount(which, self.kinds.unswept), np.random.default_rng(0)
        batches = [
            random.multinomial(self.throws, chances, _SAMPLES // 20) @ pays for _ in range(20)
        ]
        return np.vstack(batches).T.copy()
