"""The host's pages, read over HTTP."""

import re
import time

from dicebowl.host import Host, door, stages
from dicebowl.party.events import ModeChanged
from dicebowl.party.settings import Settings
from dicebowl.rulesets import load_rules
from dicebowl.store import Store
from dicebowl.web.hosting.progress import by_state

PAGES = (
    "",
    "/tables/1",
    "/tables/7",
    "/guests",
    "/standings",
    "/scores?round=1",
    "/scores?round=0",
)
DIALOGS = ("guests/1", "guests/1/link", "guests/1/pair", "guests/1/replace", "tables/1/scorekeeper")
MARKUP = "<img src=x>'\"&"


def seated(server, count, rules="bobing", **choices):
    party = server.party(rules, **choices)
    party.do("/guest-list", guests=[{"name": f"Guest {n}"} for n in range(1, count + 1)])
    return party


def live(party, path="", **query):
    answer = party.server.host.get(f"/host/{party.code}{path}/events", params=query | {"once": 1})
    return answer.raise_for_status().json()["html"]


def test_going_back_takes_back_only_what_has_not_begun(server):
    party = seated(server, 2)
    party.do("/start")
    party.do("/stop")
    assert party.do("/again")["stage"]["number"] == 2
    assert server.anyone.post(f"{party.path}/back").status_code == 401
    assert party.do("/back")["finished"]
    assert server.host.post(f"{party.path}/back").status_code == 409


def test_only_the_host_sees_them(server):
    party = seated(server, 2)
    [guest] = party.join("Ann")
    for path in (*PAGES, "/events?once=1", *(f"/dialogs/{each}" for each in DIALOGS)):
        address = f"/host/{party.code}{path}"
        assert server.anyone.get(address).status_code == 401, path
        as_guest = {"Authorization": f"Bearer {guest['token']}"}
        assert server.anyone.get(address, headers=as_guest).status_code == 403, path


def test_every_page_draws_at_every_step_and_names_stay_text(server):
    def look(party):
        for path in (*PAGES, *(f"/dialogs/{each}" for each in DIALOGS)):
            answer = server.host.get(f"/host/{party.code}{path}")
            assert answer.status_code == 200, (path, party.get())
            assert "<img" not in answer.text

    kinds = (("bobing", {"table_size": 2}), ("beetle", {}), ("beetle-drive", {"evening": "drive"}))
    for rules, choices in kinds:
        for mode in ("app", "real", "paper"):
            party = server.party(rules, mode=mode, title=MARKUP, **choices)
            assert "Invite your guests" in live(party)
            party.do("/guest-list", guests=[{"name": MARKUP, "group": MARKUP}] * 6)
            for step in ("/seal", "/start", "/guests/1/remove", "/stop", "/again"):
                party.do(step)
                look(party)


def test_a_hall_is_paged_and_searched(server):
    party = seated(server, 600, table_size=10)
    party.do("/guests/77", "PUT", name="Zoë 王小明", group="财务部")
    party.do("/start")
    party.do("/tables/59/mode", "PUT", mode="paper")

    def tables(**query):
        return [int(n) for n in re.findall(r'/tables/(\d+)">Table', live(party, **query))]

    assert tables() == list(range(1, 25))
    assert tables(page=3) == tables(page=99) == list(range(49, 61))
    assert tables(show="paper") == [59]
    for typed in ("ZOË王", "小明", "财务"):
        assert re.findall(r'data-open="guests/(\d+)"', live(party, "/guests", q=typed)) == ["77"]
    assert "Table 59</a></p>" in live(party, "/guests", q="５９")
    assert "Page 10 of 10" in live(party, "/guests", page=10)


def test_the_time_left_appears_once_there_is_a_pace(server):
    party = seated(server, 4, mode="real")
    party.do("/start")
    assert "after a few throws" in live(party)
    for _ in range(6):
        party.throw(result="none")
    deadline = time.monotonic() + 60
    while not re.search(r"About \d+ min left", live(party)):
        assert time.monotonic() < deadline
        time.sleep(0.2)


def test_a_table_stalls_unless_it_is_paused_or_on_paper(tmp_path):

    def stalled(after):
        return [table.number for table in by_state(draft.party, time.time() + after)["stalled"]]

    host = Host(Store(tmp_path))
    with host.create(load_rules("bobing"), Settings(table_size=1), served=True) as draft:
        for name in "AB":
            door.join(draft, name)
        assert stalled(100) == []
        stages.start(draft)
        draft.record(ModeChanged(2, "paper"))
        assert (stalled(10), stalled(100)) == ([], [1])
        stages.change_settings(draft, paused=True)
        assert stalled(100) == []
    host.store.close()
