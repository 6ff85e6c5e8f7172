"""What goes wrong at real parties: crashes, disks, stalled phones and absent guests."""

import sqlite3
import sys
import threading
import time
from contextlib import closing, suppress

import httpx
import pytest

from tests.serving import bearer
from tests.web.wire import connect, endless, listen, status, stream, throw, until


def test_every_acknowledged_throw_and_token_survives_a_kill(server):
    party, guests = endless(server, "Ann", "Bo", "Cy")
    tokens = {guest["id"]: guest["token"] for guest in guests}
    acknowledged = [party.view()]

    def keep_throwing():
        with suppress(httpx.TransportError):
            for _ in range(2000):
                answer = throw(party, tokens[party.view()["turn"]])
                acknowledged.append(answer.raise_for_status().json())

    for goal in (10, 30):
        phone = threading.Thread(target=keep_throwing)
        phone.start()
        until(lambda goal=goal: len(acknowledged) > goal)
        server.kill()
        phone.join()
        server.start()
        view, last = party.view(), acknowledged[-1]
        # One more may have been saved just before its answer was due.
        assert view == last or view["throws"] == last["throws"] + 1
    assert throw(party, tokens[view["turn"]], version=acknowledged[1]["version"]).status_code == 409
    assert throw(party, tokens[view["turn"]]).status_code == 200


def fails_and_loses_nothing(server, home, breaking, cause):
    party, (ann, _) = endless(server, "Ann", "Bo")
    with stream(party) as views:
        before = next(views)
        mend = breaking()
        for answer in (
            throw(party, ann["token"]),
            server.anyone.post(f"{party.path}/guests", json={"name": "Cy"}),
            server.host.post("/api/parties", json={"rules": "beetle"}),
            server.host.delete(party.path),
        ):
            assert answer.status_code == 503
            assert cause in answer.json()["detail"] and str(home) not in answer.text
        assert party.view() == before
        mend()
        saved = throw(party, ann["token"], version=before["version"]).json()
        assert next(views) == saved and saved["throws"] == 1
    assert until(lambda: server.log.read_text().count(cause)) == 1
    server.restart()
    assert party.view() == saved


def test_a_locked_database_shows_nobody_the_throw(server, home):
    def lock():
        other = sqlite3.connect(home / "dicebowl.sqlite3", isolation_level=None)
        other.execute("BEGIN IMMEDIATE")
        return other.close

    fails_and_loses_nothing(server, home, lock, "locked by another program")


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
def test_a_full_disk_shows_nobody_the_throw(server, home):
    import resource

    def fill():
        limit = (server.process.pid, resource.RLIMIT_FSIZE)
        size = (home / "dicebowl.sqlite3-wal").stat().st_size
        old = resource.prlimit(*limit, (size, resource.RLIM_INFINITY))
        return lambda: resource.prlimit(*limit, old)

    fails_and_loses_nothing(server, home, fill, "is full")


def test_a_stalled_phone_delays_nobody_and_skips_to_the_present(server):
    names = [f"{'宾' * 36}{number}" for number in range(100)]
    party, _ = endless(server, *names)
    throws = 400  # Some 10 MB, which is more than the system buffers.
    with closing(listen(party)) as stalled, stream(party) as views:
        assert status(stalled) == 200
        view = next(views)
        for _ in range(throws):
            view = party.do("/tables/1/throws", version=view["version"])
            assert next(views) == view
        last, ids = f"id: {view['version']}\n".encode(), []
        with stalled.makefile("rb") as lines:
            while last not in ids:
                ids += [line] if (line := lines.readline()).startswith(b"id: ") else []
                assert line
    assert len(ids) < throws * 0.8


def test_a_phone_that_hangs_up_in_mid_request_changes_nothing(server):
    party = server.party()
    for path in (f"{party.path}/guests", f"/host/{party.code}/guest-list/preview"):
        head = f"POST {path} HTTP/1.1\r\nAuthorization: Bearer {server.host_key}\r\n"
        head += "Content-Type: application/json\r\nContent-Length: 99\r\n\r\n"
        with closing(connect(server, head + '{"name": "Ann"}')):
            party.get()
    assert party.get()["guests"] == 0
    assert server.host.post(f"/host/{party.code}/guest-list/preview", content=b"Ann").is_success


def test_the_turn_timer_throws_for_the_absent_but_not_through_a_pause(server):
    party, (ann, bo) = endless(server, "Ann", "Bo", turn_seconds=3)
    paused, _ = endless(server, "Ann", "Bo", turn_seconds=3)
    paused.do(method="PATCH", paused=True)
    real, _ = endless(server, "Ann", "Bo", turn_seconds=3, mode="real")
    untimed, _ = endless(server, "Ann", "Bo")
    with stream(party) as views:
        assert [view["last"]["id"] for view in _throws(views, 2)] == [ann["id"], bo["id"]]
    assert [each.view()["throws"] for each in (paused, real, untimed)] == [0, 0, 0]

    resumed = time.monotonic()
    paused.do(method="PATCH", paused=False)
    until(lambda: paused.view()["throws"])
    assert time.monotonic() - resumed >= 3

    server.restart()
    visited, throws = time.monotonic(), party.view()["throws"]
    until(lambda: party.view()["throws"] > throws)
    assert time.monotonic() - visited >= 3


def _throws(views, count):
    thrown = (view for view in views if view["throws"])
    return [next(thrown) for _ in range(count)]


def test_deleting_a_party_ends_its_streams_and_tokens(server, home):
    party, (ann,) = endless(server, "Ann", turn_seconds=600)
    other, (bo,) = endless(server, "Bo")
    with stream(party) as views, server.host.stream("GET", f"/host/{party.code}/events") as page:
        next(views)
        assert server.host.delete(party.path).status_code == 204
        assert list(views) == [] and page.read()
    assert server.host.get(party.path).status_code == 404
    assert server.host.delete(party.path).status_code == 404
    gone = server.anyone.post(f"{party.path}/tables/1/throws", headers=bearer(ann["token"]))
    assert gone.status_code == 401
    assert throw(other, bo["token"]).status_code == 200

    server.kill()
    with closing(sqlite3.connect(home / "dicebowl.sqlite3")) as db, db:
        assert not db.execute("SELECT 1 FROM private WHERE code = ?", [party.code]).fetchall()
        db.execute("UPDATE events SET data = '{'")
    server.start()
    assert server.host.get(other.path).status_code == 503
    assert server.host.delete(other.path).status_code == 204
    assert server.host.get("/api/parties").json() == {"parties": []}


def test_terminal_games_and_parties_keep_apart(server, dicebowl, tmp_path):
    party, _ = endless(server, "Ann")
    assert "serve" in dicebowl("resume", party.code, "--auto", status=2).stderr
    played = dicebowl("play", "beetle", "--json").stdout
    path = "/api/parties/" + httpx.Response(200, text=played).json()["id"]
    assert server.host.get(path).status_code == server.host.delete(path).status_code == 404
    assert party.view()["throws"] == 0
