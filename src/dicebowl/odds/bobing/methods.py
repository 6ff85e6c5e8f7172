"""What `odds.games` needs of Bobing."""

from dicebowl.games import BobingRules
from dicebowl.games.bobing.tiers import TIERS
from dicebowl.odds.bobing import exact
from dicebowl.odds.bobing.planning import plan as plan
from dicebowl.odds.bobing.rough_length import rough_length as rough_length
from dicebowl.odds.bobing.simulator import BobingSimulator, check_length, endings_of, too_long
from dicebowl.odds.bobing.throw_kinds import hand_counts
from dicebowl.odds.distributions import TooMuchWork, WorkLimit
from dicebowl.odds.results import BobingOdds, BobingSimulation, Simulation
from dicebowl.odds.starting import with_start
from dicebowl.odds.tally import Tally, sample

SECONDS_PER_THROW = 15.0

simulator = BobingSimulator


def odds(rules: BobingRules, players: int, pace: float, cells: float) -> BobingOdds:
    throws = check_length(rules, players)
    try:
        (length, endings), games = exact.solve(rules, players, WorkLimit(cells)), 0
    except TooMuchWork:
        # Who holds a prize has no bearing on the length, and the start is added exactly.
        quicker = BobingSimulator(
            rules.model_copy(update={"take_back": (), "start": "first_seat"}), players
        )
        try:
            tally = sample(quicker, cells)
        except TooMuchWork:
            raise too_long(throws) from None
        length, endings, games = tally.length(), endings_of(rules, tally), tally.games
    rounds = exact.rounds_of(rules, length, players)
    length = with_start(rules, players, length, games)
    return BobingOdds(players, pace, length, games, hand_counts(rules), rounds, endings)


def simulation(rules: BobingRules, common: Simulation, tally: Tally) -> BobingSimulation:
    prizes = iter(tally.estimates("prizes"))
    return BobingSimulation(
        **vars(common),
        prizes=tuple({tier: next(prizes) for tier in TIERS} for _ in range(common.players)),
        worth=tally.estimates("worth") if rules.worth(rules.pool) else None,
        nothing=tally.estimates("nothing"),
        changes=tally.estimates("changes")[0],
        endings=endings_of(rules, tally),
    )
