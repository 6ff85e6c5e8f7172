import pytest

from dicebowl.errors import Conflict, Refusal
from dicebowl.games import begin
from dicebowl.rulesets import load_rules
from tests.referee.table import NOTHING, SIHONG, SIX_REDS, WUZI, YIXIU, Table, bobing

both_games = pytest.mark.parametrize("rules", [load_rules("bobing"), load_rules("beetle")])


@both_games
def test_a_late_arrival_throws_last_in_the_current_round(rules):
    table = Table(rules, "AB", "x", "+C", "x", "x")
    assert (table.throwers, table.last.round, table.turn) == ("ABC", 1, "A")


@both_games
def test_a_skip_passes_one_turn_with_no_throw(rules):
    table = Table(rules, "AB", "skip", "x", "x")
    assert (table.throwers, table.game.throws) == ("BA", 2)


@both_games
def test_a_leaver_is_passed_over_until_restored(rules):
    assert Table(rules, "ABC", "x", "-B", "x", "x", "x", "^B", "x", "x").throwers == "ACACAB"


@both_games
def test_the_game_pauses_when_everyone_leaves(rules):
    table = Table(rules, "AB", "-A", "-B")
    assert (table.turn, table.game.finished) == (None, False)
    with pytest.raises(Conflict):
        table.play("x")
    assert table.play("^A").turn == "A"


@both_games
def test_a_table_seats_one_to_a_hundred(rules):
    with pytest.raises(Refusal, match="1 to 100"):
        begin(rules, [])
    with pytest.raises(Refusal, match="1 to 100"):
        begin(rules, range(100)).arrive(100)


def test_a_leaver_keeps_their_prizes_and_claim():
    rules = bobing(pool={"zhuangyuan": 1, "yixiu": 2})
    table = Table(rules, "AB", YIXIU, NOTHING, WUZI, "-A", SIHONG, YIXIU)
    assert table.game.finished and table.has("A") == {"zhuangyuan": 1, "yixiu": 1}


def test_a_leaver_is_out_of_the_playoff():
    table = Table(bobing(max_rounds=1), "ABC", "-A", NOTHING, NOTHING)
    assert table.play("666655", "-B").holders == "C"


def test_a_zhuangyuan_that_nobody_here_could_take_does_not_keep_the_game_open():
    table = Table(bobing(pool={"zhuangyuan": 2, "yixiu": 1}), "AB", SIHONG, YIXIU)
    assert not table.game.finished
    assert table.play("-B").game.finished and table.game.pool["zhuangyuan"] == 1


def test_an_extra_lap_ends_where_it_should_if_the_clearer_leaves():
    rules = bobing(pool={"yixiu": 1}, ending="extra_lap")
    table = Table(rules, "ABC", NOTHING, YIXIU, "-B", NOTHING, NOTHING)
    assert (table.throwers, table.game.finished) == ("ABCA", True)


@pytest.mark.parametrize("moves", [["-A"], ["-B", "^B"], ["+D"], ["-A", "-B", "-C", "^A"]])
def test_coming_and_going_changes_nothing_in_a_finished_game(moves):
    table = Table(bobing(pool={"zhuangyuan": 2, "yixiu": 1}), "ABC", SIHONG, SIX_REDS)
    table.play(*moves)
    assert (table.game.end, table.holders, table.game.order.round) == ("sweep_all", "BB", 1)
