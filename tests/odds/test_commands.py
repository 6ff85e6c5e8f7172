"""`odds`, `simulate` and `plan`, as people and scripts run them."""

import json
import re
import signal
import sys

import pytest
from pytest import approx
from rich.cells import cell_len

REPORTS = {
    "odds": ["odds", "bobing-xiamen", "--prizes", "状元=2,sijin=2"],
    "simulate": ["simulate", "bobing", "--games", 2000, "--players", "[red]Ann,小明," + "W" * 40],
    "plan": ["plan", "bobing", "--minutes", 30, "--guests", 5380, "--budget", "200万"],
}


def test_odds_opens_with_its_answer(dicebowl):
    report = dicebowl("odds", "bobing").stdout
    assert report.startswith("Half of tables finish within 54 minutes, nine in ten within 82.\n")
    assert re.search(r"Duitang 对堂 +720 +1 in 64.8", report)
    assert re.search(r"50-60 +2\d\.\d% +█+.? +half", report)
    assert "\x1b" not in report


def test_odds_as_json(dicebowl):
    bobing = json.loads(dicebowl("odds", "bobing", "--json", "--lang", "zh-TW").stdout)
    mean = approx(227.95139)
    assert bobing["length"] == {"mean": mean, "p50": 216, "p90": 328, "exact": True, "stderr": 0}
    assert (bobing["hands"]["none"], sum(bobing["hands"].values())) == (14300, 46656)
    assert sum(t * chance for t, chance in enumerate(bobing["distribution"])) == mean
    beetle = json.loads(dicebowl("odds", "beetle", "--json").stdout)
    assert beetle["solo_throws"] == approx(37435 / 1152)
    assert beetle["win"] == approx([0.5145629, 0.4854371])


def test_simulate_as_json_repeats(dicebowl):
    command = ("simulate", "bobing", "--games", "2e3", "--seed", 4, "--json")
    result = json.loads(text := dicebowl(*command).stdout)
    assert dicebowl(*command, "--lang", "zh-CN").stdout == text
    assert (result["games"], len(result["win"]), result["worth"]) == (2000, 10, None)
    assert result["length"]["mean"] == approx(228, abs=4 * result["length"]["stderr"])
    assert sum(seat["yixiu"] for seat in result["prizes"]) == approx(32)


def test_a_plan_is_written_played_and_never_overwritten_unasked(dicebowl, tmp_path):
    command = ("plan", "bobing", "--players", 8, "--budget", "¥3,000", "--out", "我的.toml")
    plan = json.loads(dicebowl(*command, "--minutes", 60, "--json").stdout)
    assert plan["max_rounds"] == 29
    assert 2700 <= sum(plan["pool"][tier] * price for tier, price in plan["values"].items()) <= 3000
    game = json.loads(dicebowl("play", "我的.toml", "--players", 8, "--seed", 1, "--json").stdout)
    for tier, count in plan["pool"].items():
        assert game["pool"][tier] + sum(each["prizes"][tier] for each in game["players"]) == count

    before = (tmp_path / "我的.toml").read_bytes()
    assert "--force" in dicebowl(*command, "--minutes", 90, status=2).stderr
    assert (tmp_path / "我的.toml").read_bytes() == before
    assert "Saved as 我的.toml" in dicebowl(*command, "--minutes", 90, "--force").stdout
    assert b"max_rounds = 44" in (tmp_path / "我的.toml").read_bytes()


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("plan bobing --minutes 60 --budget 50 --keep-pool", "would take 120"),
        ("plan bobing --minutes soon", "--minutes: “soon” is not a number"),
        ("simulate beetle --games 1.5", "“1.5” is not a whole number"),
        ("odds bobing --players 2 --prizes zhuangyuan=3", "more Zhuangyuan"),
    ],
)
def test_bad_input_names_its_cause(dicebowl, command, cause):
    done = dicebowl(*command.split(), status=2)
    assert cause in done.stderr
    assert not done.stdout


@pytest.mark.parametrize(
    ("name", "language"),
    [
        ("odds", "zh-TW"),
        ("simulate", "en"),
        ("simulate", "zh-CN"),
        ("plan", "en"),
        ("plan", "zh-TW"),
    ],
)
def test_reports_fit_a_narrow_terminal(dicebowl, name, language):
    command = REPORTS[name]
    terminal = {"COLUMNS": "60", "TTY_COMPATIBLE": "1", "TERM": "xterm", "NO_COLOR": "1"}
    report = dicebowl(*command, "--lang", language, **terminal).stdout
    assert "\x1b[31m" not in report
    report = re.sub("\x1b\\[[0-9;]*m", "", report)
    assert max(map(cell_len, report.splitlines())) <= 60
    assert not re.search("…|^[，。]", report, re.MULTILINE)
    assert ("minutes" in report) == (language == "en")
    assert ("[red]Ann" in report) == (name == "simulate")


def test_an_ascii_console_gets_ascii_charts_and_the_error(dicebowl):
    report = dicebowl(*REPORTS["odds"], PYTHONIOENCODING="ascii").stdout
    assert report.isascii()
    assert "#####" in report
    assert re.search(r"Throws +[0-9.]+ \+/-0\.\d", report)
    assert "are estimates" in report


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a POSIX terminal.")
def test_ctrl_c_reports_what_it_has(environment):
    import pexpect

    arguments = ["-m", "dicebowl", "simulate", "beetle", "--games", "1,000,000,000"]
    environment |= {"TERM": "xterm"}
    with pexpect.spawn(sys.executable, arguments, env=environment, encoding="utf-8") as child:
        child.expect("Ctrl-C reports early", timeout=120)
        child.kill(signal.SIGINT)
        child.expect("Stopped after ([0-9,]+) of 1,000,000,000 games")
        child.expect(f"Estimated from {child.match[1]} games")
        child.expect(pexpect.EOF)
        assert child.wait() == 130
