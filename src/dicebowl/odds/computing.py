"""The odds of a rule set: exact where that is in reach, and simulated where it is not."""

from collections import deque
from typing import overload

from dicebowl.errors import Refusal
from dicebowl.games import BeetleRules, Bobing, BobingRules, Game, Rules, begin
from dicebowl.odds import arguments
from dicebowl.odds.beetle import exact as beetle
from dicebowl.odds.beetle import outlook as beetle_outlook
from dicebowl.odds.beetle.chain import chain_of
from dicebowl.odds.beetle.simulator import BeetleSimulator
from dicebowl.odds.bobing import exact as bobing
from dicebowl.odds.bobing import outlook as bobing_outlook
from dicebowl.odds.bobing.kinds import hand_counts
from dicebowl.odds.bobing.simulator import BobingSimulator, check_length, endings_of, too_long
from dicebowl.odds.chances import Effort, OutOfReach
from dicebowl.odds.results import BeetleOdds, BobingOdds, Length
from dicebowl.odds.rough import Outlook
from dicebowl.odds.simulation import GAMES, tallies
from dicebowl.odds.tally import Simulator, Tally

# Allowances for each method. A cell takes a nanosecond or two.
_PATIENT = 1.5e9
_QUICK = 4e7
_STEP = 20_000
"""What a step of a simulation costs apart from its games."""


@overload
def odds(
    rules: BobingRules, players: int | None = None, *, seconds_per_throw: float | None = None
) -> BobingOdds: ...
@overload
def odds(
    rules: BeetleRules, players: int | None = None, *, seconds_per_throw: float | None = None
) -> BeetleOdds: ...
def odds(
    rules: Rules, players: int | None = None, *, seconds_per_throw: float | None = None
) -> BobingOdds | BeetleOdds:
    """The game's length and chances. If they had to be simulated, `length.exact` is false."""
    players, pace = arguments.table(rules, players), arguments.pace(rules, seconds_per_throw)
    if isinstance(rules, BeetleRules):
        return _beetle(rules, players, pace, _PATIENT)
    throws = check_length(rules, players)
    try:
        return _bobing(rules, players, pace, _PATIENT)
    except OutOfReach:
        raise too_long(throws) from None


def game_length(rules: Rules, players: int | None = None) -> Length:
    """The length alone, within a fraction of a second, for a form to show as someone types.

    For the vastest rules it is only a rough figure, with no `chances`.
    """
    players = arguments.table(rules, players)
    try:
        if isinstance(rules, BeetleRules):
            return _beetle(rules, players, 0, _QUICK).length
        return _bobing(rules, players, 0, _QUICK).length
    except (OutOfReach, Refusal):
        return _outlook(begin(rules, range(players))).length()


def throws_left(game: Game) -> float:
    """About how many more throws a game in progress will take. It is cheap enough for a hall."""
    return 0.0 if game.finished else max(_outlook(game).mean, 1.0)


def _outlook(game: Game) -> Outlook:
    return (
        bobing_outlook.outlook(game) if isinstance(game, Bobing) else beetle_outlook.outlook(game)
    )


def _bobing(rules: BobingRules, players: int, pace: float, cells: float) -> BobingOdds:
    try:
        (length, endings), games = bobing.solve(rules, players, Effort(cells)), 0
    except OutOfReach:
        # Who holds a prize has no bearing on the length.
        tally = _sample(BobingSimulator(rules.model_copy(update={"take_back": ()}), players), cells)
        length, endings, games = tally.length(), endings_of(rules, tally), tally.games
    rounds = bobing.rounds_of(rules, length, players)
    return BobingOdds(players, pace, length, games, hand_counts(rules), rounds, endings)


def _beetle(rules: BeetleRules, players: int, pace: float, cells: float) -> BeetleOdds:
    chain = chain_of(rules)
    try:
        (length, win), games = beetle.solve(chain, players, Effort(cells)), 0
    except OutOfReach:
        tally = _sample(BeetleSimulator(chain, players), cells)
        length, win, games = tally.length(), tuple(tally.means("win")), tally.games
    return BeetleOdds(players, pace, length, games, float(chain.throws_left()[0][0]), win)


def _sample(simulator: Simulator, cells: float) -> Tally:
    """As many games as the allowance buys. The seed is fixed, so asking twice gives one answer."""
    each = simulator.cells + simulator.steps * _STEP / simulator.batch
    if simulator.steps * _STEP > cells or 50 * simulator.cells > cells:
        raise OutOfReach
    games = int(min(max(float(f"{cells / each / 2:.1g}"), 50), GAMES))
    return deque(tallies(simulator, games, seed=0), maxlen=1).pop()
