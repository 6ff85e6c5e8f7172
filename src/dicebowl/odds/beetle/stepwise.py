"""Simulating Beetle a throw at a time, for partners, void throws and a throw for the start."""

import numpy as np

from dicebowl.games import BeetleRules
from dicebowl.odds.beetle.chain import Chain
from dicebowl.odds.distributions import Array
from dicebowl.odds.starting import play_start
from dicebowl.odds.tally import Tally, moments


def drawing_of_seats(rules: BeetleRules, players: int) -> Array:
    """By seat, which drawing it adds to. A drawing is numbered by its first seat."""
    seats, pairs = np.arange(players), players // 2 * rules.partners
    return np.where((pairs <= seats) & (seats < 2 * pairs), seats - pairs, seats)


class StepwiseSimulator:
    def __init__(self, rules: BeetleRules, chain: Chain, players: int, void: float) -> None:
        self.rules, self.chain, self.players, self.void = rules, chain, players, void
        self.drawing = drawing_of_seats(rules, players)
        self.useful = chain.useful
        self.first_move = self.useful.cumsum() - self.useful
        self.steps = float(chain.throws_left()[0][0]) * players / (1 - void)
        self.cells = 20 * self.steps
        self.batch_size = int(np.clip(2e7 / self.steps, 64, 16384))

    def play(self, games: int, random: "np.random.Generator") -> Tally:
        chain, players = self.chain, self.players
        throws, seat = play_start(self.rules, games, players, self.void, random)
        states = np.zeros(games * players, np.intp)
        missing = np.zeros(games * players, bool)
        going, winner = np.arange(games), np.zeros(games, np.intp)
        while len(going):
            mine, drawing = going * players + seat, going * players + self.drawing[seat]
            passed = missing[mine]
            void = ~passed & (random.random(len(going)) < self.void)
            missing[mine] = void & self.rules.void_costs_turn
            throws[going] += ~passed

            # Faces are alike, so the useful ones are taken to be the lowest.
            face, state = random.integers(6, size=len(going)), states[drawing]
            adds = ~passed & ~void & (face < self.useful[state])
            move = self.first_move[state] + face * adds
            states[drawing] = state = np.where(adds, chain.target[move], state)

            won = state == len(chain.drawings) - 1
            winner[going[won]] = self.drawing[seat[won]]
            seat = (seat + ~(adds & chain.again[move])) % players
            going, seat = going[~won], seat[~won]
        return Tally(games, np.bincount(throws), {"win": moments(winner[:, None] == self.drawing)})
