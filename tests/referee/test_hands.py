from collections import Counter
from itertools import product

import pytest

from dicebowl.games.bobing.hands import ways
from dicebowl.rulesets import load_rules
from tests.referee.table import bobing

USUAL = {"duitang": 720, "sanhong": 2500, "sijin": 1875, "erju": 9300, "yixiu": 17400, None: 14300}
KNOWN = {
    "bobing": {"liubeihong": 1, "jinhua": 15, "wuzi": 185, "sihong": 360} | USUAL,
    "bobing-xiamen": {"jinhua": 15, "liubeihong": 1, "biandijin": 1, "liubeihei": 4, "wuhong": 30,
                      "wuzi": 150, "sihong": 360} | USUAL,
    "bobing-tournament": {"jinhua": 15, "liubeihong": 1, "liubeihei": 5, "wuhong": 30, "wuzi": 150,
                          "sihong": 360} | USUAL,
    "bobing-filipino": {"liubeihong": 1, "biandijin": 1, "liubeihei": 4, "wuhong": 30, "wuzi": 150,
                        "sihong": 375} | USUAL | {"duitang": 1020, "sanhong": 2400, None: 14100},
}  # fmt: skip


def judge(rules, faces):
    return rules.judge(tuple(map(int, faces)))


@pytest.mark.parametrize("name", KNOWN)
def test_every_throw_against_the_known_counts(name):
    rules = load_rules(name)
    verdicts = [rules.judge(dice) for dice in product(range(1, 7), repeat=6)]
    assert Counter(each.hand and each.hand.id for each in verdicts) == KNOWN[name]
    assert sum(each.strength is not None for each in verdicts) == 561
    assert [hand.id for hand in rules.hands] == list(filter(None, KNOWN[name]))
    assert list(rules.pool.values()) == [1, 2, 4, 8, 16, 32]
    assert sum(map(ways, rules.verdicts)) == 46_656


@pytest.mark.parametrize(
    ("name", "ladder"),
    [
        ("bobing", "444444 444411 666666=111112=444446 444466=444412"),
        (
            "bobing-xiamen",
            "444411 444444 111111 666666 222222 444446 444441 666661 555556 555551 444466 "
            "444426=444435 444412",
        ),
        ("bobing-tournament", "444411 444444 666666=111111 444442 222226=555556 666665 444466"),
        ("bobing-filipino", "444444 111111 666666 555555 444441 111116 666665 444412 444411"),
    ],
)
def test_strength_goes_by_the_hand_and_then_its_tiebreaks(name, ladder):
    rules = load_rules(name)
    rungs = [{judge(rules, each).strength for each in rung.split("=")} for rung in ladder.split()]
    strengths = [strength for [strength] in rungs]
    assert strengths == sorted(set(strengths), reverse=True)


@pytest.mark.parametrize(
    ("name", "faces", "pays"),
    [
        ("bobing", "222244", {"sijin": 1}),
        ("bobing-xiamen", "222213", {"sijin": 1}),
        ("bobing-xiamen", "222243", {"sijin": 1, "yixiu": 1}),
        ("bobing-xiamen", "222244", {"sijin": 1, "erju": 1}),
        ("bobing-xiamen", "222224", {"zhuangyuan": 1, "yixiu": 1}),
        ("bobing-tournament", "222224", {"zhuangyuan": 1}),
        ("bobing-tournament", "422224", {"sijin": 1, "erju": 1}),
        ("bobing-tournament", "414144", {"zhuangyuan": 1, "duitang": 2}),
        ("bobing-filipino", "444222", {"duitang": 1}),
        ("bobing", "123556", {}),
    ],
)
def test_what_a_throw_pays(name, faces, pays):
    assert judge(load_rules(name), faces).pays == pays


def one_hand(*patterns, **keys):
    hand = {"id": "own", "match": list(patterns), "pays": {"zhuangyuan": 1}} | keys
    return bobing(pool={"zhuangyuan": 1}, hands=[hand])


def test_letters_differ_from_each_other_and_from_the_digits():
    assert judge(one_hand("aabb??"), "222213").hand is None
    assert judge(one_hand("44aa??"), "444413").hand is None
    assert judge(one_hand("44aa??"), "444411").hand


def test_letters_take_the_highest_faces_in_alphabetical_order():
    rules = one_hand("bbaa??", tiebreak=["face", "rest"])
    assert judge(rules, "113366").tiebreak == (("face", 6), ("rest", 2))


def test_the_first_fitting_pattern_is_the_one_used():
    assert judge(one_hand("66????", "666???", tiebreak=["rest"]), "666111").tiebreak[0][1] == 9


def test_three_fours_among_the_rest_carry_nothing():
    assert judge(one_hand("222???", carries=True), "222444").pays == {"zhuangyuan": 1}
