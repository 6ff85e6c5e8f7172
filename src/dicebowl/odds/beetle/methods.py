"""What `odds.games` needs of Beetle."""

from dicebowl.games import BeetleRules
from dicebowl.odds.beetle import exact
from dicebowl.odds.beetle.chain import Chain, chain_of
from dicebowl.odds.beetle.planning import plan_drive, read_room
from dicebowl.odds.beetle.rough_length import rough_length as rough_length
from dicebowl.odds.beetle.simulator import BeetleSimulator
from dicebowl.odds.beetle.stepwise import StepwiseSimulator, drawing_of_seats
from dicebowl.odds.distributions import THOROUGH, TooMuchWork, WorkLimit
from dicebowl.odds.results import BeetleOdds, BeetlePlan, PlanRequest, Simulation
from dicebowl.odds.starting import throws_for_start, with_start
from dicebowl.odds.tally import Simulator, Tally, sample

SECONDS_PER_THROW = 3.0


def odds(rules: BeetleRules, players: int, pace: float, cells: float) -> BeetleOdds:
    chain, seats = chain_of(rules), drawing_of_seats(rules, players)
    try:
        (length, win), games = (
            exact.solve(chain, seats, throws_for_start(rules), WorkLimit(cells)),
            0,
        )
        length = with_start(rules, players, length, games)
    except TooMuchWork:
        tally = sample(_simulator(rules, chain, players, 0), cells)
        length, win, games = tally.length(), tuple(tally.means("win")), tally.games
    return BeetleOdds(players, pace, length, games, float(chain.throws_left()[0][0]), win)


def simulator(rules: BeetleRules, players: int, void: float) -> Simulator:
    return _simulator(rules, chain_of(rules), players, void)


def _simulator(rules: BeetleRules, chain: Chain, players: int, void: float) -> Simulator:
    if rules.partners or void or throws_for_start(rules):
        return StepwiseSimulator(rules, chain, players, void)
    return BeetleSimulator(chain, players)


def simulation(rules: BeetleRules, common: Simulation, tally: Tally) -> Simulation:
    return common


def plan(rules: BeetleRules, request: PlanRequest) -> BeetlePlan:
    players, tables, guests = read_room(rules, request)
    length = odds(rules, players, request.pace, THOROUGH).length
    return plan_drive(rules, length, players, tables, guests, request.minutes, request.pace)
