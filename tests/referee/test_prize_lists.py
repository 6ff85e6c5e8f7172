"""Tiers that hold several kinds of prize."""

import io
from decimal import Decimal

import pytest
from openpyxl import Workbook

from dicebowl.errors import Refusal
from dicebowl.rulesets import parse_rules, revise, to_toml
from dicebowl.text.games import tell
from tests.referee.table import NOTHING, SIHONG, WUZI, YIXIU, Table, bobing, rule_file

BASE = 'format = 1\nbased_on = "bobing"\n'
KINDS = """
[[prizes.yixiu]]
name = "Paste"
count = 2
value = 8.1
[[prizes.yixiu]]
name = "Soap"
count = 1
value = 0.1
"""


def counts(rules):
    return [(item.name, item.stocked) for item in rules.items["yixiu"]]


def test_the_list_sets_the_pool_and_survives_being_written():
    rules = rule_file(BASE + 'currency = "¥"' + KINDS)
    assert (rules.pool["yixiu"], rules.items["yixiu"][1].worth(3)) == (3, Decimal("0.3"))
    assert rule_file(to_toml(rules)) == rules


@pytest.mark.parametrize(
    ("size", "expected"),
    [(5, [("Paste", 2), ("Soap", 3)]), (1, [("Paste", 1)]), (0, [(None, 0)])],
)
def test_a_new_size_changes_the_end_of_the_list(size, expected):
    assert counts(revise(rule_file(BASE + KINDS), pool={"一秀": size})) == expected


def test_prizes_leave_in_order_and_the_same_item_is_taken_back():
    rules = rule_file(BASE + 'take_back = ["yixiu"]' + KINDS)
    table, said = Table(rules, "AB"), []
    for dice in (YIXIU, YIXIU, YIXIU, NOTHING, YIXIU, YIXIU):
        said += [note for note in tell(rules, table.play(dice).last, chr).notes if "wins" in note]
    items = ["Paste", "Paste", "Soap", "Paste", "Paste"]
    assert said == [
        f"{who} wins Yixiu 一秀 ({item}) × 1." for who, item in zip("ABAAB", items, strict=True)
    ]
    assert [table.game.kinds_held(ord(each), "yixiu") for each in "AB"] == [{0: 1, 1: 1}, {0: 1}]


def test_the_best_claim_holds_the_first_listed_zhuangyuan_prize():
    two = [{"name": "Television", "count": 1}, {"name": "Kettle", "count": 1}]
    game = Table(bobing(prizes={"zhuangyuan": two}), "AB", SIHONG, WUZI).game
    assert [game.kinds_held(ord(each), "zhuangyuan") for each in "AB"] == [{1: 1}, {0: 1}]


def test_renamed_tiers_are_told_by_their_names():
    rules = bobing("bobing-filipino")
    assert tell(rules, Table(rules, "AB", YIXIU).last, chr).notes == ("A wins 6th prize × 1.",)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (KINDS + "[pool]\nyixiu = 9", "add up to 3, but the pool says 9"),
        (KINDS.replace("count = 1\n", ""), "prizes.yixiu.#2.count: Give each kind"),
        ("[pool]\nending = 'extra_lap'", "“ending” does not belong under this heading. Move"),
        (KINDS + "max_rounds = 3", "“max_rounds” does not belong under this heading. Move"),
        ("[pool]\ncake = 3", "Unknown tier “cake”. Use one of: zhuangyuan, duitang"),
    ],
)
def test_a_mistake_is_named_without_a_wild_guess(text, words):
    with pytest.raises(Refusal) as caught:
        rule_file(BASE + text)
    assert words in str(caught.value) and "Did you mean" not in str(caught.value)


def test_a_workbook_is_not_taken_for_a_badly_saved_rule_file():
    Workbook().save(file := io.BytesIO())
    with pytest.raises(Refusal, match="is a workbook"):
        parse_rules(file.getvalue(), "prizes.xlsx")
