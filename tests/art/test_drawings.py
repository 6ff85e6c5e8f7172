"""The drawings show what was thrown and drawn, from pictures that the sprite holds."""

import math
import re
from itertools import combinations, product
from xml.etree.ElementTree import fromstring

import pytest

from dicebowl.games import BeetleRules
from dicebowl.rulesets import SHIPPED, parse_rules, shipped_rules
from dicebowl.views.rendering import render
from dicebowl.views.shared import pictures
from dicebowl.views.shared.bowl import bowl

SPRITE = render("art/sprite.html")
IDS = [each.get("id") for each in fromstring(SPRITE).iterfind(".//*[@id]")]
THEMES = [name for name in SHIPPED if isinstance(shipped_rules(name), BeetleRules)]
DIE_REACH = 21.1  # From a die's centre to its rounded corner.
BOWL_FLOOR = 82


def used(markup):
    names = re.findall(r'#([a-z][\w]*-[\w-]+)[")]', str(markup))
    assert set(names) <= set(IDS)
    return names


def test_the_sprite_is_whole_and_suits_a_strict_content_policy():
    assert len(set(IDS)) == len(IDS)
    assert used(SPRITE)
    assert not re.search("style|script|data:|http", SPRITE)
    assert used(pictures.crown()) and used(pictures.lantern())
    assert all(used(pictures.emblem(shipped_rules(name))) for name in SHIPPED)


@pytest.mark.parametrize("seed", range(-1, 12))
def test_dice_lie_apart_inside_the_bowl(seed):
    markup = bowl((4, 4, 1, 2, 6, 5), seed)
    assert [name[-1] for name in used(markup) if name.startswith("a-die")] == list("441265")
    places = [(int(x), int(y)) for x, y in re.findall(r"translate\((\S+) (\S+?)\)", markup)]
    assert len(places) == 6
    assert min(math.dist(a, b) for a, b in combinations(places, 2)) > 2 * DIE_REACH
    assert max(math.hypot(*place) for place in places) + DIE_REACH < BOWL_FLOOR


def test_a_void_throw_needs_no_faces():
    assert used(bowl((), 1, void=True)) == ["a-bowl", "a-cube"]


def test_a_beetle_die_is_not_in_the_bobing_bowl():
    assert used(pictures.throw(shipped_rules("bobing"), None)) == ["a-bowl"]
    assert used(pictures.throw(shipped_rules("beetle"), None)) == ["a-tray"]


@pytest.mark.parametrize("name", THEMES)
def test_every_piece_is_either_drawn_or_outlined(name):
    rules = shipped_rules(name)
    for drawing in product(*(range(count + 1) for count in rules.complete)):
        pieces = used(pictures.beetle(rules, drawing, 0, None))[1:]
        assert len(pieces) == len(set(pieces)) == sum(rules.complete)
        assert sum(not piece.endswith("-line") for piece in pieces) == sum(drawing)


@pytest.mark.parametrize("name", THEMES)
def test_a_score_card_numbers_every_part(name):
    rules = shipped_rules(name)
    numbers = [int(each.text) for each in fromstring(pictures.diagram(rules)).iter("text")]
    assert sorted(numbers) == sorted(part.face for part in rules.parts)


def test_only_the_last_throws_pieces_pop_in():
    beetle = fromstring(pictures.beetle(shipped_rules("beetle"), (1, 1, 4, 0, 0, 0), 13, "leg"))
    new = beetle.findall(".//use[@class='new']")
    assert [piece.get("href") for piece in new] == ["#beetle-leg-3", "#beetle-leg-4"]
    assert beetle.get("class") == "beetle colour-3"


def checklist(markup):
    return ["".join(each.itertext()) for each in fromstring(markup).findall("span/span")]


def test_parts_beyond_the_picture_get_a_checklist_and_their_names_stay_text():
    rules = parse_rules(
        b"""format = 1
        game = "beetle"
        parts = [{ id = "leg", face = 2, count = 8 }, { id = "spot", name = '"><i>', face = 3 }]""",
        "spider.toml",
    )
    assert checklist(pictures.beetle(rules, (7, 0), 0, None)) == ["leg 7/8", '"><i> 0/1']
    assert checklist(pictures.diagram(rules)) == ["2leg ×8", '3"><i> ×1']


def test_a_creature_with_none_of_the_drawings_parts_is_only_a_checklist():
    rules = parse_rules(b'format = 1\ngame = "beetle"\nparts = [{ id = "wheel", face = 2 }]', "car")
    markup = pictures.beetle(rules, (1,), 0, None)
    assert (used(markup), checklist(markup)) == ([], ["wheel 1/1"])
