import sqlite3
from contextlib import closing

import pytest

from dicebowl.commands import Parties, play, stages
from dicebowl.commands import guests as guest_commands
from dicebowl.errors import Conflict, Fault, Missing
from dicebowl.party.events import ModeChanged, Renamed
from dicebowl.party.seating import Listed
from dicebowl.store import Store
from tests.party.evening import SHORT, Evening


@pytest.fixture
def other(host):
    """Another program's connection to the same file."""
    with closing(sqlite3.connect(host.store.path, isolation_level=None)) as db:
        yield db


@pytest.fixture
def second_host(host, home):
    with closing(Store(home)) as store:
        yield Parties(store)


def test_a_code_is_found_however_it_is_typed(hold, host):
    code = hold().code
    assert host.party(f" {code[:3].lower()}-{code[3:]} ").code == code
    for wrong in ("AAAAAA", "", "' OR 1", "\ud800"):
        with pytest.raises(Missing, match="No game or party"):
            host.party(wrong)


def test_saved_parties_are_listed_latest_first_with_a_summary(hold, host):
    first, second = hold(SHORT, 2, title="Mid-\x1b[31mAutumn"), hold("beetle", 5)
    while host.store.saved()[0].code != first.code or not first.party.finished:
        first.do(stages.play_again)
        first.play_out()
    latest, older = host.store.saved()
    assert (latest.summary["title"], latest.summary["finished"]) == ("Mid-Autumn", True)
    assert (older.code, older.summary["guests"], older.summary["finished"]) == (
        second.code,
        5,
        False,
    )


def test_deleting_a_party_takes_its_secrets_and_leaves_the_others(hold, host, other):
    kept, gone = hold(guests=2).start(), Evening(host, guests=2).start()
    host.delete(gone.code)
    with pytest.raises(Missing):
        host.party(gone.code)
    assert other.execute("SELECT DISTINCT code FROM private").fetchall() == [(kept.code,)]
    assert other.execute("SELECT count(*) FROM events").fetchone() == (kept.party.version,)


def test_a_listener_hears_of_a_throw_only_once_it_is_on_disk(hold, host):
    evening, heard = hold(guests=2).start(), []
    host.listeners.append(lambda before, after, records: heard.append(after == evening.restarted()))
    evening.do(play.throw)
    assert heard == [True]


def test_the_second_of_two_writers_is_refused_and_then_catches_up(hold, second_host):
    evening = hold("beetle", 2).start()
    second_host.party(evening.code)
    evening.do(play.throw)
    with pytest.raises(Conflict, match="another window"), second_host.change(evening.code) as draft:
        play.skip(draft)
        play.throw(draft)
    assert second_host.party(evening.code) == evening.party


def test_a_party_deleted_elsewhere_does_not_come_back(host, second_host):
    evening = Evening(host, guests=2)
    second_host.delete(evening.code)
    with pytest.raises(Conflict):
        evening.start()
    assert host.store.saved() == []


def test_a_locked_database_shows_nobody_the_throw_and_the_retry_works(hold, host, other):
    evening, heard = hold(guests=2).start(), []
    host.listeners.append(lambda before, after, records: heard.append(after))
    other.execute("BEGIN IMMEDIATE")
    with evening.refused("locked by another program"):
        evening.do(play.throw)
    assert heard == []
    other.execute("ROLLBACK")
    evening.do(play.throw)
    assert evening.view()["throws"] == 1


def test_a_full_disk_loses_nothing_and_the_retry_works(hold, host):
    evening, crowd = hold(guests=2, table_size=10), [Listed(str(n)) for n in range(500)]
    # SQLite's own ceiling gives the very error of a full disk.
    host.store._db.execute("PRAGMA max_page_count = 1")
    with evening.refused("is full"):
        evening.do(guest_commands.invite, crowd)
    host.store._db.execute("PRAGMA max_page_count = 100000")
    assert len(evening.do(guest_commands.invite, crowd)) == 500


@pytest.mark.parametrize("event", [ModeChanged(1, "magic"), Renamed(1, "\ud800", None)])
def test_what_could_not_be_read_back_is_never_written(hold, event):
    evening = hold(guests=1)
    with evening.refused("cannot be saved"):
        evening.record(event)


@pytest.mark.parametrize(
    "harm",
    [
        "DELETE FROM events WHERE seq = 1",
        "DELETE FROM events WHERE seq = 5",
        "DELETE FROM events",
        "UPDATE events SET kind = 'juggled' WHERE seq = 5",
        "UPDATE events SET data = '{' WHERE seq = 5",
        "UPDATE events SET data = CAST(x'ff' AS TEXT) WHERE seq = 5",
        "UPDATE events SET at = 'noon' WHERE seq = 5",
        "UPDATE events SET data = json_set(data, '$.guest', 2) WHERE seq = 5",
        "UPDATE events SET data = json_set(data, '$.dice[0]', 7) WHERE seq = 5",
    ],
)
def test_a_damaged_log_is_reported_spoils_no_other_and_can_go(hold, host, second_host, other, harm):
    evening = Evening(host, "beetle", 2).play_out()
    other.execute(harm)
    hold(guests=2)
    with pytest.raises(Fault, match="damaged"):
        evening.restarted()
    second_host.delete(evening.code)
    assert len(host.store.saved()) == 1


def newer(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")


def a_strangers(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("harm", "words"),
    [
        (newer, "newer dicebowl"),
        (a_strangers, "not a dicebowl database"),
        (lambda path: path.write_bytes(b"x"), "damaged"),
        (lambda path: path.write_bytes(b"not a database\n" * 999), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
    ],
)
def test_a_file_that_cannot_be_opened_is_left_as_it_is(host, home, harm, words):
    Evening(host, guests=2).play_out()
    host.store.close()
    harm(host.store.path)
    before = host.store.path.read_bytes()
    with pytest.raises(Fault, match=words):
        Store(home)
    assert host.store.path.read_bytes() == before


def test_a_data_folder_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Fault, match="DICEBOWL_HOME"):
        Store(tmp_path / "file" / "home")
