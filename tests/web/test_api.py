"""The fixed routes, through a real server."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from dicebowl.web.api.schemas import Link, Overview, Seat, View
from tests.serving import bearer
from tests.web.wire import endless, one_server, started, stream, throw

TIERS = ["zhuangyuan", "duitang", "sanhong", "sijin", "erju", "yixiu"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    yield from one_server(tmp_path_factory)


@pytest.fixture
def home(server):
    return server.log.parent


def test_a_game_of_bobing_by_the_fixed_routes(server, dicebowl):
    made = server.host.post("/api/parties", json={"rules": "bobing", "prizes": {"yixiu": 5}})
    assert made.status_code == 201
    path = f"/api/parties/{made.json()['code']}"
    joins = [server.anyone.post(f"{path}/guests", json={"name": n}) for n in ("Ann", "小明")]
    assert [each.status_code for each in joins] == [201, 201]
    tokens = {each.json()["id"]: each.json()["token"] for each in joins}
    waiting = server.anyone.get(f"{path}/tables/1").json()
    assert (waiting["turn"], waiting["finished"], waiting["throws"]) == (None, False, 0)
    assert waiting["pool"] == dict(zip(TIERS, (1, 2, 4, 8, 16, 5), strict=True))
    assert server.host.post(f"{path}/start", json={}).status_code == 200

    view = server.anyone.get(f"{path}/tables/1").json()
    assert view["turn"] == joins[0].json()["id"]
    while not view["finished"]:
        before = view
        answer = server.anyone.post(
            f"{path}/tables/1/throws",
            json={"version": view["version"]},
            headers=bearer(tokens[view["turn"]]),
        )
        assert answer.status_code == 200
        view = answer.json()
        assert view["version"] > before["version"] and view["throws"] == before["throws"] + 1
        for tier, count in waiting["pool"].items():
            assert view["pool"][tier] + sum(p["prizes"][tier] for p in view["players"]) == count
    assert view["turn"] is None and view == server.anyone.get(f"{path}/tables/1").json()
    assert [player["name"] for player in view["players"]] == ["Ann", "小明"]

    dicebowl("export", made.json()["code"], "--out", "party.json")
    dicebowl("verify", "party.json", "--seal", view["seal"])
    assert made.json()["code"] in dicebowl("history").stdout


def test_a_game_of_beetle_and_what_the_document_says_of_it(server):
    party, guests = started(server, "Ann", "Bo", rules="beetle")
    assert party.view()["winner"] is None
    view = party.play_out()
    winner = next(player for player in view["players"] if player["name"] == view["winner"])
    assert winner["parts"] == {"body": 1, "head": 1, "leg": 6, "eye": 2, "antenna": 2, "tail": 1}
    assert throw(party, server.host_key).status_code == 409

    bobing, _ = started(server, "Ann", mode="real")
    for each in (view, bobing.view(), bobing.throw(dice=[4, 4, 4, 4, 2, 3])):
        assert View.model_validate(each).model_dump(exclude_unset=True) == each
    assert Overview.model_validate(party.get()).model_dump() == party.get()
    Seat.model_validate(guests[0])
    Link.model_validate(bobing.get("/tables/1/scorekeeper"))

    document = server.anyone.get("/openapi.json").json()
    throws = document["paths"]["/api/parties/{code}/tables/{n}/throws"]["post"]
    assert throws["responses"]["200"]["content"]["application/json"]["schema"] == {
        "$ref": "#/components/schemas/View"
    }
    schemes = document["components"]["securitySchemes"]
    assert [schemes[name]["scheme"] for (name,) in throws["security"]] == ["bearer"]
    names = [each["operationId"] for path in document["paths"].values() for each in path.values()]
    assert len(set(names)) == len(names)


def test_tables_fill_in_order_and_never_share_a_version(server):
    party = server.party(table_size=2)
    assert [guest["table"] for guest in party.join(*"ABCDE")] == [1, 1, 2, 2, 3]
    party.do("/start")
    untouched = party.view(3)
    versions = [party.throw(table)["version"] for table in (1, 2)]
    assert untouched["version"] < versions[0] < versions[1]
    assert party.view(3) == untouched
    party.do("/again")
    server.restart()
    party.do("/start")
    assert party.view(1)["version"] > versions[1] and party.view(1)["throws"] == 0


def test_a_full_table_and_a_locked_door_turn_guests_away(server):
    full, locked = server.party(), server.party(locked=True)
    assert {guest["table"] for guest in full.join(*map(str, range(100)))} == {1}
    for party, expected in ((full, 400), (locked, 409)):
        late = server.anyone.post(f"{party.path}/guests", json={"name": "Ann"})
        assert late.status_code == expected


def test_statuses_and_their_order(server, tmp_path):
    party, (ann, bo) = endless(server, "Ann", "Bo")
    (stranger,) = server.party().join("Cy")
    before = party.view()
    stale, host = before["version"] - 1, server.host_key
    for token, body, expected in [
        (None, {}, 401),
        ("wrong", {}, 401),
        (None, {"version": stale}, 401),
        (None, {"version": "x"}, 401),
        (bo["token"], {"version": stale}, 409),
        (ann["token"], {"version": stale}, 409),
        (host, {"version": stale + 2}, 409),
        (bo["token"], {}, 403),
        (stranger["token"], {}, 403),
        (ann["token"], {"version": None}, 422),
        (ann["token"], {"version": True}, 422),
        (ann["token"], {"dice": [4, 4, 4, 4, 4, 4]}, 400),
        (host, {"dice": [4, 4, 4, 4, 4, 4]}, 400),
        (ann["token"], {"result": "duitang"}, 400),
        (ann["token"], {"void": True}, 400),
        (ann["token"], {"faces": [4, 4, 4, 4, 4, 4]}, 422),
    ]:
        answer = throw(party, token, **body)
        assert (answer.status_code, list(answer.json())) == (expected, ["detail"]), (token, body)
    assert party.view() == before
    assert throw(party, None).headers["www-authenticate"] == "Bearer"

    (tmp_path / "mine.toml").write_text('format = 1\nbased_on = "bobing"\n')
    for body in (
        {},
        {"rules": "bobbing"},
        {"rules": str(tmp_path / "mine.toml")},
        {"rules": "../shipped/bobing"},
        {"rules": "bobing", "table_size": 0},
        {"rules": "bobing", "prizes": {"yixiu": -1}},
        {"rules": "bobing", "prizes": {"gold": 1}},
        {"rules": "bobing", "prizes": dict.fromkeys(TIERS, 0)},
        {"rules": "beetle", "prizes": {"yixiu": 1}},
    ):
        assert server.host.post("/api/parties", json=body).status_code in (400, 422), body
    for name in ("", " \u200b", "x" * 41, 7, None):
        answer = server.anyone.post(f"{party.path}/guests", json={"name": name})
        assert answer.status_code in (400, 422)
    for path in ("/tables/0", "/tables/2", "/tables/2/events", "/tables/-1/events", "/nothing"):
        assert server.anyone.get(party.path + path).status_code == 404
    assert server.anyone.get("/api/parties/AAAAAA/tables/1").status_code == 404
    assert server.host.post(f"{party.path}/start", json={}).status_code == 409
    assert server.host.post(f"{server.party().path}/start", json={}).status_code in (400, 409)
    assert "PUT" in server.host.put(f"{party.path}/start").json()["detail"]
    as_form = server.host.post("/api/parties", data={"rules": "bobing"})
    assert "application/json" in as_form.json()["detail"]


def test_refusals_are_in_the_readers_language(server):
    party, (_, bo) = endless(server, "Ann", "Bo")
    headers = bearer(bo["token"]) | {"Accept-Language": "fr, zh-Hant-HK;q=0.8, en;q=0.5"}
    body, path = {"version": party.view()["version"]}, f"{party.path}/tables/1/throws"
    assert server.anyone.post(path, json=body, headers=headers).json()["detail"] == "還沒輪到你。"
    assert throw(party, bo["token"], action="throws?lang=zh-CN").json()["detail"] == "还没轮到你。"


@pytest.mark.parametrize("rules", ["bobing-filipino", "beetle"])
def test_taps_at_the_same_moment_throw_once(server, rules):
    party, (ann,) = started(server, "Ann", rules=rules)
    with ThreadPoolExecutor(8) as phones:
        for count in range(1, 6):
            body = {"version": party.view()["version"]}
            tokens = [ann["token"], server.host_key] * 4
            path = f"{party.path}/tables/1/throws"
            taps = [
                phones.submit(server.anyone.post, path, json=body, headers=bearer(token))
                for token in tokens
            ]
            assert sorted(tap.result().status_code for tap in taps) == [200] + [409] * 7
            assert party.view()["throws"] == count


def test_a_stream_gives_the_present_then_each_change_of_its_table(server):
    party = server.party("bobing-filipino", table_size=2)
    party.join("Ann")
    with stream(party) as views:
        assert next(views) == party.view()
        party.join("Bo", "Cy")
        assert next(views) == party.view()
        party.do("/start")
        assert next(views) == party.view()
        thrown = [party.throw(table) for table in (1, 2, 2, 1, 1)]
        assert [next(views) for _ in range(3)] == [v for v in thrown if v["table"] == 1]
        party.do(method="PATCH", paused=True)
        assert next(views)["paused"]
    assert party.get("/tables/1/events?once=1") == party.view()


def test_a_stream_follows_its_guest_to_another_table_and_to_the_final(server):
    party = server.party(table_size=2, mode="real", prizes=dict.fromkeys(TIERS[1:], 0))
    ann, bo, cy = party.join("Ann", "Bo", "Cy")
    with stream(party, token=bo["token"]) as by_token, stream(party, guest=bo["id"]) as by_id:

        def shown():
            view = next(by_token)
            assert next(by_id) == view
            return view["stage"], view["table"], [player["id"] for player in view["players"]]

        assert shown() == (1, 1, [ann["id"], bo["id"]])
        party.do(f"/guests/{bo['id']}/move", table=2, seat=1)
        assert shown() == (1, 2, [bo["id"], cy["id"]])
        party.do("/start")
        shown()
        party.throw(1, dice=[4, 4, 4, 4, 2, 3])
        party.throw(2, dice=[4, 4, 4, 4, 2, 3])
        shown()
        party.do("/final")
        stage, table, players = shown()
        assert (stage, table, set(players)) == (2, 1, {ann["id"], bo["id"]})
