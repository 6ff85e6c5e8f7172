"""Playing many games."""

from collections.abc import Callable, Iterator

import numpy as np

from dicebowl.games import BobingRules, Rules
from dicebowl.games.bobing.tiers import TIERS
from dicebowl.odds import arguments
from dicebowl.odds.beetle.chain import chain_of
from dicebowl.odds.beetle.simulator import BeetleSimulator
from dicebowl.odds.bobing.simulator import BobingSimulator, endings_of
from dicebowl.odds.results import BobingSimulation, Simulation
from dicebowl.odds.tally import EMPTY, Simulator, Tally

GAMES = 100_000
MAX_GAMES = 10**9
MAX_SEED = 10**30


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
    progress: Callable[[int], object] | None = None,
) -> Simulation:
    """Play many games. The same seed gives the same result; Bobing's is a `BobingSimulation`.

    `progress` is called now and then with the number of games played.
    """
    players, pace = arguments.table(rules, players), arguments.pace(rules, seconds_per_throw)
    games = arguments.whole("games", games, 1, MAX_GAMES)
    if seed is None:
        seed = int(np.random.default_rng().integers(10**9))
    seed = arguments.whole("seed", seed, -MAX_SEED, MAX_SEED)
    simulator: Simulator = (
        BobingSimulator(rules, players)
        if isinstance(rules, BobingRules)
        else BeetleSimulator(chain_of(rules), players)
    )
    tally = EMPTY
    try:
        for tally in tallies(simulator, games, seed):
            if progress:
                progress(tally.games)
    except KeyboardInterrupt:
        if not tally.games:
            raise
        raise Interrupted(_result(rules, players, pace, seed, tally)) from None
    return _result(rules, players, pace, seed, tally)


def tallies(simulator: Simulator, games: int, seed: int) -> Iterator[Tally]:
    """The running total after each batch."""
    random, tally = np.random.Generator(np.random.SFC64(seed + MAX_SEED)), EMPTY
    while tally.games < games:
        tally = tally.plus(simulator.play(min(simulator.batch, games - tally.games), random))
        yield tally


def _result(rules: Rules, players: int, pace: float, seed: int, tally: Tally) -> Simulation:
    common = (players, pace, tally.length(), tally.games, seed, tally.estimates("win"))
    if not isinstance(rules, BobingRules):
        return Simulation(*common)
    prizes = iter(tally.estimates("prizes"))
    return BobingSimulation(
        *common,
        prizes=tuple({tier: next(prizes) for tier in TIERS} for _ in range(players)),
        worth=tally.estimates("worth") if rules.worth(rules.pool) else None,
        nothing=tally.estimates("nothing"),
        changes=tally.estimates("changes")[0],
        endings=endings_of(rules, tally),
    )
