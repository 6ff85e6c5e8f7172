"""The exact odds of Beetle. Players never affect each other, so one player's chain gives them all.

A game's length is its turns plus everyone's extra throws, and a drawing tells how many extra
throws it has earned.
"""

import numpy as np

from dicebowl.odds.beetle.chain import Chain
from dicebowl.odds.distributions import NEGLIGIBLE, Array, WorkLimit, length_of
from dicebowl.odds.results import Length


def solve(chain: Chain, players: int, work: WorkLimit) -> tuple[Length, tuple[float, ...]]:
    """The length of the game, and each seat's chance of winning."""
    drawing, finishing = _alone(chain, work)
    unfinished = drawing.sum(axis=1)
    rounds = min(int((unfinished**players > NEGLIGIBLE / 100).sum()), len(drawing) - 1)
    before, after = drawing[:rounds], drawing[1 : rounds + 1]
    finishing = finishing[:rounds]

    seats = np.arange(players)[:, None]
    others = after.sum(axis=1) ** seats * before.sum(axis=1) ** (players - 1 - seats)
    win = (others * finishing.sum(axis=1)).sum(axis=1)

    # As transforms, extra throws add up by multiplying, and each seat passed adds a throw.
    span = players * drawing.shape[1]
    size = 1 << span.bit_length()
    work.spend(rounds * size * (players + 20))
    throw = np.exp(-2j * np.pi * np.arange(size // 2 + 1) / size)
    chances = np.zeros(rounds * players + span + 1)
    for round in range(rounds):
        waiting, passed, wins = np.fft.rfft([before[round], after[round], finishing[round]], size)
        passed *= throw
        total = np.zeros_like(wins)
        for _ in range(players):
            total = total * waiting + wins
            wins = wins * passed
        chances[round * players + 1 :][:span] += np.fft.irfft(total, size)[:span]
    chances[chances < 1e-15] = 0
    return length_of(chances), tuple(win.tolist())


def _alone(chain: Chain, work: WorkLimit) -> tuple[Array, Array]:
    """By turns taken, then by extra throws earned: the chance of being unfinished after that many
    turns, and of finishing in the next."""
    states, agains = len(chain.drawings), chain.agains
    miss, width = 1 - chain.useful / 6, agains[:-1].max() + 1
    mean, variance = (each[0] for each in chain.throws_left())
    # Spent beforehand, so that a hopeless case gives way at once.
    work.spend((mean + 8 * variance**0.5 + 100) * (len(chain.source) * 2 + width * 40 + 5000))
    passes = np.flatnonzero(~chain.again & (chain.target != states - 1))
    repeats, wins = np.flatnonzero(chain.again), chain.source[chain.target == states - 1]

    now = np.zeros(states)
    now[0] = 1
    passing, finishing = [np.eye(1, width)[0]], []
    while now.sum() > NEGLIGIBLE / 100:
        finishing.append(np.bincount(agains[wins], now[wins] / 6, width))
        flow = now[chain.source] / 6
        now = now * miss + np.bincount(chain.target[passes], flow[passes], states)
        passing.append(np.bincount(agains[:-1], now[:-1], width))
        now += np.bincount(chain.target[repeats], flow[repeats], states)
    finishing.append(np.zeros(width))
    return _by_turns(passing), _by_turns(finishing)


def _by_turns(by_throws: list[Array]) -> Array:
    """Turns taken are throws made, less the extra ones."""
    table = np.array(by_throws)
    for extra in range(1, table.shape[1]):
        table[:, extra] = np.pad(table[extra:, extra], (0, min(extra, len(table))))
    return table
