"""What goes wrong between a phone and the server, and must not cost a seat or a throw."""

import re
import socket
import socketserver
import threading
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from tests.serving import NAME
from tests.web.phones import address, deliver, join, lose_answer, ready, throws_become

SCRIPT = "text/javascript"
HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def party(server):
    """Beetle cannot end in a few throws, and under these rules each throw passes the die."""
    return server.party("beetle-drive")


@pytest.fixture
def buffering_proxy(server):
    """The port of a proxy that holds back an answer of events, as it never ends."""

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", server.port)) as upstream:
                threading.Thread(target=copy, args=(upstream, self.request), daemon=True).start()
                copy(self.request, upstream)

    def copy(source, sink):
        holding = False
        with suppress(OSError):
            while chunk := source.recv(65536):
                holding = holding or b"content-type: text/event-stream" in chunk
                if not holding:
                    sink.sendall(chunk)
            sink.shutdown(socket.SHUT_RDWR)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as proxy:
        proxy.daemon_threads = True
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        yield proxy.server_address[1]
        proxy.shutdown()


def recent(phone):
    return phone.locator(".recent li")


def test_a_seat_outlasts_a_reload_a_dead_network_and_a_restart(server, party, device):
    phone = join(device(address(party)), "Ann")
    party.do("/start")
    phone.reload()
    ready(phone).click()
    expect(recent(phone)).to_have_count(1)

    server.kill()
    expect(phone.locator("#offline")).to_be_visible()
    server.start()
    party.throw()
    expect(recent(phone)).to_have_count(2)
    expect(phone.locator("#offline")).to_be_hidden()
    ready(phone).click()
    throws_become(party, 3)

    phone.context.set_offline(True)
    party.throw()
    phone.context.set_offline(False)
    expect(recent(phone)).to_have_count(4)

    # A player who is looking at another tab still learns of their turn.
    phone.evaluate(HIDE)
    party.do(method="PATCH", paused=True)
    expect(phone).not_to_have_title(re.compile("Your turn"))
    party.do(method="PATCH", paused=False)
    expect(phone).to_have_title(re.compile("Your turn"))

    server.host.delete(party.path).raise_for_status()
    expect(phone.get_by_role("link", name="Join a party by its code")).to_be_visible()


def test_a_join_and_a_throw_whose_answers_are_lost_each_count_once(party, device):
    phone, joins = device(address(party)), "**/guests?*"
    phone.route(joins, lambda route: (deliver(route.request, party), route.abort()))
    phone.get_by_label("Name").fill("Ann")
    phone.get_by_role("button", name="Join", exact=True).click()
    expect(phone.locator("#offline")).to_be_visible()
    phone.route(joins, lambda route: route.continue_() if reloaded else route.abort())
    reloaded = False
    phone.reload()
    reloaded = True
    expect(phone.locator("li.own > b")).to_have_text(["Ann"])
    assert party.get()["guests"] == 1

    party.do("/start")
    lose_answer(phone, "**/throws?*", party)
    ready(phone).click()
    expect(recent(phone)).to_have_count(1)
    expect(ready(phone)).to_be_visible()
    assert party.view()["throws"] == 1
    assert not phone.locator("#toast").inner_text()


def test_silence_is_reported_within_fifteen_seconds(party, device):
    phone = device("about:blank")
    phone.clock.install()
    phone.goto(address(party))
    expect(phone.locator(".lobby")).to_be_visible()
    phone.route("**/events?*", lambda route: None)
    # No ping comes while the page's clock jumps, and no poll is answered.
    phone.clock.run_for(15_000)
    expect(phone.locator("#offline")).to_be_visible(timeout=1000)


def test_a_browser_that_cannot_read_the_scripts_is_told_so(party, browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address(party))
        expect(page.locator("#too-old")).to_be_hidden()
        page.route("**/dock.js", lambda route: route.fulfill(body="a ?! b", content_type=SCRIPT))
        page.reload()
        expect(page.locator("#too-old")).to_contain_text("too old")
        expect(page.locator("#too-old")).to_be_visible()


def test_behind_a_buffering_proxy_the_page_polls(party, device, buffering_proxy):
    party.join("Bob")
    phone = join(device(f"http://{NAME}:{buffering_proxy}/p/{party.code}"), "Ann")
    party.do("/start")
    party.throw()
    ready(phone).click()
    expect(recent(phone)).to_have_count(2)
    with phone.expect_request("**/events?*once=1*"):
        party.throw()
    expect(recent(phone)).to_have_count(3)


def test_many_tabs_share_a_seat_and_leave_connections_free(party, device):
    first = device(address(party))
    tabs = [first.context.new_page() for _ in range(7)]
    for tab in tabs:
        tab.goto(address(party))
    join(first, "Ann")
    party.do("/start")
    ready(tabs[-1]).click()
    for tab in (first, *tabs):
        expect(recent(tab)).to_have_count(1)
        expect(tab.locator("#join")).to_be_hidden()


@pytest.mark.parametrize("rules", ["bobing", "beetle"])
def test_a_first_visit_is_under_50_kb_and_a_second_fetches_only_the_page(server, device, rules):
    def fetched():
        phone.locator("#go-in:enabled").wait_for(state="attached")
        sizes = phone.evaluate("performance.getEntries().map(e => [e.name, e.transferSize])")
        return {name: size for name, size in sizes if size and "/api/" not in name}

    page = address(server.party(rules))
    phone = device(page, locale="zh-CN")
    assert 20_000 < sum(fetched().values()) < 50_000, fetched()
    phone.goto("about:blank")
    phone.goto(page)
    assert list(fetched()) == [page]
