"""A throw for the start, a void throw that costs a turn, later ties, one more lap, and partners."""

import pytest

from dicebowl.errors import Refusal
from dicebowl.rulesets import load_rules, revise
from dicebowl.text.games import notice, rule_sheet, tell
from tests.referee.table import JINHUA, NOTHING, SIHONG, YIXIU, Table, bobing

LOW, HIGH = "111223", "666553"
FOR_START = bobing(start="highest_throw")
LAST_PRIZE = {"yixiu": 1}


def beetle(**changes):
    return revise(load_rules("beetle-drive"), **changes)


def test_the_highest_throw_starts_and_wins_nothing():
    table = Table(FOR_START, "ABC", SIHONG, HIGH)
    assert "highest starts" in notice(table.game)
    table.play(LOW)
    assert (table.turn, table.game.throws, table.holders, table.has("A")) == ("B", 3, "", {})
    assert tell(FOR_START, table.last, chr).notes == ("B starts.",)
    table.play(NOTHING, NOTHING)
    assert (table.turn, table.game.order.round) == ("A", 1)
    assert table.play(NOTHING).game.order.round == 2


def test_only_those_tied_for_highest_throw_again_and_void_is_zero():
    table = Table(FOR_START, "ABCD", HIGH, "x", "skip", HIGH, "x", LOW)
    assert (table.throwers, table.turn) == ("ABDAD", "D")


def test_a_throw_for_the_start_needs_its_faces():
    with pytest.raises(Refusal, match="needs its faces"):
        Table(FOR_START, "AB", "=yixiu")


@pytest.mark.parametrize(
    ("moves", "starter"),
    [
        ((HIGH, LOW, "-A", NOTHING), "C"),
        ((LOW, "+D", LOW, LOW, HIGH), "D"),
        ((HIGH, HIGH, LOW, "-A"), "B"),
        (("-A", "-B", "-C", "^B", LOW), "B"),
    ],
)
def test_people_come_and_go_during_the_throws_for_the_start(moves, starter):
    table = Table(FOR_START, "ABC", *moves)
    assert (table.turn, table.game.order.start) == (starter, None)


def test_a_latecomer_throws_last_in_the_starters_round():
    table = Table(FOR_START, "ABC", LOW, HIGH, LOW, NOTHING, NOTHING, "+D", *[NOTHING] * 3)
    assert table.throwers[3:] == "BCADB"


def test_the_play_off_begins_with_the_starter():
    table = Table(FOR_START, "ABC", LOW, LOW, HIGH, "last", *[NOTHING] * 3, SIHONG, SIHONG, LOW)
    assert (table.throwers[6:], table.holders) == ("CAB", "C")


@pytest.mark.parametrize(
    ("ending", "throwers"),
    [
        ("at_once", "BC"),
        ("finish_round", "BCA"),
        ("extra_lap", "BCABC"),
        ("round_then_lap", "BCABCA"),
    ],
)
def test_each_ending_counts_rounds_from_the_starter(ending, throwers):
    rules = bobing(pool=LAST_PRIZE, ending=ending, start="highest_throw")
    table = Table(rules, "ABC", LOW, HIGH, LOW, NOTHING, YIXIU)
    while not table.game.finished:
        table.play(NOTHING)
    assert table.throwers[3:] == throwers


def test_a_void_throw_costs_the_next_turn_only():
    table = Table(bobing(void_costs_turn=True), "AB", "x")
    assert tell(table.game.rules, table.last, chr).notes == ("A misses the next turn.",)
    assert table.play(*[NOTHING] * 4).throwers == "ABBAB"
    assert Table(beetle(void_costs_turn=True), "AB", "x", "x", "1", "1").game.order.round == 4


def test_the_missed_turn_counts_in_a_lap_and_towards_the_limit():
    lap = bobing(pool=LAST_PRIZE, ending="extra_lap", void_costs_turn=True)
    assert Table(lap, "ABC", "x", YIXIU, NOTHING, NOTHING).game.finished
    assert Table(
        bobing(pool=LAST_PRIZE, void_costs_turn=True, max_rounds=2), "A", "x"
    ).game.finished


def test_leaving_does_not_escape_the_missed_turn():
    table = Table(bobing(void_costs_turn=True), "AB", "x", "-A", NOTHING, "^A", NOTHING, NOTHING)
    assert (table.throwers, table.turn) == ("ABBB", "A")


def test_a_void_throw_for_the_start_or_in_a_play_off_costs_nothing():
    rules = bobing(start="highest_throw", void_costs_turn=True, max_rounds=1)
    table = Table(rules, "AB", "x", LOW, NOTHING, NOTHING, "x", "x", LOW, HIGH)
    assert (table.throwers, table.holders) == ("ABBABABA", "A")


def test_the_later_of_two_equal_hands_wins_and_renews_a_claim():
    table = Table(bobing(ties="later"), "AB", SIHONG, SIHONG)
    assert table.holders == "B"
    assert table.play(SIHONG).holders == "A"
    assert table.play(JINHUA, SIHONG).holders == "B"
    assert Table(bobing(ties="later", max_rounds=1), "AB", LOW, LOW, SIHONG, SIHONG).holders == "B"


def test_partners_share_a_drawing_and_win_together():
    table = Table(beetle(partners=True), "ABCDE", "6", "1", "5", "+F", "1", "6", "6")
    assert table.has("A") == table.has("C") == {"body": 1, "head": 1}
    assert (table.has("B"), table.has("E"), table.has("F")) == ({}, {"body": 1}, {"body": 1})
    table.play("-A", "-B", "-D", "-E", "-F", *"443333332211")
    assert (table.game.winner, table.game.winners) == (ord("C"), (ord("C"), ord("A")))
    assert tell(table.game.rules, table.last, chr).notes[0].startswith("C and A have drawn")


def test_the_rule_sheet_states_each_house_rule():
    rules = bobing(
        start="highest_throw", void_costs_turn=True, ties="later", ending="round_then_lap"
    )
    sheet = " ".join(rule_sheet(rules).paragraphs + rule_sheet(beetle(partners=True)).paragraphs)
    for words in (
        "highest total starts",
        "miss your next",
        "later throw",
        "one more is",
        "partner",
    ):
        assert words in sheet
