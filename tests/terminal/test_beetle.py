import re

import pytest

from dicebowl.cli.games.beetle.picture import picture_for
from dicebowl.rulesets import SHIPPED, load_rules

SNOWMAN = """format = 1
game = "beetle"
again = true
parts = [
  { id = "body", face = 1 },
  { id = "hat", face = 2, needs = ["body"] },
  { id = "button", face = 3, count = 3 },
]
"""


@pytest.mark.parametrize("name", [name for name in SHIPPED if load_rules(name).game == "beetle"])
def test_every_piece_of_a_shipped_set_adds_to_its_picture(name):
    rules = load_rules(name)
    parts, ink = {part.id: 0 for part in rules.parts}, 0
    for part in rules.parts:
        for _ in range(part.count):
            parts[part.id] += 1
            picture = "".join(line.plain for line in picture_for(rules).draw(parts, parts))
            assert ink < (ink := len(picture.replace(" ", "")))


def test_each_throw_says_what_it_did_and_the_beetles_stand_side_by_side(dicebowl, script):
    file = script("1 4 1 2 3 3 3 4 4 5 5 6")
    shown = dicebowl("play", "beetle", "--players", 2, "--dice", file, input="\n" * 12).stdout
    assert re.search(r"1 adds the body *\n.*Throw again", shown)
    assert re.search(r"no head yet *\n.*The die passes", shown)
    assert re.search(r"Player 1 ─+╮╭─+ Player 2", shown)
    assert re.search(r" 1/13 ─+╯╰─+ 13/13", shown)
    assert "Player 2 has drawn every part, and wins!" in shown.split("Results")[1]


def test_other_parts_are_counters_and_one_can_play_alone(dicebowl, script, tmp_path):
    (tmp_path / "snowman.toml").write_text(SNOWMAN)
    arguments = ["--players", 1, "--auto", "--dice", script("1 3 3")]
    shown = dicebowl("play", "snowman.toml", *arguments).stdout.split("Standings")[1]
    assert re.search(r"hat +0/1 │\n│ button +2/3", shown)


def test_partners_share_a_card_and_a_theme_shouts_its_own_shout(dicebowl, script, tmp_path):
    theme = 'partners = true\ntheme = { name = "robot", shout = "Beep!" }\n'
    (tmp_path / "robot.toml").write_text(SNOWMAN.replace("again = true\n", theme))
    arguments = ["--players", "Ann,Bo,Cy", "--auto", "--dice", script("1 2 6 3 3 6 3")]
    shown = dicebowl("play", "robot.toml", *arguments).stdout.split("Results")[1]
    assert re.search(r"Ann \+ Bo ─+╮╭─+ Cy", shown)
    assert re.search(r"body +1/1 ││ body +0/1", shown)
    assert "Beep!" in shown and "Ann and Bo have drawn every part" in shown
