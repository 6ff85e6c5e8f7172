"""Playing many games."""

from collections.abc import Callable

import numpy as np

from dicebowl.games import Rules
from dicebowl.odds import arguments
from dicebowl.odds.games import methods_for
from dicebowl.odds.results import Simulation
from dicebowl.odds.tally import EMPTY, GAMES, MAX_SEED, Tally, tallies

MAX_GAMES = 10**9


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a simulation. `so_far` has the games that were finished by then."""

    def __init__(self, so_far: Simulation) -> None:
        super().__init__()
        self.so_far = so_far


def simulate(
    rules: Rules,
    players: int | None = None,
    *,
    games: int = GAMES,
    seed: int | None = None,
    seconds_per_throw: float | None = None,
    void_percent: float = 0,
    progress: Callable[[int], object] | None = None,
) -> Simulation:
    """Play many games. The same seed gives the same result; Bobing's is a `BobingSimulation`.

    `void_percent` is how many throws in a hundred are void, as with a real bowl.
    `progress` is called now and then with the number of games played.
    """
    methods, players = methods_for(rules), arguments.table(rules, players)
    pace = arguments.pace(seconds_per_throw, methods.SECONDS_PER_THROW)
    games = arguments.whole("games", games, 1, MAX_GAMES)
    void = arguments.number("void_percent", void_percent, 0, 50) / 100
    if seed is None:
        seed = int(np.random.default_rng().integers(10**9))
    seed = arguments.whole("seed", seed, -MAX_SEED, MAX_SEED)

    def result(tally: Tally) -> Simulation:
        win = tally.estimates("win")
        common = Simulation(players, pace, tally.length(), tally.games, seed, win)
        return methods.simulation(rules, common, tally)

    tally = EMPTY
    try:
        for tally in tallies(methods.simulator(rules, players, void), games, seed):
            if progress:
                progress(tally.games)
    except KeyboardInterrupt:
        if not tally.games:
            raise
        raise Interrupted(result(tally)) from None
    return result(tally)
