"""Tiers that one hand can pay together form a group. Each group is a small Markov chain."""

from math import prod
from typing import NamedTuple

import numpy as np

from dicebowl.odds.bobing.throw_kinds import Kinds
from dicebowl.odds.distributions import NEGLIGIBLE, Array, TooMuchWork, WorkLimit

# The rows of a group's curves. Row `LAST + i` is for the ordinary tier `i`, from 0.
CLEARED, ORDINARY_GONE, LAST = 0, 1, 2
ROWS = LAST + 5

_MOST_MOVES = 4_000_000
_FEW_STATES = 40
_STEP = 4000
"""What a step costs apart from its cells."""


class Group(NamedTuple):
    share: float
    """The chance that a throw pays any of its tiers."""
    curves: Array
    """After each number of the group's throws, the chance that all its prizes are won; that its
    ordinary ones are; and, by tier, that the table's next throw wins the last of those."""


def groups_of(kinds: Kinds, stock: Array, most_throws: int, work: WorkLimit) -> list[Group]:
    """Sweeps are left out, and a 状元 counts as won once it is first claimed."""
    chances = kinds.unswept
    pays = np.minimum(kinds.pays, stock) * (chances > 0)[:, None]
    linked = [{tier} for tier in np.flatnonzero(stock).tolist()]
    for row in pays:
        if paid := set(np.flatnonzero(row).tolist()):
            touched = [tiers for tiers in linked if tiers & paid]
            linked = [tiers for tiers in linked if not tiers & paid] + [paid.union(*touched)]
    # With the quickest tier as the highest digit of a state's number, those in use soon shrink.
    waits = stock / np.maximum(chances @ pays, 1e-30)
    return [
        _solve(sorted(tiers, key=lambda tier: waits[tier]), stock, pays, chances, most_throws, work)
        for tiers in linked
    ]


def _solve(
    tiers: list[int], stock: Array, pays: Array, chances: Array, most_throws: int, work: WorkLimit
) -> Group:
    mine = pays[:, tiers].any(axis=1)
    share = float(chances[mine].sum())
    if not share:  # Only a sweeping hand pays these.
        return Group(0, np.eye(ROWS)[:, [ORDINARY_GONE]] * (tiers == [0]))
    payments, which = np.unique(pays[mine][:, tiers], axis=0, return_inverse=True)
    weights = np.bincount(which, chances[mine]) / share
    shape = [int(stock[tier]) + 1 for tier in tiers]
    if prod(shape) * len(payments) > _MOST_MOVES:
        raise TooMuchWork
    work.spend(prod(shape) * len(payments) * 4)

    left = np.indices(shape, sparse=True)
    moves = np.empty((prod(shape), len(payments)), np.intp)
    for column, payment in enumerate(payments):
        after = [(count - due).clip(0) for count, due in zip(left, payment, strict=True)]
        moves[:, column] = np.ravel_multi_index(after, shape).ravel()

    some = {
        tier: np.broadcast_to(count > 0, shape).ravel()
        for tier, count in zip(tiers, left, strict=True)
        if tier
    }
    gone = ~np.any([*some.values(), np.zeros(len(moves), bool)], axis=0)
    watched = np.flatnonzero(gone[moves].any(axis=1))
    readings = np.zeros((len(watched), ROWS))
    readings[:, CLEARED], readings[:, ORDINARY_GONE] = watched == 0, gone[watched]
    for tier, stocked in some.items():
        readings[:, LAST + tier - 1] = stocked[watched] * (gone[moves[watched]] @ weights) * share
    return Group(share, _follow(moves, weights, watched, readings, most_throws, work).T)


def _follow(
    moves: Array, weights: Array, watched: Array, readings: Array, most_throws: int, work: WorkLimit
) -> Array:
    """Walk from the full pool, the last state, to the empty one, the first."""
    now: Array = np.zeros(len(moves))
    now[-1] = 1
    seen = []
    while len(now) > _FEW_STATES:
        near = np.searchsorted(watched, len(now))
        seen.append(now[watched[:near]] @ readings[:near])
        if len(seen) > most_throws:
            return np.array(seen)
        live = np.flatnonzero(now > 1e-20)
        work.spend(_STEP + len(now) + len(live) * len(weights) * 2)
        now = np.bincount(moves.take(live, axis=0).ravel(), np.outer(now[live], weights).ravel())

    # Few states are left, so powers of their matrix can take many steps at once.
    size, near = len(now), np.searchsorted(watched, len(now))
    matrix = np.zeros((size, size))
    np.add.at(matrix, (np.arange(size)[:, None], moves[:size]), weights)
    block, blocks, steps = now[None], [np.reshape(seen, (-1, ROWS))], len(seen)
    for _ in range(7):
        block, matrix = np.vstack([block, block @ matrix]), matrix @ matrix
    while True:
        work.spend(_STEP + block.size * 4)
        blocks.append(block[:, watched[:near]] @ readings[:near])
        steps += len(block)
        if steps > most_throws or block[-1, 1:].sum() < NEGLIGIBLE / 100:
            # Rounding drifts over many steps, and a game that seemed never to end would not.
            curves: Array = np.vstack(blocks) / block[-1].sum()
            return curves
        block = block @ matrix
