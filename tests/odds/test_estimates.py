"""The quick estimates that pages show."""

from random import Random
from statistics import fmean

import pytest
from pytest import approx

from dicebowl.games import begin
from dicebowl.games.throws import FACES, Throw
from dicebowl.odds import game_length, odds, throws_left
from dicebowl.rulesets import SHIPPED, load_rules, revise
from tests.odds.houses import EXACT, SIMULATED, beetle


def played(game, random, throws=10**9):
    while not game.finished and game.throws < throws:
        game = game.throw(Throw(tuple(random.choices(FACES, k=game.rules.dice_per_throw))))[0]
    return game


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_set_gets_its_exact_length(name):
    rules = load_rules(name)
    assert game_length(rules, 12) == odds(rules, 12).length
    assert throws_left(begin(rules, range(4))) == approx(odds(rules, 4).length.mean, rel=0.1)


@pytest.mark.parametrize(("rules", "players"), (EXACT | SIMULATED).values(), ids=EXACT | SIMULATED)
def test_house_rules_get_a_fair_estimate(rules, players):
    mean = game_length(rules, players).mean
    assert throws_left(begin(rules, range(players))) == approx(mean, rel=0.25)


def test_vast_rules_get_a_rough_length_that_does_not_pass_for_exact():
    length = game_length(revise(load_rules("bobing-xiamen"), pool={"sijin": 9000, "erju": 9000}))
    assert not length.exact
    assert length.p50 <= length.p90
    assert length.mean == approx(9000 * 6**6 / 1875, rel=0.02)
    vast = game_length(beetle(*({"face": face, "count": 100} for face in FACES)), 2)
    assert (vast.exact, vast.mean) == (False, approx(1300, rel=0.1))


@pytest.mark.parametrize(
    ("name", "players", "throws"), [("bobing-xiamen", 10, 170), ("beetle-drive", 4, 90)]
)
def test_a_game_in_progress(name, players, throws):
    random = Random(1)
    game = played(begin(load_rules(name), range(players)), random, throws)
    ends = [played(game, random) for _ in range(300)]
    assert throws_left(game) == approx(fmean(end.throws for end in ends) - throws, rel=0.15)
    assert throws_left(ends[0]) == 0


def test_a_last_round_and_leavers_shorten_the_wait():
    game = begin(load_rules("bobing"), range(10)).throw(Throw((4, 4, 4, 4, 2, 3)))[0]
    game = played(game, Random(1), 53).call_last_round(7)
    assert throws_left(game) == approx(17, abs=0.5)
    assert throws_left(game.leave(9)) == approx(15, abs=0.5)


@pytest.mark.parametrize("name", ["bobing", "beetle"])
def test_a_table_that_everyone_left_still_has_an_estimate(name):
    game = begin(load_rules(name), range(2))
    assert throws_left(game.leave(0).leave(1)) == approx(throws_left(game))
