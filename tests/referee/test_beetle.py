import pytest

from dicebowl.errors import Conflict, Refusal
from dicebowl.rulesets import load_rules, revise
from tests.referee.table import Table

BEETLE = load_rules("beetle")


def test_a_perfect_turn_draws_a_whole_beetle_and_wins_at_once():
    table = Table(BEETLE, "AB", *"1233344556")
    assert table.has("A") == {"body": 1, "head": 1, "leg": 6, "eye": 2, "antenna": 2, "tail": 1}
    assert (table.game.winners, table.game.score(ord("A")), table.turn) == ((ord("A"),), 13, None)
    with pytest.raises(Conflict):
        table.play("1")


@pytest.mark.parametrize("faces", ["2", "3", "6", "14", "15", "11", "13333", "1x"])
def test_the_die_passes_after_a_throw_that_adds_nothing(faces):
    table = Table(BEETLE, "AB", *faces)
    assert (table.last.added, table.throwers, table.turn) == (0, "A" * len(faces), "B")


def test_a_drive_is_one_throw_a_turn_with_its_own_faces():
    table = Table(load_rules("beetle-drive"), "A", *"6544333333221")
    assert (table.game.finished, table.last.round) == (False, 13)
    assert table.play("1").has("A") == {
        "body": 1, "head": 1, "wing": 2, "leg": 6, "antenna": 2, "eye": 2,
    }  # fmt: skip


def test_a_parts_own_again_overrides_the_sets():
    assert Table(BEETLE, "AB", *"16").turn == "A"
    assert Table(load_rules("beetle-tail-passes"), "AB", *"16").turn == "B"


def test_a_throw_never_adds_past_the_count():
    table = Table(revise(BEETLE, parts=[{"id": "leg", "per_throw": 4}]), "A", *"133")
    assert (table.last.added, table.has("A")["leg"]) == (2, 6)


def test_a_shared_face_adds_the_first_part_that_it_can():
    rules = revise(BEETLE, parts=[{"id": "head", "face": 3, "needs": ["leg"]}])
    table = Table(rules, "A", *"1333")
    assert table.has("A") == {"body": 1, "leg": 6}
    assert table.play("3").last.part.id == "head"


def test_a_throw_needs_its_face():
    with pytest.raises(Refusal, match="face"):
        Table(BEETLE, "AB", "=body")
