"""The exact odds of Beetle. Drawings never affect each other, so one chain gives them all.

A game's length is its turns plus everyone's extra throws, and a drawing tells how many extra
throws it has earned.
"""

import numpy as np

from dicebowl.odds.beetle.chain import Chain
from dicebowl.odds.distributions import NEGLIGIBLE, Array, WorkLimit, length_of
from dicebowl.odds.results import Length


def solve(
    chain: Chain, seats: Array, any_starter: bool, work: WorkLimit
) -> tuple[Length, tuple[float, ...]]:
    """The length, and each seat's chance of winning. `seats` has each seat's drawing."""
    alone, drawings = _alone(chain, work), len(set(seats))
    if len(seats) % drawings == 0:
        # If all have a partner, the drawings take turns just as that many players would.
        chances, win = _in_rotation(*alone, drawings, work)
        win = np.full(drawings, 1 / drawings) if any_starter else win
    else:
        starters = range(len(seats) if any_starter else 1)
        games = [_in_order(*alone, np.roll(seats, -first), work) for first in starters]
        chances, win = (np.mean(each, axis=0) for each in zip(*games, strict=True))
    chances[chances < 1e-15] = 0
    return length_of(chances), tuple(win[seats].tolist())


def _in_order(
    drawing: Array, finishing: Array, order: Array, work: WorkLimit
) -> tuple[Array, Array]:
    """Turn by turn, for drawings that do not all get as many turns in a round."""
    numbers, span = np.unique(order), len(set(order)) * drawing.shape[1]
    size, most = 1 << span.bit_length(), len(drawing) // 2 * len(order)
    unfinished, finishes = np.fft.rfft(drawing, size), np.fft.rfft(finishing, size)
    turns, win, chances = np.zeros(len(order), int), np.zeros(len(order)), np.zeros(most + span)
    for turn, own in enumerate(np.resize(order, most - len(order))):
        work.spend(size * (len(numbers) + 20) + 20_000)
        others = unfinished[turns[numbers[numbers != own]]].prod(axis=0)
        if others[0].real * unfinished[turns[own], 0].real < NEGLIGIBLE / 100:
            break
        wins = others * finishes[turns[own]]
        chances[turn + 1 :][:span] += np.fft.irfft(wins, size)[:span]
        win[own] += wins[0].real
        turns[own] += 1
    return chances, win


def _in_rotation(
    drawing: Array, finishing: Array, players: int, work: WorkLimit
) -> tuple[Array, Array]:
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
    return chances, win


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
