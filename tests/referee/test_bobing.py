import pytest

from dicebowl.errors import Conflict, Refusal
from tests.referee.table import (
    DUITANG,
    ERJU,
    JINHUA,
    NOTHING,
    SIHONG,
    SIX_REDS,
    WUZI,
    YIXIU,
    Table,
    bobing,
)

SMALL = {"zhuangyuan": 1, "yixiu": 1}


def test_a_void_throw_uses_the_turn_and_wins_nothing():
    table = Table(bobing(), "AB", "x")
    assert (table.turn, table.game.throws, table.has("A")) == ("B", 1, {})


def test_an_empty_tier_pays_nothing_and_no_lower_one_stands_in():
    table = Table(bobing(pool={"erju": 1, "yixiu": 5}), "AB", ERJU, ERJU)
    assert (table.has("A"), table.has("B")) == ({"erju": 1}, {})


def test_a_hand_that_pays_two_takes_what_there_is():
    table = Table(bobing("bobing-tournament"), "AB", DUITANG, JINHUA)
    assert table.has("B") == {"zhuangyuan": 1, "duitang": 1}


def test_a_carry_is_paid_even_if_the_hand_falls_short():
    table = Table(bobing("bobing-xiamen"), "AB", JINHUA, "222224")
    assert table.has("B") == {"yixiu": 1}


def test_sweeping_all_takes_the_whole_starting_pool():
    rules = bobing(pool={"zhuangyuan": 2, "erju": 3})
    table = Table(rules, "ABC", ERJU, JINHUA, SIX_REDS)
    assert [table.has(player) for player in "ABC"] == [{}, {}, {"zhuangyuan": 2, "erju": 3}]
    assert table.game.finished and table.game.winners == (ord("C"),)


def test_sweeping_the_rest_leaves_the_claims_as_they_stand():
    table = Table(bobing("bobing-tournament"), "AB", JINHUA, SIX_REDS)
    assert table.has("A") == {"zhuangyuan": 1, "duitang": 2}
    assert table.has("B") == {"sanhong": 4, "sijin": 8, "erju": 16, "yixiu": 32}
    assert table.game.finished


def test_sweeping_the_rest_has_no_playoff():
    table = Table(bobing("bobing-tournament", {"zhuangyuan": 2, "yixiu": 1}), "ABC", SIX_REDS)
    assert (table.game.finished, table.holders, table.game.pool["zhuangyuan"]) == (True, "A", 1)


@pytest.mark.parametrize(
    ("counts", "throws", "holder", "change"),
    [
        ("best", [SIHONG], "A", "takes"),
        ("best", [SIHONG, WUZI], "B", "takes"),
        ("best", [WUZI, SIHONG], "A", "short"),
        ("best", [SIHONG, SIHONG], "A", "ties"),
        ("best", [SIHONG, NOTHING, WUZI], "A", "improves"),
        ("best", [JINHUA, WUZI, SIHONG], "A", "keeps"),
        ("best", [SIHONG, SIHONG, SIHONG], "A", "keeps"),
        ("last", [JINHUA, SIHONG, WUZI], "A", "weakens"),
        ("last", [JINHUA, WUZI, SIHONG], "B", "loses"),
        ("last", [SIHONG, SIHONG, SIHONG], "B", "loses"),
        ("last", [SIHONG, NOTHING, SIHONG], "A", "keeps"),
    ],
)
def test_the_chase(counts, throws, holder, change):
    table = Table(bobing(counts=counts), "AB", *throws)
    assert (table.holders, table.last.chase.change) == (holder, change)


def test_the_best_claims_hold_one_prize_each():
    table = Table(bobing(pool={"zhuangyuan": 2, "yixiu": 1}), "ABC", SIHONG, NOTHING, NOTHING, WUZI)
    assert (table.holders, table.game.pool["zhuangyuan"]) == ("A", 1)
    assert table.play(SIHONG, JINHUA).holders == "CA"
    assert table.last.chase.rival.player == ord("B")


def test_more_zhuangyuan_than_players_is_refused():
    with pytest.raises(Refusal, match="than players"):
        Table(bobing(pool={"zhuangyuan": 3}), "AB")


def test_taking_back_goes_to_the_latest_prize_of_another_player():
    table = Table(bobing(take_back=["duitang"]), "ABC", DUITANG, DUITANG, DUITANG)
    assert [table.has(player) for player in "ABC"] == [{"duitang": 1}, {}, {"duitang": 1}]
    table.play(NOTHING, DUITANG)  # What C took back now counts as the latest.
    assert [table.has(player) for player in "ABC"] == [{"duitang": 1}, {"duitang": 1}, {}]
    table.play(NOTHING, NOTHING, DUITANG)  # B's own is passed over.
    assert [table.has(player) for player in "ABC"] == [{}, {"duitang": 2}, {}]
    assert table.play(NOTHING, NOTHING, DUITANG).last.awards[0].short == 1


def test_one_throw_can_take_from_the_pool_and_take_back():
    table = Table(bobing("bobing-tournament", take_back=["duitang"]), "AB", DUITANG, JINHUA)
    assert (table.has("A"), table.has("B")["duitang"]) == ({}, 2)


@pytest.mark.parametrize(
    ("ending", "throwers"), [("at_once", "AB"), ("finish_round", "ABCD"), ("extra_lap", "ABCDAB")]
)
def test_endings(ending, throwers):
    table = Table(bobing(pool=SMALL, ending=ending), "ABCD", SIHONG, YIXIU)
    while table.turn:
        table.play(NOTHING)
    assert (table.throwers, table.game.end) == (throwers, "cleared")
    with pytest.raises(Conflict):
        table.play(NOTHING)


def test_the_last_seat_clearing_the_pool_has_finished_the_round():
    assert Table(bobing(pool=SMALL, ending="finish_round"), "AB", SIHONG, YIXIU).game.finished


def test_the_zhuangyuan_can_be_taken_in_the_extra_lap():
    table = Table(bobing(pool=SMALL, ending="extra_lap"), "AB", YIXIU, SIHONG, WUZI, NOTHING)
    assert table.game.winners == (ord("A"),)


def test_play_goes_on_just_for_the_zhuangyuan():
    table = Table(bobing(pool=SMALL), "AB", YIXIU, NOTHING, NOTHING)
    assert not table.game.finished
    assert table.play(SIHONG).game.finished


def test_a_pool_with_no_zhuangyuan_does_not_wait_for_one():
    table = Table(bobing(pool={"yixiu": 1}), "AB", SIHONG, YIXIU)
    assert (table.game.finished, table.has("A"), table.game.winners) == (True, {}, ())


def test_the_round_limit_leaves_ordinary_prizes_in_the_pool():
    table = Table(bobing(max_rounds=2), "AB", SIHONG, YIXIU, NOTHING, NOTHING)
    assert (table.game.end, table.game.finished, table.game.pool["yixiu"]) == ("limit", True, 31)


def test_the_round_limit_cuts_an_extra_lap_short():
    rules = bobing(pool=SMALL, ending="extra_lap", max_rounds=1)
    assert Table(rules, "ABC", SIHONG, YIXIU, NOTHING).game.finished


def test_the_last_round_is_played_out():
    table = Table(bobing(), "ABC", SIHONG, "last", NOTHING)
    assert table.turn == "C"
    assert table.play(NOTHING).game.finished
    with pytest.raises(Conflict):
        table.play("last")


def test_a_late_call_of_the_last_round_still_lets_this_one_finish():
    table = Table(bobing(), "AB", SIHONG, NOTHING)
    table.game = table.game.call_last_round(1)
    assert table.play(NOTHING).turn == "B"


def playoff(players, prizes=1, *first_round):
    rules = bobing(pool={"zhuangyuan": prizes, "duitang": 2}, max_rounds=1)
    return Table(rules, players, *first_round, *[NOTHING] * (len(players) - len(first_round)))


@pytest.mark.parametrize(
    ("throws", "winner"),
    [
        (["666655", SIHONG, NOTHING], "B"),
        ([SIHONG, SIHONG, NOTHING], "A"),
        ([SIHONG, NOTHING, WUZI], "C"),
        ([DUITANG, "666655", "x"], "B"),
        (["x", "x", "111122"], "C"),
        (["666655", NOTHING, "556666", NOTHING, "666555"], "C"),
        (["x", "x", "x", "x", NOTHING, "skip"], "B"),
    ],
)
def test_the_playoff(throws, winner):
    table = playoff("ABC").play(*throws)
    assert (table.game.finished, table.holders) == (True, winner)


def test_playoff_throws_pay_nothing_and_sweep_nothing():
    table = playoff("AB").play(SIX_REDS, DUITANG)
    assert (table.has("A"), table.has("B"), table.game.throws) == ({"zhuangyuan": 1}, {}, 4)


def test_each_unheld_prize_has_a_playoff_of_its_own():
    table = playoff("ABCD", 3, NOTHING, SIHONG).play(WUZI, NOTHING, JINHUA, NOTHING, "666655")
    assert (table.throwers, table.holders) == ("ABCD" + "ACD" + "AC", "BDC")


def test_a_lone_contender_needs_no_throw():
    table = playoff("AB", 2, SIHONG)
    assert (table.game.finished, table.holders) == (True, "AB")


def test_a_result_alone_stands_for_an_ordinary_hand():
    table = Table(bobing("bobing-xiamen"), "AB", "=sijin+erju", "=none")
    assert (table.has("A"), table.has("B")) == ({"sijin": 1, "erju": 1}, {})


def test_zhuangyuan_hands_and_playoff_throws_need_their_faces():
    with pytest.raises(Refusal, match="faces"):
        Table(bobing(), "AB", "=sihong")
    with pytest.raises(Refusal, match="faces"):
        playoff("AB").play("=none")
