import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from dicebowl.commands import Parties, final, guests, play, stages
from dicebowl.party.seating import Listed
from dicebowl.party.settings import Settings
from dicebowl.rulesets import load_rules
from dicebowl.store import Store

GAME = ("play", "bobing", "--players", 4, "--seed", 7)


@pytest.fixture
def database(dicebowl, home):
    """The file that holds one unfinished game."""
    dicebowl(*GAME, input="\n\n")
    return home / "dicebowl.sqlite3"


@pytest.mark.parametrize("stop", ["quit", "end of input", "ctrl-c", "kill"])
def test_a_stopped_game_goes_on_as_if_never_stopped(terminal, report, saved_table, stop):
    child = terminal(*GAME)
    for seat in (1, 2):
        child.expect_exact(f"Player {seat}, your throw")
        child.sendline()
    child.expect_exact("Player 3, your throw")
    if stop == "kill":
        child.kill(signal.SIGKILL)
    else:
        child.send({"quit": "q\n", "end of input": "\x04", "ctrl-c": "\x03"}[stop])
        child.expect_exact("dicebowl resume")
    child.read()
    assert child.wait() == {"kill": None, "ctrl-c": 130}.get(stop, 0)
    assert saved_table()["throws"] == 2
    assert report("resume") | {"id": None} == report(*GAME) | {"id": None}


def test_a_round_killed_as_it_falls_is_told_again(terminal, dicebowl, script):
    file = script("123556 144356 x x")
    child = terminal("play", "bobing", "--players", 2, "--by-round", "--dice", file)
    child.sendline()
    child.expect_exact("[1]")
    child.kill(signal.SIGKILL)
    child.wait()
    shown = dicebowl("resume", "--by-round").stdout
    assert "Player 1  1,2,3,5,5,6 No prize" in shown
    assert "Player 2  1,4,4,3,5,6 Erju" in shown
    assert "Round 2" in shown


def test_two_terminals_take_turns_without_throwing_twice(terminal, saved_table):
    first = terminal(*GAME)
    first.expect_exact("Player 1, your throw")
    second = terminal("resume")
    second.expect_exact("Player 1, your throw")
    first.sendline()
    first.expect_exact("Player 2, your throw")
    second.sendline()
    second.expect_exact("moved on in another window")
    second.expect_exact("Player 2, your throw")
    second.sendline()
    second.expect_exact("Player 3, your throw")
    assert [move["player"] for move in saved_table()["moves"]] == [1, 2]


def test_a_damaged_database_is_left_alone(dicebowl, database):
    database.write_bytes(damaged := database.read_bytes()[:6000])
    for command in ("resume", "history", "play"):
        assert "damaged" in dicebowl(command, status=1).stderr
    assert database.read_bytes() == damaged


def test_a_newer_database_is_left_alone(dicebowl, database):
    with closing(sqlite3.connect(database)) as db:
        db.execute("PRAGMA user_version = 99")
    before = database.read_bytes()
    assert "newer dicebowl" in dicebowl(*GAME, status=1).stderr
    assert database.read_bytes() == before


def test_a_read_only_database_is_left_alone(database, environment):
    command = [sys.executable, "-m", "dicebowl", "resume", "--auto"]
    if sys.platform != "win32" and os.geteuid() == 0:
        if not shutil.which("setpriv"):
            pytest.skip("Nothing is read-only to root.")
        command = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all", *command]
    before = database.read_bytes()
    database.chmod(0o400)
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env=environment)
    assert done.returncode == 1
    assert "read-only" in done.stderr
    assert "Player 3" not in done.stdout
    assert database.read_bytes() == before
    database.chmod(0o600)
    assert subprocess.run(command, capture_output=True, env=environment).returncode == 0


def test_a_disk_that_fills_loses_no_throw_that_was_shown(database, environment, saved_table):
    resource = pytest.importorskip("resource")
    done = subprocess.run(
        [sys.executable, "-m", "dicebowl", "resume"],
        input="\n" * 100,
        capture_output=True,
        encoding="utf-8",
        env=environment,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 16, 1 << 16)),
    )
    assert done.returncode == 1
    assert "full" in done.stderr
    assert 2 < saved_table()["throws"] == 2 + done.stdout.count("╰───────╯\n")


def test_a_full_data_disk_does_not_stop_an_export(report, environment, tmp_path):
    resource = pytest.importorskip("resource")
    code = report("play", "beetle")["id"]
    # The workbook fits in this, but the index that SQLite keeps beside its file does not.
    subprocess.run(
        [sys.executable, "-m", "dicebowl", "export", code, "--out", tmp_path / "out.xlsx"],
        env=environment,
        check=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (30_000, 30_000)),
    )
    assert (tmp_path / "out.xlsx").read_bytes().startswith(b"PK")


def test_history_lists_games_and_tells_each_throw(dicebowl, report, script):
    code = report("play", "bobing", "--players", "Ann,Bo", "--dice", script("444411 x"))["id"]
    later = report("play", "beetle")["id"]
    games = report("history")["games"]
    assert [(game["id"], game["finished"]) for game in games] == [(later, True), (code, False)]
    assert f"{code}  Bobing 博饼  unfinished" in dicebowl("history").stdout
    shown = dicebowl("history", code).stdout
    assert "Ann  4,4,4,4,1,1 Golden Flowers" in shown
    assert "Bo  Void throw" in shown
    assert report("resume")["id"] == code


def test_a_party_is_in_the_history_but_goes_on_in_the_browser(dicebowl, report, home):
    with closing(Store(home)) as store:
        settings = Settings(title="Mid-Autumn", table_size=2)
        with Parties(store).create(load_rules("bobing"), settings, served=True) as draft:
            guests.add(draft, [Listed(name, None) for name in ("Ann", "Bo", "Cy", "Di")])
            stages.start(draft)
            play.skip(draft, 2)
            play.call_last_round(draft)
            for table in (1, 2):
                while not draft.party.stage.tables[table].finished:
                    play.throw(draft, table)
            final.open_final(draft)
    code = draft.party.code
    assert "Mid-Autumn  party, unfinished" in dicebowl("history").stdout
    assert "dicebowl serve" in dicebowl("resume", code, status=2).stderr
    shown = dicebowl("history", code).stdout
    for part in ("Table 1", "Table 2", "Cy's turn is skipped.", "called as the last", "Final"):
        assert part in shown
    tables = report("history", code)["tables"]
    assert [(table["kind"], table["table"]) for table in tables] == [
        ("tables", 1),
        ("tables", 2),
        ("final", 1),
    ]
