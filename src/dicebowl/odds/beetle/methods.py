"""What `odds.games` needs of Beetle."""

from dicebowl.games import BeetleRules
from dicebowl.odds.beetle import exact
from dicebowl.odds.beetle.chain import chain_of
from dicebowl.odds.beetle.planning import plan_drive, read_room
from dicebowl.odds.beetle.rough_length import rough_length as rough_length
from dicebowl.odds.beetle.simulator import BeetleSimulator
from dicebowl.odds.distributions import THOROUGH, TooMuchWork, WorkLimit
from dicebowl.odds.results import BeetleOdds, BeetlePlan, PlanRequest, Simulation
from dicebowl.odds.tally import Tally, sample

SECONDS_PER_THROW = 3.0


def odds(rules: BeetleRules, players: int, pace: float, cells: float) -> BeetleOdds:
    chain = chain_of(rules)
    try:
        (length, win), games = exact.solve(chain, players, WorkLimit(cells)), 0
    except TooMuchWork:
        tally = sample(BeetleSimulator(chain, players), cells)
        length, win, games = tally.length(), tuple(tally.means("win")), tally.games
    return BeetleOdds(players, pace, length, games, float(chain.throws_left()[0][0]), win)


def simulator(rules: BeetleRules, players: int) -> BeetleSimulator:
    return BeetleSimulator(chain_of(rules), players)


def simulation(rules: BeetleRules, common: Simulation, tally: Tally) -> Simulation:
    return common


def plan(rules: BeetleRules, request: PlanRequest) -> BeetlePlan:
    players, tables, guests = read_room(rules, request)
    length = odds(rules, players, request.pace, THOROUGH).length
    return plan_drive(rules, length, players, tables, guests, request.minutes, request.pace)
