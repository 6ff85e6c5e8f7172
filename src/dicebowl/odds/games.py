"""The games whose odds can be worked out. This is where each game's own methods are picked."""

from typing import Any, Protocol

from dicebowl.errors import Refusal
from dicebowl.games import Rules
from dicebowl.odds.approximation import RoughLength
from dicebowl.odds.beetle import methods as beetle
from dicebowl.odds.bobing import methods as bobing
from dicebowl.odds.results import Answer, BeetlePlan, BobingPlan, PlanRequest, Simulation
from dicebowl.odds.tally import Simulator, Tally
from dicebowl.spelling import quoted
from dicebowl.text.games import game_name


class Methods(Protocol):
    """A module. Its functions take that game's own rules and games."""

    SECONDS_PER_THROW: float

    def odds(self, rules: Any, players: int, pace: float, cells: float, /) -> Answer:
        """Exact if that takes no more than `cells` of work, and otherwise sampled."""

    def rough_length(self, game: Any, /) -> RoughLength: ...
    def simulator(self, rules: Any, players: int, void: float, /) -> Simulator:
        """`void` is the chance that a throw is void."""

    def simulation(self, rules: Any, common: Simulation, tally: Tally, /) -> Simulation:
        """`common`, with this game's own measures added."""

    def plan(self, rules: Any, request: PlanRequest, /) -> BobingPlan | BeetlePlan: ...


METHODS: dict[str, Methods] = {"bobing": bobing, "beetle": beetle}
SECONDS_PER_THROW = {game: each.SECONDS_PER_THROW for game, each in METHODS.items()}


def methods_for(rules: Rules) -> Methods:
    if not isinstance(rules, Rules):
        raise Refusal("“{text}” is not a rule set: use load_rules.", text=quoted(rules))
    if rules.game not in METHODS:
        raise Refusal("dicebowl cannot work out the odds of {game}.", game=game_name(rules.game))
    return METHODS[rules.game]
