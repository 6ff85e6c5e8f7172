"""The 46,656 throws, gathered into the few kinds that the rules tell apart."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from dicebowl.games import BobingRules
from dicebowl.games.bobing.hands import ways
from dicebowl.games.bobing.tiers import TIERS
from dicebowl.odds.approximation import cached_by_rules
from dicebowl.odds.distributions import Array

THROWS = 6**6
SWEEPS = (None, "remaining", "all")


class Kinds(NamedTuple):
    """Each array has a row for each kind."""

    ways: Array
    pays: Array
    """With a column for each of the six tiers."""
    strength: Array
    """Zero unless it is a 状元 hand."""
    sweep: Array
    """A place in `SWEEPS`."""

    @property
    def sweep_chance(self) -> float:
        return float(self.ways[self.sweep > 0].sum() / THROWS)

    @property
    def unswept(self) -> Array:
        """The chance of each kind, given that the throw is not a sweep."""
        kept = np.where(self.sweep > 0, 0, self.ways)
        chances: Array = kept / max(kept.sum(), 1)
        return chances


@cached_by_rules
def kinds_of(rules: BobingRules) -> Kinds:
    counts: Counter[tuple[int, ...]] = Counter()
    for dice, verdict in rules.verdicts.items():
        sweep = SWEEPS.index(verdict.hand.sweep if verdict.hand else None)
        pays = (verdict.pays.get(tier, 0) for tier in TIERS)
        counts[verdict.strength or 0, sweep, *pays] += ways(dice)
    rows = np.array(list(counts))
    return Kinds(np.array(list(counts.values())), rows[:, 2:], rows[:, 0], rows[:, 1])


def stock_of(rules: BobingRules) -> Array:
    return np.array([rules.pool[tier] for tier in TIERS])


def hand_counts(rules: BobingRules) -> dict[str, int]:
    counts = dict.fromkeys((*(hand.id for hand in rules.hands), "none"), 0)
    for dice, verdict in rules.verdicts.items():
        counts[verdict.hand.id if verdict.hand else "none"] += ways(dice)
    return counts
