"""Simulating Beetle. Each player is simulated alone, a part at a time, and then compared."""

import numpy as np

from dicebowl.odds.beetle.chain import Chain
from dicebowl.odds.tally import Tally

_CHOICES = 60
"""Divides evenly among any number of useful faces."""


class BeetleSimulator:
    def __init__(self, chain: Chain, players: int) -> None:
        self.players = players
        useful = chain.useful[:-1].astype(np.int32)
        first = useful.cumsum(dtype=np.int32) - useful
        moves = (first[:, None] + np.arange(_CHOICES, dtype=np.int32) % useful[:, None]).ravel()
        # Each of these is read at a state's number times `_CHOICES`, plus the choice.
        self.next = (chain.target * _CHOICES).astype(np.uint32)[moves]
        self.again = chain.again[moves]
        waits = 1 / np.log((1 - useful / 6).clip(1e-300))
        self.waits = np.repeat(waits.astype(np.float32), _CHOICES)
        # Most levels treat all their moves alike, which saves looking each one up.
        self.alike = [
            bool(again[0]) if again.all() or not again.any() else None
            for again in (chain.again[level] for level in chain.moves())
        ]
        self.steps = float(len(self.alike))
        self.cells = 3 * self.steps * players
        # Larger arrays leave the cache, and make the allocator fetch fresh pages at every step.
        self.batch_size = max(min(16000, 8_000_000 // len(self.alike)) // players, 1)

    def play(self, games: int, random: "np.random.Generator") -> Tally:
        players, size = self.players, self.players * games
        state, turn = np.zeros(size, np.uint32), np.zeros(size, np.int32)
        extras = []  # For each level, the turn in which it earned an extra throw, if it did.
        for level, alike in enumerate(self.alike):
            # One number gives both the part and, by its quotient, the throws that missed first.
            bits = random.bit_generator.random_raw((size + 1) // 2).view(np.uint32)[:size]
            quotient = bits // _CHOICES
            move = (state + bits - quotient * _CHOICES).astype(np.intp)
            misses = quotient.view(np.int32).astype(np.float32)
            misses += 0.5
            misses *= _CHOICES / 2**32
            np.log(misses, out=misses)
            misses *= self.waits.take(move, mode="clip")
            turn = turn + misses.astype(np.int32)
            if level == len(self.alike) - 1:
                break
            state = self.next.take(move, mode="clip")
            if alike is None:
                again = self.again.take(move, mode="clip")
                extras.append(np.where(again, turn, 1 << 30))
                turn += ~again
            elif alike:
                extras.append(turn)
            else:
                turn += 1

        # Number the table's turns from 0: the first to hold a finished beetle ends the game.
        seats = np.arange(players, dtype=np.int32)[:, None]
        last = (turn.reshape(players, games) * players + seats).min(axis=0)
        had = ((last - seats) // players).ravel()
        earned = np.zeros(size, np.int16)
        for extra in extras:
            earned += extra <= had
        lengths = last + 1 + earned.reshape(players, games).sum(axis=0, dtype=np.int32)
        wins = np.bincount(last - last // players * players, minlength=players)
        return Tally(games, np.bincount(lengths), {"win": np.stack([wins, wins])})
