"""`judge` and `rules`, through the real command."""

import json
import subprocess
import sys

import pytest
from rich.cells import cell_len

from dicebowl.rulesets import SHIPPED, load_rules, parse_rules


def judged(dicebowl, *arguments, **more):
    return json.loads(dicebowl("judge", "--json", *arguments, **more).stdout)["throws"]


def test_judge_settles_an_argument(dicebowl):
    assert "equal, so the earlier throw keeps it" in dicebowl("judge", 444426, 444435).stdout
    out = dicebowl(
        "judge", 444426, 444436, 555551, 666661, 123456, "--rules", "bobing-xiamen"
    ).stdout
    assert "Throw 4 (6,6,6,6,6,1) beats throw 3 (5,5,5,5,5,1)" in out and "face 6" in out
    assert "Five Sons 五子登科 is higher than Four Reds 四红" in out and "total 9 against 8" in out


def test_judge_gathers_the_words_of_a_throw(dicebowl):
    throws = judged(dicebowl, *"444411", "1,", "2,", "3,5,5,6", "x", "２２２２４４ 444 423")
    assert [each["hand"] for each in throws] == ["jinhua", None, None, "sijin", "sihong"]
    assert throws[0]["dice"] == [4, 4, 4, 4, 1, 1] and throws[0]["strength"] > throws[4]["strength"]
    assert (throws[3]["pays"], throws[3]["strength"], throws[1]["pays"]) == ({"sijin": 1}, None, {})


def test_judge_reads_a_throw_a_line(dicebowl):
    lines = "\ufeff# Table 3\r\n4 4 4 4 1 1 # Ann\r\n\r\n123456\r\n"
    throws = judged(dicebowl, "-", "--lang", "zh-TW", input=lines)
    assert [each["hand"] for each in throws] == ["jinhua", "duitang"]
    many = dicebowl("judge", "-", input="123556\n" * 50 + "444411\n444444\n").stdout
    assert many.splitlines()[-1].startswith("Throw 52 (4,4,4,4,4,4) beats throw 51")


@pytest.mark.parametrize(
    ("arguments", "input", "cause"),
    [
        ("44441 444435", "", "44441: A throw is 6 dice, not 5."),
        ("444411 4 4", "", "not 2"),
        ("444417", "", "“7” is not a face"),
        ("-", "444411\n\n12345\n", "Line 3"),
        ("-", "", "no throw"),
        ("444411 --rules beetle", "", "Only Bobing"),
        ("444411 --rules ours.toml", "", "no file ours.toml"),
    ],
)
def test_judge_refuses_before_it_prints(dicebowl, arguments, input, cause):
    done = dicebowl("judge", *arguments.split(), input=input, status=2)
    assert cause in done.stderr and not done.stdout


def test_judge_loads_neither_numpy_nor_the_server(dicebowl):
    log = dicebowl("judge", 444411, PYTHONVERBOSE="1").stderr
    assert "import 'pydantic'" in log
    for module in ("numpy", "fastapi", "uvicorn", "jinja2", "openpyxl", "dicebowl.web"):
        assert f"import '{module}'" not in log


def test_rules_list(dicebowl):
    listed = dicebowl("rules", "list", "--json").stdout
    assert tuple(each["name"] for each in json.loads(listed)["sets"]) == SHIPPED
    assert dicebowl("rules", "list", "--json", "--lang", "zh-CN").stdout == listed
    assert "厦门" in dicebowl("rules", "list", "--lang", "zh-CN").stdout


@pytest.mark.parametrize(("language", "columns"), [("en", 60), ("zh-TW", 80)])
def test_a_rule_sheet_fits_the_terminal(dicebowl, language, columns):
    out = dicebowl(
        "rules", "show", "bobing-xiamen", "--lang", language, COLUMNS=str(columns)
    ).stdout
    assert max(map(cell_len, out.splitlines())) <= columns
    assert "4 4 4 4 1 1" in out and "…" not in out


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "cp1252"])
def test_a_redirected_rule_file_loses_nothing(environment, tmp_path, encoding):
    path = tmp_path / "ours.toml"
    path.write_text('format = 1\nbased_on = "bobing"\nprizes.erju.name = "月餅 🥮 \\\\"', "utf-8")
    command = [sys.executable, "-m", "dicebowl", "rules", "show", path, "--toml", "--lang=zh-CN"]
    saved = subprocess.check_output(command, env=environment | {"PYTHONIOENCODING": encoding})
    assert parse_rules(saved, "saved") == load_rules(path)
    assert saved.isascii() == (encoding != "utf-8")


def test_rules_check(dicebowl, tmp_path):
    (tmp_path / "ours.toml").write_text('format = 1\nbased_on = "bobing"\npool.yixiu = 40')
    assert "Yixiu 一秀 × 40" in dicebowl("rules", "check", "ours.toml").stdout
    assert json.loads(dicebowl("rules", "check", "ours.toml", "--json").stdout)["ok"] is True
    assert (
        json.loads(dicebowl("rules", "show", "ours.toml", "--json").stdout)["pool"]["yixiu"] == 40
    )
    (tmp_path / "ours.toml").write_text('format = 1\nbased_on = "bobing"\npool.yixui = 40')
    refused = dicebowl("rules", "check", "ours.toml", "--json", status=2)
    assert "ours.toml: pool: Unknown tier “yixui”" in refused.stderr and not refused.stdout
