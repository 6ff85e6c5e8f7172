import re
from pathlib import Path

from tests.referee.table import rule_file

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, kind):
    return re.findall(f"```{kind}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def test_the_example_rule_files_load():
    games = [rule_file(text).game for text in blocks("rule-files.md", "toml")]
    assert games == ["bobing", "bobing", "bobing", "beetle"]


def test_the_example_of_judging_is_what_is_printed(dicebowl):
    [example] = blocks("rules.md", "console")
    command, _, printed = example.partition("\n")
    assert dicebowl(*command.split()[2:]).stdout == printed
