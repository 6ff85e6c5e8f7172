"""The drawings show what was thrown and drawn, from pictures that the sprite holds."""

import math
import re
from importlib.resources import files
from itertools import combinations, product
from xml.etree.ElementTree import fromstring

import jinja2
import pytest

from dicebowl.rulesets import parse_rules, shipped_rules
from dicebowl.text import _
from dicebowl.text.names import part_name

TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(str(files("dicebowl") / "views" / "templates")),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
)
TEMPLATES.globals.update(_=_, part_name=part_name)
art = TEMPLATES.get_template("art/macros.html").module
SPRITE = TEMPLATES.get_template("art/sprite.html").render()
IDS = [each.get("id") for each in fromstring(SPRITE).iterfind(".//*[@id]")]
DIE_REACH = 21.1  # From a die's centre to its rounded corner.
BOWL_FLOOR = 82


def pictures(markup):
    names = re.findall(r'#a-([\w-]+)[")]', str(markup))
    assert {f"a-{name}" for name in names} <= set(IDS)
    return names


def test_the_sprite_is_whole_and_suits_a_strict_content_policy():
    assert len(set(IDS)) == len(IDS)
    assert pictures(SPRITE)
    assert not re.search("style|script|data:|http", SPRITE)
    for ornament in (art.moon, art.lantern, art.leaf, art.crown, art.speaker, art.celebration):
        assert pictures(ornament())


@pytest.mark.parametrize("seed", range(-1, 12))
def test_dice_lie_apart_inside_the_bowl(seed):
    bowl = art.bowl((4, 4, 1, 2, 6, 5), seed)
    assert [name[-1] for name in pictures(bowl) if name.startswith("die")] == list("441265")
    places = [(int(x), int(y)) for x, y in re.findall(r"translate\((\S+) (\S+?)\)", bowl)]
    assert len(places) == 6
    assert min(math.dist(a, b) for a, b in combinations(places, 2)) > 2 * DIE_REACH
    assert max(math.hypot(*place) for place in places) + DIE_REACH < BOWL_FLOOR


def test_a_void_throw_needs_no_faces():
    assert pictures(art.bowl(None, 1, void=True)) == ["bowl", "cube"]
    assert pictures(art.bowl((), 1)) == ["bowl"]


@pytest.mark.parametrize("name", ["beetle", "beetle-drive"])
def test_every_piece_is_either_drawn_or_outlined(name):
    rules = shipped_rules(name)
    for drawing in product(*(range(count + 1) for count in rules.complete)):
        pieces = pictures(art.beetle(rules, drawing, 0))[1:]
        assert len(pieces) == len(set(pieces)) == sum(rules.complete)
        assert sum(not piece.endswith("-line") for piece in pieces) == sum(drawing)


def test_only_the_last_throws_pieces_pop_in():
    beetle = fromstring(art.beetle(shipped_rules("beetle"), (1, 1, 4, 0, 0, 0), 13, added="leg"))
    new = beetle.findall(".//use[@class='new leg']")
    assert [piece.get("href") for piece in new] == ["#a-leg3", "#a-leg4"]
    assert beetle.get("class") == "beetle colour-3"


def test_parts_beyond_the_picture_are_counted_and_their_names_stay_text():
    rules = parse_rules(
        b"""format = 1
        game = "beetle"
        parts = [{ id = "leg", face = 2, count = 8 }, { id = "spot", name = '"><i>', face = 3 }]""",
        "spider.toml",
    )

    def counters(markup):
        return ["".join(each.itertext()) for each in fromstring(markup).findall("span")]

    assert counters(art.beetle(rules, (7, 0), 0)) == ["leg 7/8", '"><i> 0/1']
    assert counters(art.beetle_diagram(rules)) == ["2 leg ×8", '3 "><i> ×1']
