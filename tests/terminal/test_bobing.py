import re

import pytest
from rich.cells import cell_len

SMALL = "duitang=0,sanhong=0,sijin=0,erju=1,yixiu=1"
OFFICE = """format = 1
based_on = "bobing"
[prizes.zhuangyuan]
name = "Rice cooker"
value = 300
[prizes.yixiu]
name = "Soap"
value = 2.5
"""


def in_order(text, *parts):
    for part in parts:
        assert part in text
        text = text.split(part, 1)[1]


def test_turns_in_chinese_on_a_terminal(terminal, script):
    file = script("123556 144356 444426 444435 144356 444444")
    arguments = ["--players", 2, "--prizes", SMALL, "--dice", file, "--lang", "zh-CN"]
    child = terminal("play", "bobing", *arguments)
    turns = [
        ("y", "1,2,3,5,5,6 无奖，继续努力"),
        ("", "1,4,4,3,5,6 二举，恭喜"),
        ("Y", "1号玩家成为当前的状元"),
        ("ｙ", "目前的状元是1号玩家"),
        ("", "1,4,4,3,5,6 二举"),
        ("", "恭喜2号玩家高中状元"),
    ]
    for turn, (answer, shown) in enumerate(turns):
        child.expect_exact(f"{turn % 2 + 1}号玩家请掷骰子：")
        child.sendline(answer)
        child.expect_exact(shown)
    child.read()
    assert child.wait() == 0


def test_only_ones_and_fours_are_red(terminal, script):
    shown = terminal("play", "bobing", "--auto", "--dice", script("142356")).read()
    assert "".join(re.findall(r"\x1b\[1;31m([ ●]+)", shown)).count("●") == 1 + 4


def test_the_table_hears_of_every_turn_of_fortune(dicebowl, script):
    file = script("444426 444435 555552 441235 441235 x 444444")
    arguments = ["--players", "Ann,Bo,Cy", "--prizes", SMALL, "--dice", file, "--auto"]
    in_order(
        dicebowl("play", "bobing", *arguments).stdout,
        "Round 1",
        "Ann now holds the Zhuangyuan",
        "the earlier throw keeps it",
        "Cy takes the Zhuangyuan 状元 from Ann",
        "Ann      4 4 4 4 2 6  Zhuangyuan 状元, not the strongest",
        "Left in the pool",
        "Cy holds the Zhuangyuan 状元: 5,5,5,5,5,2",
        "Round 2",
        "The pool has no Erju 二举 left.",
        "Void throw",
        "Ann      4 4 1 2 3 5  Erju 二举 × 1",
        "Bo       4 4 1 2 3 5  Erju 二举, none left",
        "Ann sweeps the table",
        "Ann is the Zhuangyuan 状元!",
        "4,4,4,4,4,4 Six Reds",
    )


def test_the_end_names_each_prize_and_totals_their_worth(dicebowl, script, tmp_path):
    (tmp_path / "office.toml").write_text(OFFICE)
    prizes = "duitang=0,sanhong=0,sijin=0,erju=0,yixiu=1"
    arguments = ["--players", "Ann,Bo", "--prizes", prizes, "--dice", script("412235 x 444411")]
    results = dicebowl("play", "office.toml", "--auto", *arguments).stdout.split("Results")[1]
    assert re.search(r"Ann +Zhuangyuan 状元 \(Rice cooker\) × 1 +302.50\n +Yixiu .*Soap", results)
    assert re.search(r"Bo +nothing +0", results)


def test_each_key_does_its_job(dicebowl, saved_table):
    keys = "\nz\nu\ns\nh\nr\nl\nn\nr\nl\ny\nl\na\n"
    in_order(
        dicebowl("play", "bobing", "--players", 3, "--seed", 1, input=keys).stdout,
        "Player 2, your throw: z\n“z” is not a key here",
        "cannot be undone",
        "Left in the pool",
        "starting point",
        "Round 2",
        "End the game after round 3?",
        "This is the last round.",
        "The last round has already come.",
        "Play-off",
        "The last round is over.",
    )
    table = saved_table()
    assert (table["finished"], table["round"]) == (True, 3)


def test_a_round_falls_side_by_side_and_is_then_judged(terminal, script, saved_table):
    arguments = ["--players", 2, "--dice", script("123556 144356 x x"), "--lang", "zh-CN"]
    child = terminal("play", "bobing", "--by-round", *arguments)
    child.expect_exact("按回车键开始下一轮")
    child.sendline()
    child.expect_exact("[1]")
    # Nothing is shown before it is saved, and Ctrl-C does not hide what is.
    child.sendintr()
    shown = re.sub(r"\x1b\[[0-9;]*m|\^C", "", "[1]" + child.read())
    assert "".join(re.findall(r"\[(\d)\]", shown)) == "112434535566"
    in_order(shown, "[6]", "1,2,3,5,5,6 无奖", "1,4,4,3,5,6 二举", "dicebowl resume")
    assert child.wait() == 130
    assert saved_table()["throws"] == 2


def test_a_tied_play_off_goes_round_again(dicebowl, script, tmp_path):
    (tmp_path / "short.toml").write_text('format = 1\nbased_on = "bobing"\nmax_rounds = 1')
    file = script("x x x 665532 665532 112233 112233 665532")
    arguments = ["--players", "Ann,Bo,Cy", "--dice", file, "--by-round"]
    shown = dicebowl("play", "short.toml", *arguments, input="\n" * 3).stdout
    in_order(shown, "Play-off", "goes on between: Ann, Bo", "Bo is the Zhuangyuan")


def test_a_long_game_tells_every_throw(dicebowl, saved_table):
    arguments = ["--players", 100, "--prizes", "yixiu=500", "--seed", 1, "--auto"]
    shown = dicebowl("play", "bobing-xiamen", *arguments).stdout
    assert "the rest is told in brief" in shown
    told = re.findall(r"^(?:  Player \d+  )?\d(?:,\d){5} ", shown, re.MULTILINE)
    assert len(told) == saved_table()["throws"]


@pytest.mark.parametrize(
    ("game", "language", "encoding"),
    [("bobing", "en", "utf-8"), ("bobing", "zh-TW", "utf-8"), ("beetle", "zh-CN", "utf-8"),
     ("bobing", "zh-CN", "ascii"), ("beetle", "en", "ascii")],
)  # fmt: skip
def test_play_fits_a_narrow_console(dicebowl, game, language, encoding):
    names = f"{'长' * 40},[red]Bo\x1b[31m,🥮,Ann,Ann"
    arguments = ["--players", names, "--seed", 2, "--by-round", "--lang", language]
    keys = "\n" * 4 + "s\nh\n?\nq\n"
    settings = {"COLUMNS": "60", "PYTHONIOENCODING": encoding}
    shown = dicebowl("play", game, *arguments, input=keys, **settings).stdout
    assert max(map(cell_len, shown.splitlines())) <= 60
    assert "[red]Bo" in shown
    assert "Ann (2)" in shown
    assert "\x1b" not in shown
