"""Dice, patterns, names and flags, as people type them."""

import random

import pytest

from dicebowl.cli.options import read_players, read_rules
from dicebowl.errors import Refusal
from dicebowl.games.bobing.patterns import fits, read_pattern
from dicebowl.games.throws import read_throw
from dicebowl.rulesets import load_rules
from dicebowl.spelling import read_name


@pytest.mark.parametrize(
    "text",
    [
        "444411",
        " 4 4 4 4 1 1 ",
        "4,4,4,4,1,1",
        "４，４、４　４１１",
        "四四四四一一",
        "⚃⚃⚃⚃⚀⚀",
        "4-4-4-4-1-1",
    ],
)
def test_a_throw(text):
    assert read_throw(text, 6).dice == (4, 4, 4, 4, 1, 1)


@pytest.mark.parametrize("text", ["x", "X", "ｘ", "×"])
def test_a_void_throw(text):
    assert read_throw(text, 6).void


@pytest.mark.parametrize(
    ("text", "count", "cause"),
    [
        ("", 6, "not 0"),
        ("44441", 6, "not 5"),
        ("444417", 6, "“7”"),
        ("44441x", 6, "“x”"),
        ("12", 1, "one die"),
        ("-1", 1, "“-”"),
    ],
)
def test_a_bad_throw(text, count, cause):
    with pytest.raises(Refusal, match=cause):
        read_throw(text, count)


def test_any_text_is_read_or_refused():
    rng, throws, patterns = random.Random(2), 0, 0
    for _ in range(5000):
        symbols = "123456" * 8 + "ab??4４ ,、07xß½²٣\0\ud800İ"
        text = "".join(rng.choices(symbols, k=rng.randint(5, 7)))
        try:
            assert all(len(dice) == 6 for dice in fits(read_pattern(text)))
            patterns += 1
            dice = read_throw(text, 6).dice
            assert len(dice) == 6 and set(dice) <= {1, 2, 3, 4, 5, 6}
            throws += 1
        except Refusal as refusal:
            assert str(refusal).isprintable()
    assert 100 < throws < patterns


def test_names_lose_their_power_over_a_terminal_and_nothing_else():
    assert read_name(" \x1b[31m阿明\x1b[0m\t[bold]\u202e ") == "阿明 [bold]"
    assert read_name("👨‍👩‍👧" * 40) == "👨‍👩‍👧" * 40
    for name in ("", "\u200d", "明" * 41):
        with pytest.raises(Refusal):
            read_name(name)


def test_players_are_a_count_or_names():
    rules = load_rules("beetle")
    assert read_players(None, rules) == read_players("２", rules) == ["1", "2"]
    assert read_players("Ann Lee, 阿明，小红、Bo,", rules) == ["Ann Lee", "阿明", "小红", "Bo"]
    for text in ("0", "101", "-3", "2.5", "", ",", "a," * 101):
        with pytest.raises(Refusal):
            read_players(text, rules)


def test_prizes_change_only_the_tiers_named():
    pool = read_rules("bobing", "YiXiu = 40，二舉＝２０").pool
    assert list(pool.values()) == [1, 2, 4, 8, 20, 40]
    for text in ("yixiu", "yixiu=", "yixiu=1,一秀=2", "yixui=1", "yixiu=10001"):
        with pytest.raises(Refusal):
            read_rules("bobing", text)
