"""Plans fit the time and the money."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from dicebowl.errors import Refusal
from dicebowl.games.bobing.tiers import ORDINARY
from dicebowl.odds import odds, plan, simulate
from dicebowl.rulesets import load_rules, parse_rules, revise, to_toml
from tests.odds.houses import bobing

USUAL = load_rules("bobing")


@pytest.mark.parametrize(
    ("name", "players", "minutes", "rounds"),
    [
        ("bobing", 10, 60, 23),
        ("bobing", 7, 45, 24),
        ("bobing-xiamen", 12, 75, 24),
        ("bobing-filipino", 10, 90, 35),
        ("bobing-tournament", 10, 240, 95),
    ],
)
def test_nine_tables_in_ten_clear_the_pool(name, players, minutes, rounds):
    planned = plan(load_rules(name), players, minutes)
    assert (planned.max_rounds, planned.rules.max_rounds) == (rounds, rounds)
    assert planned.pool == planned.rules.pool
    assert planned.pool["zhuangyuan"] == 1
    assert 0.9 <= planned.chance < 0.94
    played = simulate(planned.rules, players, games=10_000, seed=1)
    assert 1 - played.endings.leftover == approx(planned.chance, abs=0.012)
    assert planned.exact == (planned.stderr == 0) == (minutes < 240)


@pytest.mark.parametrize("minutes", [42, 60, 100])
def test_the_next_prize_at_the_same_risk_would_miss_the_mark(minutes):
    planned = plan(USUAL, 10, minutes)
    larger = {
        tier: plan(revise(planned.rules, pool={tier: count + 1}), 10, minutes, keep_pool=True)
        for tier, count in planned.pool.items()
        if tier in ORDINARY
    }
    safest = min(larger, key=lambda tier: larger[tier].late[tier])
    assert larger[safest].chance < 0.901
    stocked = [planned.late[tier] for tier in ORDINARY if planned.pool[tier] > 1]
    assert max(stocked) <= larger[safest].late[safest]


def test_too_short_a_time_still_gets_a_plan_with_its_true_chance():
    planned = plan(USUAL, 10, 25)
    assert (planned.pool["duitang"], planned.max_rounds) == (1, 9)
    assert planned.pool["yixiu"] > 15
    exact = odds(revise(planned.rules, pool={"zhuangyuan": 0}), 10)
    assert 0.7 < planned.chance == approx(1 - exact.endings.leftover, abs=1e-9)
    assert planned.chance < 0.76


def test_a_tier_that_no_hand_pays_is_not_stocked():
    planned = plan(bobing(), 5, 20, budget=500)
    assert planned.pool["duitang"] == planned.pool["sijin"] == 0
    assert list(planned.values) == ["zhuangyuan", "sanhong", "erju", "yixiu"]


def test_the_traditional_pool_for_a_head_count_with_a_reserve_and_a_fixed_price():
    rules = revise(USUAL, prizes={"zhuangyuan": {"name": "Rice cooker"}})
    planned = plan(
        rules,
        10,
        60,
        guests=95,
        keep_pool=True,
        budget=20_000,
        reserve=3000,
        prices={"状元": 399.5},
    )
    assert (planned.pool, planned.tables, planned.shopping["yixiu"]) == (USUAL.pool, 10, 320)
    assert planned.values["zhuangyuan"] == 399.5
    assert 0.9 * 17_000 <= planned.cost <= 17_000
    assert planned.rules.prizes["zhuangyuan"].name == "Rice cooker"
    assert (
        parse_rules(to_toml(planned.rules).encode(), "plan.toml").model_dump()
        == planned.rules.model_dump()
    )


def test_the_time_that_the_usual_pool_needs_is_just_enough():
    minutes = plan(USUAL, 10, 60).usual_minutes
    assert plan(USUAL, 10, minutes, keep_pool=True).chance >= 0.9
    assert plan(USUAL, 10, minutes - 1, keep_pool=True).chance < 0.9


def test_the_customary_prices_are_found_when_they_fit():
    values = plan(USUAL, 10, 90, keep_pool=True, budget=1920).values
    assert list(values.values()) == approx([320, 160, 80, 40, 20, 10], rel=0.07)


@settings(max_examples=30)
@given(
    st.sampled_from([20, 60, 150]),
    st.integers(1, 540),
    st.floats(0, 3.5),
    st.booleans(),
)
def test_prices_are_whole_rise_and_spend_the_budget(minutes, tables, wealth, keep):
    asked = {"tables": tables, "keep_pool": keep}
    counts = list(plan(USUAL, 10, minutes, **asked).shopping.values())
    least = sum(count * price for count, price in zip(counts, range(6, 0, -1), strict=True))
    budget = round(least * 10**wealth)
    planned = plan(USUAL, 10, minutes, budget=budget, **asked)
    prices = list(planned.values.values())
    assert all(type(price) is int for price in prices)
    assert all(higher > lower for higher, lower in pairwise([*prices, 0]))
    assert 0.9 * budget <= sum(c * p for c, p in zip(counts, prices, strict=True)) <= budget
    assert all(price < 100 or price % 10 == 0 for price in prices)
    assert all(price < 20 or price % 5 == 0 for price in prices) or wealth < 1


def test_too_small_a_budget_is_told_what_would_do():
    asked = {"tables": 3, "keep_pool": True, "reserve": 100}
    with pytest.raises(Refusal, match="would take 460"):
        plan(USUAL, 10, 60, budget=459, **asked)
    assert plan(USUAL, 10, 60, budget=460, **asked).cost == 360


def test_a_low_fixed_price_is_kept_though_money_is_left():
    planned = plan(USUAL, 10, 60, keep_pool=True, budget=50_000, prices={"zhuangyuan": 100})
    assert list(planned.values.values()) == [100, 90, 80, 70, 60, 50]


@pytest.mark.parametrize(
    ("minutes", "asked", "cause"),
    [
        (4, {}, "at least 5 minutes"),
        (float("inf"), {}, "minutes"),
        (60, {"tables": 2, "guests": 20}, "not both"),
        (60, {"tables": 0}, "tables"),
        (60, {"budget": -1}, "budget"),
        (60, {"reserve": 10}, "give a budget"),
        (60, {"budget": 100, "reserve": 500}, "not enough"),
        (60, {"prices": {"zhuangyan": 1}}, "Did you mean"),
        (60, {"budget": 999, "prices": {"yixiu": 9, "erju": 5}}, "cannot cost more"),
        (60, {"budget": 999, "prices": {"erju": 1}}, "no whole price for Yixiu"),
    ],
)
def test_what_cannot_be_planned_is_refused(minutes, asked, cause):
    with pytest.raises(Refusal, match=cause):
        plan(USUAL, 10, minutes, **asked)


def test_a_drive_fits_its_rounds_in_the_time():
    rules = load_rules("beetle-drive")
    planned = plan(rules, 4, 90, seconds_per_throw=2)
    throws = iter(simulate(rules, 4, games=1, seed=seed).length.mean for seed in range(10**6))
    drives = [[next(throws) * 2 / 60 + 1 for _ in range(planned.rounds + 1)] for _ in range(40)]
    assert sum(sum(drive[1:]) - 1 <= 90 for drive in drives) >= 34
    assert sum(sum(drive) - 1 <= 90 for drive in drives) < 36
    assert planned.chance >= 0.9
    # The first beetle in the room ends a round, so a larger room is quicker.
    assert plan(rules, 4, 90, seconds_per_throw=2, tables=20).rounds > planned.rounds


def test_a_drive_has_one_round_at_least_and_no_prices():
    planned = plan(load_rules("beetle-drive"), 4, 5)
    assert planned.rounds == 1
    assert planned.chance == approx(sum(odds(planned.rules, 4).length.chances[:101]))
    with pytest.raises(Refusal, match="no prize tiers"):
        plan(planned.rules, 4, 60, budget=100)


@pytest.mark.parametrize(("count", "tables"), [(6, 2), (21, 5), (22, 6), (400, 100)])
def test_a_drive_is_planned_in_fours_from_its_head_count(count, tables):
    rules = load_rules("beetle-drive")
    told = plan(rules, 4, 90, tables=tables)
    for found in plan(rules, count, 90), plan(rules, None, 90, guests=count):
        assert (found.players, found.tables, found.rounds) == (4, tables, told.rounds)


def test_a_drive_keeps_the_tables_that_it_is_told(dicebowl):
    rules = load_rules("beetle-drive")
    assert (plan(rules, 5, 90).players, plan(rules, 8, 90, tables=1).players) == (5, 8)
    said = dicebowl("plan", "beetle-drive", "--players", "122", "--minutes", "90").stdout
    assert "a head count of 122 makes 31 tables" in said


def items(planned):
    return [(item.name, item.stocked, item.price and float(item.price)) for item in planned.items]


def test_a_price_in_the_rules_is_kept_unless_told_otherwise():
    rules = revise(USUAL, prizes={"zhuangyuan": {"name": "iPad", "value": 200}})
    asked = {"budget": 600, "keep_pool": True}
    planned = plan(rules, 10, 90, **asked)
    assert items(planned)[0] == ("iPad", 1, 200)
    assert 540 <= planned.cost <= 600
    assert items(plan(rules, 10, 90, reprice=True, **asked))[0] == ("iPad", 1, 100)
    assert items(plan(rules, 10, 90, prices={"状元": 150}, **asked))[0] == ("iPad", 1, 150)
    with pytest.raises(Refusal, match="already set come to 400"):
        plan(rules, 10, 90, budget=399, tables=2)


def test_several_kinds_keep_their_prices_to_the_cent():
    yixiu = [
        {"name": "Toothpaste", "count": 3, "value": 8.55},
        {"name": "Gift", "count": 2, "value": 0},
        {"name": "Soap", "count": 27},
    ]
    rules = revise(USUAL, currency="¥", prizes={"yixiu": yixiu, "erju": {"value": 7.1}})
    planned = plan(rules, 10, 60, budget=3000, tables=3)
    *_, erju, toothpaste, gift, soap = items(planned)
    assert (erju[2], toothpaste, gift) == (7.1, ("Toothpaste", 3, 8.55), ("Gift", 2, 0))
    assert soap[1] == planned.pool["yixiu"] - 5 and soap[2] in range(1, 8)
    exact = 3 * sum(item.worth(item.stocked) for item in planned.items)
    assert str(planned.cost) == str(float(exact)) and 2700 <= exact <= 3000


def test_typed_prices_need_not_rise_with_the_tier():
    rules = revise(USUAL, prizes={"erju": {"value": 1}, "sijin": {"value": 0.5}})
    planned = plan(rules, 10, 90, budget=1000, keep_pool=True)
    assert (planned.values["erju"], planned.values["sijin"]) == (1, 0.5)
    assert len(planned.values) == 6 and 900 <= planned.cost <= 1000


def test_a_round_is_kept_for_the_throws_for_the_start():
    rules = revise(USUAL, start="highest_throw")
    assert plan(rules, 10, 60).max_rounds == plan(USUAL, 10, 60).max_rounds - 1
