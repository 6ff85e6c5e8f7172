"""Files that format 1 wrote or read. Every later version must find the same in them.

Never remake the files, and never change a result here: a later format gets a folder of its own.
"""

import json
import shutil
from contextlib import closing
from decimal import Decimal
from pathlib import Path

import pytest

from dicebowl.commands import Parties, stages
from dicebowl.export.formats import export
from dicebowl.party.results import every_game
from dicebowl.rulesets import load_rules
from dicebowl.store import Store
from dicebowl.verify import verify

FILES = Path(__file__).parent / "format_1"
FINISHED, UNFINISHED, HALL, DRIVE = "WPVBFN", "RVFQKK", "CXDFCF", "VJRVCZ"
EVENTS = {FINISHED: 33, UNFINISHED: 12, HALL: 63, DRIVE: 218}
KINDS_OF_EVENT = 28


@pytest.fixture
def host(home):
    home.mkdir()
    shutil.copy(FILES / "dicebowl.sqlite3", home)
    with closing(Store(home)) as store:
        yield Parties(store)


def prizes(game):
    return {
        line.name: {"final" if won.final else won.tier: won.number for won in line.prizes}
        for line in game.lines
    }


@pytest.mark.parametrize("name", ["eventful", "drive"])
def test_exports_still_verify(name):
    report = verify((FILES / f"{name}.json").read_bytes(), name)
    assert sum(report.checked.values()) > 20
    assert "unknown" not in [gap.kind for gap in report.unchecked]


def test_the_database_opens_whole(host):
    saved = {each.code: each.summary["finished"] for each in host.store.saved()}
    assert saved == {FINISHED: True, UNFINISHED: False, HALL: True, DRIVE: True}
    assert {code: host.party(code).version for code in saved} == EVENTS
    kinds = {type(record.event) for code in saved for record in host.store.records(code)}
    assert len(kinds) == KINDS_OF_EVENT


def test_the_finished_game_has_its_prizes(host):
    [game] = every_game(host.party(FINISHED))
    assert (game.status, game.worth) == ("finished", 130)
    assert prizes(game) == {
        "Ann": {"zhuangyuan": 1, "erju": 2, "yixiu": 1},
        "小明": {"sijin": 2, "erju": 1, "yixiu": 1},
        "Bo": {"yixiu": 2},
    }


def test_the_unfinished_game_resumes(host, dicebowl, tmp_path):
    # 小明 is to throw, and lacks six legs, two antennae, the tail and one piece of the hat.
    (tmp_path / "rest.txt").write_text("3\n3\n5\n5\n6\n2\n")
    game = json.loads(dicebowl("resume", "--dice", "rest.txt", "--json").stdout)
    assert (game["id"], game["winner"], game["throws"]) == (UNFINISHED, "小明", 15)
    drawn = {part: count for part, count in game["players"][0]["parts"].items() if count}
    assert drawn == {"body": 1, "leg": 3}


def test_the_hall_has_its_prizes_and_its_podium(host):
    [game] = every_game(host.party(HALL))
    assert (game.status, game.worth) == ("finished", Decimal("6052.3"))
    assert prizes(game) == {
        "来宾2": {"yixiu": 2},
        "Ann": {"sijin": 1, "erju": 2, "yixiu": 1},
        "来宾3": {"yixiu": 2},
        "Late": {"final": 1, "zhuangyuan": 1, "erju": 1, "yixiu": 1},
        "来宾4": {"erju": 1, "yixiu": 1},
        "来宾5": {},
        "来宾6": {"zhuangyuan": 1, "duitang": 1},
        "来宾7": {},
        "来宾8": {"zhuangyuan": 1},
        "来宾9": {},
    }
    podium = {line.place: line.name for line in game.lines if line.place}
    assert podium == {1: "Late", 2: "来宾8", 3: "来宾6"}


def test_both_drives_have_their_standings(host):
    by_total, by_beetles = (
        [(line.place, line.guest, line.points, line.standing.beetles) for line in game.lines]
        for game in every_game(host.party(DRIVE))
    )
    assert by_total == [
        *((1, 5, 10, 1), (2, 7, 8, 1), (3, 3, 8, 0), (4, 4, 8, 0)),
        *((5, 6, 7, 0), (6, 9, 6, 0), (7, 8, 6, 0), (8, 1, 2, 0)),
    ]
    assert by_beetles == [
        *((1, 6, 9, 1), (2, 1, 7, 1), (3, 5, 10, 0), (4, 4, 5, 0)),
        *((5, 3, 5, 0), (6, 7, 0, 0), (6, 8, 0, 0), (6, 9, 0, 0)),
    ]
    assert host.party(DRIVE).name(1) == "来宾1 & 来宾2"


@pytest.mark.parametrize(
    ("code", "seals", "cuts", "gaps"),
    [
        (FINISHED, "", "", {"terminal"}),
        (HALL, "550984450bff19aa 7d461480d8a3ceb4", "0815 none", {"typed", "paper"}),
        (DRIVE, "6eefba06a44580e8 e2641525a726ad4b b39118133c7d4900", "none " * 3, {"paper"}),
    ],
)
def test_the_seals_that_guests_saw_still_hold(host, code, seals, cuts, gaps):
    content = export(code, host.store.records(code), "json")
    report = verify(content, code, seals.split(), cuts.split())
    assert {gap.kind for gap in report.unchecked} == gaps


def test_a_party_can_play_on(host):
    with host.change(HALL) as draft:
        stages.play_again(draft)
        stages.start(draft)
    with closing(Store(host.store.path.parent)) as store:
        assert Parties(store).party(HALL) == draft.party


def test_rule_files_mean_what_they_meant(host, dicebowl):
    for code, name in (FINISHED, "bobing.toml"), (UNFINISHED, "beetle.toml"):
        assert load_rules(str(FILES / name)) == host.party(code).stage.rules
    throws = ("444444", "111111", "444411", "555551", "333336", "222555", "666644", "122356")
    judged = dicebowl("judge", *throws, "--rules", FILES / "bobing.toml", "--json")
    throws = json.loads(judged.stdout)["throws"]
    assert [(throw["hand"], throw["pays"]) for throw in throws] == [
        ("liubeihong", {"zhuangyuan": 1}),
        ("biandijin", {}),
        ("jinhua", {"zhuangyuan": 1, "sanhong": 1}),
        ("five-alike", {"zhuangyuan": 1}),
        ("five-alike", {"zhuangyuan": 1}),
        ("duitang", {"duitang": 1}),
        ("sijin", {"sijin": 1, "erju": 1}),
        (None, {}),
    ]
    assert throws[3]["strength"] > throws[4]["strength"]
