"""A request that is sent twice, because its answer was lost, acts once."""

import secrets
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from tests.serving import bearer
from tests.web.wire import one_server, run_first, started, stream, until

NOTHING, YIXIU = [1, 1, 2, 2, 3, 5], [4, 1, 2, 2, 3, 5]
HELD_COMMIT = """
import pathlib, time
from dicebowl.store import Store

def commit(store, real=Store.commit):
    while not pathlib.Path({go_on!r}).exists():
        pathlib.Path({held!r}).touch()
        time.sleep(0.01)
    real(store)

Store.commit = commit
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    yield from one_server(tmp_path_factory)


def key():
    return {"Idempotency-Key": secrets.token_hex(16)}


def test_a_repeated_join_gets_the_same_seat_even_after_a_restart(server):
    party = server.party()
    party.do("/guest-list", guests=[{"name": "Ann"}])
    for name in ("Ann", "Bo"):
        request = {"url": f"{party.path}/guests", "json": {"name": name}, "headers": key()}
        first = server.anyone.post(**request).json()
        if name == "Bo":
            server.restart()
        assert server.anyone.post(**request).json() == first
    assert party.get()["guests"] == 2
    party.do("/guests/2/hand-over")
    assert server.anyone.post(**request).status_code == 409


def test_every_other_act_is_done_once(server):
    made = [
        server.host.post("/api/parties", json={"rules": "bobing"}, headers=h) for h in [key()] * 2
    ]
    assert made[0].json()["code"] == made[1].json()["code"]
    party, _ = started(server, "Ann", "Bo", mode="real")
    for route, body in (
        ("/guest-list", {"guests": [{"name": "Cy"}]}),
        ("/tables/1/throws", {"stage": 1, "throws": 0, "guest": 1, "dice": YIXIU}),
        ("/tables/1/skip", {"stage": 1, "throws": 1, "guest": 2}),
        ("/guests/1/hand-over", {}),
        ("/guests/1/remove", {}),
        ("/stop", {}),
        ("/again", {}),
    ):
        request = {"url": party.path + route, "json": body, "headers": key()}
        first, version = server.host.post(**request).raise_for_status(), party.get()["version"]
        assert (server.host.post(**request).json(), party.get()["version"]) == (
            first.json(),
            version,
        )


def test_an_entry_fits_only_the_turn_that_it_names(server):
    party, _ = started(server, "Ann", "Bo", mode="real")
    party.throw(dice=NOTHING)
    for entry in ({"throws": 0, "guest": 1}, {"throws": 1, "guest": 1}, {"throws": 2, "guest": 2}):
        body = {"stage": 1, "dice": YIXIU} | entry
        assert server.host.post(f"{party.path}/tables/1/throws", json=body).status_code == 409


def test_a_question_changes_nothing_and_leaves_its_key_unused(server):
    party = server.party(table_size=2)
    party.join("Ann", "Bo")
    request = {"url": f"{party.path}/guests/1/move?lang=zh-CN", "json": {"table": 66}}
    asked = server.host.post(**request, headers=(once := key()) | {"X-Dicebowl-Ask": "1"})
    assert (asked.status_code, len(party.get()["tables"])) == (428, 1)
    assert "63 份奖品" in asked.json()["question"]
    assert server.host.post(**request, headers=once).json()["table"] == 66


def test_a_revoked_link_and_a_name_given_back_stop_working(server):
    party, (ann, bo) = started(server, "Ann", "Bo", mode="real")
    old, new = party.get("/tables/1/scorekeeper"), party.do("/tables/1/scorekeeper", "DELETE")
    for link, status in ((old, 401), (new, 200)):
        body = {"version": party.view()["version"]}
        skipped = server.anyone.post(
            f"{party.path}/tables/1/skip", json=body, headers=bearer(link["token"])
        )
        assert skipped.status_code == status
    release = f"{party.path}/guests/1/release"
    assert [
        server.anyone.post(release, headers=bearer(g["token"])).status_code for g in (bo, ann, ann)
    ] == [403, 200, 401]


def test_a_throw_that_waits_behind_the_revoking_of_its_link_is_refused(serve, tmp_path):
    held, go_on = tmp_path / "held", tmp_path / "go on"
    server = serve(run_first(tmp_path, HELD_COMMIT.format(held=str(held), go_on=str(go_on))))
    go_on.touch()
    party, _ = started(server, "Ann", "Bo", mode="real")
    token = party.get("/tables/1/scorekeeper")["token"]
    go_on.unlink()
    with ThreadPoolExecutor() as pool:
        pool.submit(party.do, "/tables/1/scorekeeper", "DELETE")
        until(held.exists)
        body = {"stage": 1, "throws": 0, "guest": 1, "dice": YIXIU}
        path = f"{party.path}/tables/1/throws"
        thrown = pool.submit(server.anyone.post, path, json=body, headers=bearer(token))
        wait([thrown], timeout=0.5)
        go_on.touch()
    assert thrown.result().status_code in (401, 403) and party.view()["throws"] == 0


def test_phones_that_came_at_different_times_all_read_the_compressed_stream(server):
    party, _ = started(server, "Ann", "Bo", mode="real")
    with stream(party, html=1) as early:
        next(early)
        party.throw(dice=YIXIU)
        with stream(party, html=1) as late:
            assert next(late) == next(early)
            for throws in range(2, 5):
                party.throw(dice=NOTHING)
                assert next(late) == (view := next(early)) and view["throws"] == throws


@pytest.mark.parametrize(
    ("query", "accepts", "coding"),
    [("?html=1", "gzip, br", "gzip"), ("?html=1", "identity", None), ("", "gzip", None)],
)
def test_only_a_page_that_accepts_it_gets_a_compressed_stream(server, query, accepts, coding):
    path = f"{server.party().path}/tables/1/events{query}"
    with server.anyone.stream("GET", path, headers={"Accept-Encoding": accepts}) as response:
        assert response.headers.get("content-encoding") == coding
        assert next(response.iter_lines()).startswith("id: ")
