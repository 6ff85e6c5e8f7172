import re

from dicebowl.cli.games.beetle.pictures import PIECES, draw_beetle

SNOWMAN = """format = 1
game = "beetle"
again = true
parts = [
  { id = "body", face = 1 },
  { id = "hat", face = 2, needs = ["body"] },
  { id = "button", face = 3, count = 3 },
]
"""


def test_every_piece_adds_to_the_picture():
    parts, ink = dict.fromkeys(PIECES, 0), 0
    for id, pieces in PIECES.items():
        for _ in pieces:
            parts[id] += 1
            picture = "".join(line.plain for line in draw_beetle(parts, parts))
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
