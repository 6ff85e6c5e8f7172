"""The odds of a rule set: exact where that is quick enough, and sampled where it is not."""

from typing import overload

from dicebowl.errors import Refusal
from dicebowl.games import BeetleRules, BobingRules, Game, Rules, begin
from dicebowl.odds import arguments
from dicebowl.odds.approximation import RoughLength
from dicebowl.odds.distributions import QUICK, THOROUGH, TooMuchWork
from dicebowl.odds.games import methods_for
from dicebowl.odds.results import Answer, BeetleOdds, BobingOdds, Length


@overload
def odds(
    rules: BobingRules, players: int | None = None, *, seconds_per_throw: float | None = None
) -> BobingOdds: ...
@overload
def odds(
    rules: BeetleRules, players: int | None = None, *, seconds_per_throw: float | None = None
) -> BeetleOdds: ...
@overload
def odds(
    rules: Rules, players: int | None = None, *, seconds_per_throw: float | None = None
) -> Answer: ...
def odds(
    rules: Rules, players: int | None = None, *, seconds_per_throw: float | None = None
) -> Answer:
    """The game's length and chances. If they had to be simulated, `length.exact` is false."""
    methods = methods_for(rules)
    pace = arguments.pace(seconds_per_throw, methods.SECONDS_PER_THROW)
    return methods.odds(rules, arguments.table(rules, players), pace, THOROUGH)


def game_length(rules: Rules, players: int | None = None) -> Length:
    """The length alone, within a fraction of a second, for a form to show as someone types.

    For the largest rules it is only a rough figure, with no `chances`.
    """
    methods, players = methods_for(rules), arguments.table(rules, players)
    try:
        return methods.odds(rules, players, 0, QUICK).length
    except (TooMuchWork, Refusal):
        return _rough_length(begin(rules, range(players))).length()


def throws_left(game: Game) -> float:
    """About how many more throws a game in progress will take. It is cheap enough for a hall."""
    return 0.0 if game.finished else max(_rough_length(game).mean, 1.0)


def _rough_length(game: Game) -> RoughLength:
    rough, start = methods_for(game.rules).rough_length(game), game.order.start
    if start is None:
        return rough
    to_throw = len(start.tied or game.order.present) - len(start.totals)
    return rough._replace(least=rough.least + max(to_throw, 1))
