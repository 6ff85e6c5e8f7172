"""The guest's, the scorekeeper's and the big screen's main paths, and printing, in WebKit."""

import re
import subprocess
from pathlib import Path

from tests.platforms.evenings import evenings, seated
from tests.web.phones import address, throws_become

READY = "#throw[aria-disabled=false]"


def test_a_guest_joins_throws_and_keeps_the_seat(server, safari, pictures):
    party = server.party(changes={"max_rounds": 2})
    phone = safari(f"{address(party)}?lang=zh-CN", server.port)
    assert not phone.value("isSecureContext")
    phone.find("#go-in:enabled")
    phone.type("#join input", "Ann")
    phone.picture(pictures / "webkit-join.png")
    phone.click("#go-in")
    phone.shows("li.own", "Ann")
    party.join("刘洋")
    party.do("/start")
    phone.find(READY)
    phone.picture(pictures / "webkit-my-turn.png")
    phone.click(READY)
    throws_become(party, 1)
    server.restart()
    party.throw()
    phone.click(READY)
    throws_become(party, 3)
    party.play_out()
    phone.driver.refresh()
    phone.shows("li.own", "Ann")
    phone.picture(pictures / "webkit-results.png")


def test_a_scorekeeper_enters_real_dice(server, safari, pictures):
    party = seated(server, mode="real")
    keeper = safari(party.get("/tables/1/scorekeeper")["link"], server.port)
    keeper.shows("#keypad", "Ann")
    for face in "444411":
        keeper.click(f'#keypad [data-face="{face}"]')
    assert throws_become(party, 1)["last"]["dice"] == [4, 4, 4, 4, 1, 1]
    keeper.shows("#keypad", "刘洋")
    keeper.picture(pictures / "webkit-keypad.png")
    keeper.click("#keypad [data-do=undo]")
    throws_become(party, 0)


def test_the_big_screen_follows_every_kind_of_evening(server, safari, pictures):
    screen, showing = safari(server.public_url, server.port, (1366, 800)), None
    for name, party in evenings(server):
        if party is not showing:
            screen.open(f"{address(showing := party)}/screen?lang=zh-CN")
        screen.find(f'#scene[data-version="{party.get()["version"]}"]')
        screen.picture(pictures / f"webkit-screen-{name}.png")
        assert screen.value("document.documentElement.scrollHeight <= innerHeight"), name


def test_sheets_take_no_more_paper_than_in_chromium(server, device, display, pictures):
    host = device(f"{server.public_url}/host#key={server.host_key}")
    script, counts = Path(__file__).with_name("print_with_webkit.py"), {}
    for name, party in evenings(server):
        if name not in ("paper", "drive-results"):
            continue
        host.goto(f"{server.public_url}/host/{party.code}/print")
        for path in sorted(set(re.findall(r'href="(/host/\w+/print/[\w-]+)"', host.content()))):
            host.goto(server.public_url + path)
            pdf = pictures / f"webkit-{name}-{Path(path).name}.pdf"
            link = f"{server.url}{path}#key={server.host_key}"
            subprocess.run(
                ["/usr/bin/python3", script, link, pdf], env=display, check=True, timeout=300
            )
            counts[pdf.name] = (pages(pdf.read_bytes()), pages(host.pdf(format="A4")))
    assert len(counts) >= 8
    assert {name: both for name, both in counts.items() if both[0] > both[1]} == {}


def pages(pdf):
    return int(
        re.search(rb"Pages: +(\d+)", subprocess.check_output(["pdfinfo", "-"], input=pdf))[1]
    )
