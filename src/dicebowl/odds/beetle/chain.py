"""Every drawing that one player can reach, and the throws that lead from one to the next."""

from typing import NamedTuple

import numpy as np

from dicebowl.errors import Refusal
from dicebowl.games import BeetleRules
from dicebowl.odds.distributions import Array

MAX_STATES = 100_000


class Chain(NamedTuple):
    """States are numbered by level, the number of throws that have added something.

    So the first is the blank page and the last is the whole beetle. Each move is one face.
    """

    drawings: Array
    """By state, how many throws have added to each part."""
    levels: list[int]
    """The first state of each level."""
    source: Array
    """By move, in order."""
    target: Array
    again: Array
    """By move, whether the player throws again. The winning move ends the turn."""

    @property
    def useful(self) -> Array:
        """By state, how many faces add something."""
        return np.bincount(self.source, minlength=len(self.drawings))

    @property
    def agains(self) -> Array:
        """By state, how many extra throws the player has earned on the way."""
        earned = np.zeros(len(self.drawings), np.intp)
        for moves in self.moves():
            earned[self.target[moves]] = earned[self.source[moves]] + self.again[moves]
        return earned

    def moves(self) -> list[slice]:
        """The moves from each level but the last."""
        starts = np.searchsorted(self.source, self.levels).tolist()
        return list(map(slice, starts, starts[1:]))

    def throws_left(self) -> tuple[Array, Array]:
        """By state, the mean and the variance of the throws still needed."""
        mean, square = np.zeros((2, len(self.drawings)))
        useful = self.useful
        for first, moves in reversed(list(zip(self.levels, self.moves(), strict=False))):
            source, target = self.source[moves] - first, self.target[moves]
            states = slice(first, first + source[-1] + 1)
            wait, after = 6 / useful[states], np.bincount(source, mean[target]) / useful[states]
            mean[states] = wait + after
            square[states] = np.bincount(source, square[target]) / useful[states]
            square[states] += wait * (2 * wait - 1 + 2 * after)
        return mean, (square - mean**2).clip(0)


def chain_of(rules: BeetleRules, most: int = MAX_STATES) -> Chain:
    parts = rules.parts
    steps = np.array([-(-part.count // part.per_throw) for part in parts])
    bits = 1 << np.arange(len(parts))
    needs = np.array([sum({1 << need for need in each}) for each in rules.needs])
    rivals = np.array(
        [
            sum(1 << j for j in range(i) if parts[j].face == part.face)
            for i, part in enumerate(parts)
        ]
    )
    again = np.array([rules.throws_again(part) for part in parts])
    level = np.zeros((1, len(parts)), np.uint8)
    drawings, levels, moves = [level], [0], []
    for _ in range(steps.sum()):
        short = level < steps
        ready = short & ((short @ bits)[:, None] & needs == 0)
        source, part = np.nonzero(ready & ((ready @ bits)[:, None] & rivals == 0))
        after = level[source]
        after[np.arange(len(part)), part] += 1
        _, kept, target = np.unique(
            after.view(f"V{len(parts)}").ravel(), return_index=True, return_inverse=True
        )
        first = levels[-1] + len(level)
        if first + len(kept) > most:
            raise Refusal(
                "This beetle can be drawn in more than {most} different states, which is too many "
                "to work out. Use fewer parts, or smaller counts.",
                most=format(most, ","),
            )
        moves.append((source + levels[-1], target + first, again[part]))
        level = after[kept]
        drawings.append(level)
        levels.append(first)
    sources, targets, agains = map(np.concatenate, zip(*moves, strict=True))
    return Chain(np.vstack(drawings), levels, sources, targets, agains & (targets != levels[-1]))
