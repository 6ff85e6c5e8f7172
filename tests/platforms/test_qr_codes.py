"""Every QR code, decoded from the pixels that a camera would see. Nothing contacts the address."""

import io
import subprocess

import pytest
import zxingcpp
from PIL import Image

from tests.web.hosts import LAPTOP
from tests.web.screens import PROJECTORS

PUBLIC = "https://party.example.org/mid-autumn"


@pytest.fixture
def server(serve):
    return serve(root="/mid-autumn", public_url=PUBLIC)


@pytest.fixture
def party(server):
    party = server.party(mode="real", table_size=2)
    party.join("Ann", "Bo", "刘洋")
    return party


@pytest.fixture
def host(server, device):
    """Its `visit` opens a path."""
    headers = {"Authorization": f"Bearer {server.host_key}"}
    local = server.url.replace("127.0.0.1", "party.test")
    page = device(f"{local}/host", viewport=LAPTOP, extra_http_headers=headers)
    page.visit = lambda path: page.goto(local + path)
    return page


def decoded(picture):
    return sorted(code.text for code in zxingcpp.read_barcodes(Image.open(io.BytesIO(picture))))


def test_the_invitation_on_the_hosts_page_and_on_every_projector(party, host):
    invitation = [f"{PUBLIC}/p/{party.code}"]
    host.visit(f"/host/{party.code}")
    assert decoded(host.screenshot(full_page=True)) == invitation
    for _ in ("the lobby", "in play"):
        for size in PROJECTORS:
            host.set_viewport_size(size)
            host.visit(f"/p/{party.code}/screen")
            host.locator("[data-link]:visible").first.wait_for()
            assert decoded(host.screenshot()) == invitation, size
        party.server.host.post(f"{party.path}/start", json={})


def test_printed_table_cards_seat_guests_at_their_table(party, host):
    host.visit(f"/host/{party.code}/print/cards")
    pdf, found = host.pdf(format="A4"), set()
    for page in map(str, range(1, pdf.count(b"/Type /Page\n") + 1)):
        command = ["pdftoppm", "-png", "-r", "72", "-f", page, "-l", page]
        found.update(decoded(subprocess.check_output(command, input=pdf)))
    assert found == {f"{PUBLIC}/p/{party.code}?table={number}" for number in (1, 2)}


def test_the_scorekeepers_link_and_the_venue_check(party, host):
    party.do("/start")
    host.visit(f"/host/{party.code}/tables/1")
    host.locator('[data-open="tables/1/scorekeeper"]').first.dispatch_event("click")
    host.locator("dialog [data-link]").wait_for()
    link = party.get("/tables/1/scorekeeper")["link"]
    assert link.startswith(PUBLIC) and decoded(host.locator("dialog").screenshot()) == [link]
    host.visit("/host/venue")
    [check] = decoded(host.screenshot(full_page=True))
    assert check.startswith(f"{PUBLIC}/check?")
