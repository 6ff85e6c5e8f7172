import codecs
import random
import re

import pytest

from dicebowl.errors import Refusal
from dicebowl.rulesets import MAX_FILE, SHIPPED, load_rules, parse_rules, revise, to_toml
from dicebowl.text import explain, reading
from dicebowl.text.games import commented_file
from tests.referee.table import rule_file

BOBING = 'format = 1\nbased_on = "bobing"\n'
BEETLE = 'format = 1\nbased_on = "beetle"\n'
BARE = 'format = 1\ngame = "bobing"\npool = { yixiu = 1 }\n'
OFFICE = BOBING + 'title = "我们办公室"\n[pool]\nyixiu = 40\n[prizes.zhuangyuan]\nname = "电饭锅"\n'


def hand(id="one", match="4?????", more="pays = { yixiu = 1 }"):
    return f'[[hands]]\nid = "{id}"\nmatch = ["{match}"]\n{more}\n'


def part(id, more=""):
    return f'[[parts]]\nid = "{id}"\n{more}\n'


REFUSED = [
    (BOBING + "title = Ours", "Line 3 is not valid TOML"),
    (BOBING + "title = “Ours”", "Line 3 .*curly"),
    (BOBING + "a" + ".a" * 100_000 + " = 1", "Line 3 is not valid TOML"),
    (BOBING + "title = " + "[" * 100_000, "Line 3 is not valid TOML"),
    ("format = 0x" + "f" * 5000, "Line 1 is not valid TOML"),
    ("", "format: .*format = 1"),
    ('format = true\nbased_on = "bobing"', "format: .*format = 1"),
    ("format = 2\nnovelty = 1", "format: .*newer"),
    ("format = 1", "game: Give either"),
    (BOBING + 'game = "bobing"', "based_on: .*not both"),
    ('format = 1\ngame = "bobbing"', "game: .*“bobing”"),
    ('format = 1\nbased_on = "bobing-xiamn"', "based_on: .*“bobing-xiamen”"),
    ('format = 1\nbased_on = "../shipped/bobing.toml"', "based_on: Unknown rule set"),
    (BOBING + "max_round = 3", "max_round: .*“max_rounds”"),
    (BOBING + "again = true", "again: Unknown key"),
    (BOBING + 'ending = "finish"', "ending: .*“finish_round”"),
    (BOBING + "pool = { yixui = 3 }", "pool: .*“yixiu”"),
    (BOBING + 'pool = { yixiu = 3, "一秀" = 4 }', "pool: .*twice"),
    (BOBING + "pool = { yixiu = -1 }", "pool.yixiu: .*0 to 10000"),
    (BOBING + "pool = { yixiu = 10001 }", "pool.yixiu: .*0 to 10000"),
    (BOBING + "pool = { yixiu = 1.5 }", "pool.yixiu: .*whole number"),
    (BOBING + "pool = 3", "pool: Use a table"),
    (BOBING + "max_rounds = 0", "max_rounds: .*out of range"),
    (BOBING + "prizes.erju.value = nan", "prizes.erju.value: .*out of range"),
    (BOBING + "prizes.erju.nam = 'Soap'", "prizes.erju.nam: .*“name”"),
    (BOBING + "title = { fr = 'Chez nous' }", "title.fr: Unknown key"),
    (BOBING + 'take_back = ["zhuangyuan"]', "take_back: .*cannot be"),
    (BOBING + 'take_back = ["duitan"]', "take_back: .*“duitang”"),
    (BARE + hand() + hand(match="1?????"), "hands.one.id: .*twice"),
    (BARE + hand("none"), "hands.none.id: .*kept"),
    (BARE + hand(match="4????"), "hands.one.match: .*bad pattern"),
    (BARE + hand(match="7?????"), "hands.one.match: .*bad pattern"),
    (BARE + hand() + hand("two", "44????"), "hands.two.match: .*never be thrown"),
    (BARE + hand(more="pays = { yixiu = 0 }"), "hands.one.pays.yixiu: .*out of range"),
    (BARE + hand(more="pays = { zhuangyuan = 2 }"), "hands.one.pays.zhuangyuan: .*exactly 1"),
    (BARE + hand(more='tiebreak = ["face"]'), "hands.one.tiebreak: .*letter a"),
    (BARE + hand(more='carries = "yes"'), "hands.one.carries: .*true or false"),
    (BARE + '[[hands]]\nmatch = "4?????"', "hands.#1.id: .*missing"),
    (BARE + hand(more='sweep = "all"'), "pool.yixiu: .*no throw pays"),
    (BARE + hand(match="aabbcc", more="carries = true"), "pool.yixiu: .*no throw pays"),
    ('format = 1\ngame = "bobing"\n' + hand(), "pool: .*empty"),
    ('format = 1\ngame = "beetle"', "parts: .*no parts"),
    (BEETLE + part("leg") + part("leg"), "parts.*“leg” is used twice"),
    (BEETLE + part("none", "face = 1"), "parts.none.id: .*kept"),
    (BEETLE + part("hat"), "parts.hat.face: .*missing"),
    (BEETLE + part("leg", "face = 7"), "parts.leg.face: .*1 to 6"),
    (BEETLE + part("leg", "count = 101"), "parts.leg.count: .*1 to 100"),
    (BEETLE + part("leg", 'needs = ["bdy"]'), "parts.leg.needs: .*“body”"),
    (BEETLE + part("leg", 'needs = ["leg"]'), "parts.leg.needs: .*needs itself"),
    (BEETLE + part("body", 'needs = ["eye"]'), "parts.body.needs: .*body → eye → head → body"),
    (BEETLE + "".join(part(f"p{n}", "face = 1") for n in range(25)), "parts: .*more than 30"),
]


@pytest.mark.parametrize(("text", "message"), REFUSED, ids=[message for _, message in REFUSED])
def test_a_refusal_names_the_file_the_place_and_the_cause(text, message):
    with pytest.raises(Refusal, match=f"^house.toml: {message}") as refused:
        rule_file(text)
    with reading("zh-TW"):
        assert re.search("[一-鿿]", explain(refused.value))


def test_a_file_over_the_limit_is_refused():
    assert rule_file(BOBING.ljust(MAX_FILE, "#")) == load_rules("bobing")
    with pytest.raises(Refusal, match="256 KiB"):
        rule_file(BOBING.ljust(MAX_FILE + 1, "#"))


def test_a_pool_changed_by_a_flag_or_a_form_is_checked_too():
    with pytest.raises(Refusal, match="no throw pays"):
        revise(rule_file(BARE + hand()), pool={"erju": 1})
    with pytest.raises(Refusal, match="empty"):
        revise(rule_file(BARE + hand()), pool={"yixiu": 0})


def test_a_carry_counts_as_paying_a_tier():
    assert rule_file(BARE + hand(match="aaaa??", more="carries = true")).pool["yixiu"] == 1


def test_what_is_left_out():
    rules = rule_file(BARE + hand())
    assert (rules.counts, rules.ending, rules.pool["erju"]) == ("best", "at_once", 0)
    rules = rule_file('format = 1\ngame = "beetle"\n' + part("hat", "face = 1"))
    assert (rules.again, rules.parts[0].count, rules.parts[0].per_throw) == (False, 1, 1)


def test_pools_merge_by_tier_parts_by_id_and_hands_are_replaced():
    assert list(rule_file(OFFICE).pool.values()) == [1, 2, 4, 8, 16, 40]
    parts = rule_file(BEETLE + part("hat", "face = 2") + part("leg", "count = 8")).parts
    assert (parts[2].count, parts[2].per_throw, parts[-1].id, len(parts)) == (8, 2, "hat", 7)
    everything = (
        "pays = { zhuangyuan = 1, duitang = 1, sanhong = 1, sijin = 1, erju = 1, yixiu = 1 }"
    )
    assert len(rule_file(BOBING + hand(more=everything)).hands) == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_a_file_reads_the_same_however_it_was_saved(encoding):
    saved = codecs.encode(OFFICE.replace("\n", "\r\n"), encoding)
    assert parse_rules(saved, "house.toml") == rule_file(OFFICE)


@pytest.mark.parametrize("space", ["\xa0", "\u3000"])
def test_any_kind_of_space_will_do(space):
    assert rule_file(OFFICE.replace(" ", space)) == rule_file(OFFICE)


@pytest.mark.parametrize("language", ["en", "zh-CN", "zh-TW"])
@pytest.mark.parametrize("name", SHIPPED)
def test_a_file_to_start_from_holds_the_same_rules(name, language):
    with reading(language):
        assert rule_file(commented_file(load_rules(name))) == load_rules(name)


def test_the_lines_that_a_starting_file_suggests_work():
    text = re.sub(r"(?m)^# (\[|\w+ = )", r"\1", commented_file(load_rules("bobing")))
    rules = rule_file(text)
    assert (rules.max_rounds, rules.prizes["zhuangyuan"].value) == (20, 300)


def test_a_damaged_file_is_read_or_refused_and_never_crashes():
    rng = random.Random(1)
    values = ["1", "-1", "1.5", "true", '"a"', '""', "[]", "[[]]", "[1]", "{}", "[{}]", "{ a = 1 }"]
    values += [
        "2024-09-17",
        '["body", 1]',
        "[{ id = 1 }]",
        "[{ id = [] }]",
        "{ yixiu = {} }",
        "inf",
    ]
    keys = ["pool", "prizes", "parts", "hands", "title", "take_back", "name", "needs", "game"]
    sources = [
        OFFICE,
        BEETLE + part("leg", "count = 8"),
        *(to_toml(load_rules(n)) for n in SHIPPED),
    ]
    refused = 0
    for _ in range(1200):
        lines = rng.choice(sources).split("\n")
        at = rng.randrange(len(lines))
        lines[at] = rng.choice(
            [
                f"{lines[at].partition(' = ')[0]} = {rng.choice(values)}",
                f"{lines[at]}\n{rng.choice(keys)} = {rng.choice(values)}",
                lines[at].replace(rng.choice(lines[at] or " "), rng.choice('?a4"[{\0é')),
                rng.choice(lines),
            ]
        )
        try:
            rules = rule_file("\n".join(lines))
        except Refusal as refusal:
            assert "house.toml" in explain(refusal)
            refused += 1
        else:
            assert rule_file(to_toml(rules)) == rules
    assert 100 < refused < 1100


@pytest.mark.parametrize("key", ["format", "game", "based_on"])
def test_revising_cannot_turn_rules_into_others(key):
    with pytest.raises(Refusal, match=f"“{key}” cannot be changed"):
        revise(load_rules("bobing"), **{key: "beetle"})
