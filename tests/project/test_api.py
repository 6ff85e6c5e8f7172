import json
import subprocess
import sys

import pytest

import dicebowl as api


@pytest.mark.parametrize("name", api.__all__)
def test_every_public_name_is_there(name):
    assert getattr(api, name) is not None
    assert name in dir(api)


def test_other_names_are_not():
    assert not hasattr(api, "read_throw")


def test_playing_does_not_load_numpy():
    script = "import sys, dicebowl; dicebowl.play(); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


def test_a_seed_gives_the_game_that_the_command_plays(dicebowl):
    report = json.loads(dicebowl("play", "bobing", "--seed", 7, "--json").stdout)
    game = api.play("bobing", seed=7)
    assert game.throws == report["throws"]
    assert [game.prizes(id) for id in range(1, 11)] == [p["prizes"] for p in report["players"]]


@pytest.mark.parametrize(
    "call",
    [
        lambda: api.judge("44441"),
        lambda: api.judge([4, 4, 4, 4, 1, 7]),
        lambda: api.judge("4", "beetle"),
        lambda: api.play("bobing", 0),
        lambda: api.play("beetle", seed=1, dice=["1"]),
    ],
)
def test_bad_input_is_refused(call):
    with pytest.raises(api.Refusal):
        call()


def test_changing_what_was_returned_changes_no_later_call():
    api.load_rules("bobing").pool["yixiu"] = 1
    api.play("bobing", dice=[]).rules.pool["yixiu"] = 1
    api.judge("412235").pays.clear()
    assert api.load_rules("bobing").pool["yixiu"] == 32
    assert api.play("bobing", dice=[]).pool["yixiu"] == 32
    assert api.judge("412235").pays == {"yixiu": 1}
