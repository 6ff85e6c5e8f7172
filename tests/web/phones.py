"""What a guest does with a phone, for browser tests."""

import time
from urllib.parse import urlsplit

from playwright.sync_api import expect

SMALL = {"width": 320, "height": 568}


def address(party, table=None):
    return f"{party.server.public_url}/p/{party.code}" + (f"?table={table}" if table else "")


def join(phone, name):
    phone.locator("#go-in:enabled").wait_for(state="attached")
    phone.locator("#join:visible, #add:visible").wait_for()
    if phone.locator("#add").is_visible():
        phone.locator("#add").click()
    phone.locator("#join input").fill(name)
    phone.keyboard.press("Enter")
    expect(phone.locator("li.own > b").filter(has_text=name)).to_have_count(1)
    return phone


def ready(phone):
    """The big button, while it can be pressed."""
    return phone.locator("#dock:visible #throw[aria-disabled=false]")


def key(page, name):
    return page.locator("#keypad").get_by_role("button", name=name, exact=True)


def prizes(party):
    players = party.view()["players"]
    return [{tier: n for tier, n in player["prizes"].items() if n} for player in players]


def deliver(request, party):
    """Hand a page's request to the server, with an answer that the page never sees."""
    path = urlsplit(request.url).path
    party.server.anyone.post(path, content=request.post_data, headers=request.all_headers())
    party.server.anyone.cookies.clear()


def lose_answer(page, pattern, party):
    """The next request arrives but gets no answer. After that the network works."""
    page.unroute(pattern)
    page.route(pattern, lambda route: (deliver(route.request, party), route.abort()), times=1)


def fits(phone, *selectors):
    """Whether all of these are on the screen, without scrolling."""
    boxes = [phone.locator(selector).bounding_box() for selector in selectors]
    return all(0 <= box["y"] <= phone.viewport_size["height"] - box["height"] for box in boxes)


def throws_become(party, count, table=1):
    deadline = time.monotonic() + 30
    while (view := party.view(table))["throws"] != count:
        assert time.monotonic() < deadline, view
        time.sleep(0.02)
    return view


def play_to_the_end(party, phones):
    """Each guest, by id, presses the button of their own phone."""
    view = party.view()
    while not view["finished"]:
        ready(phones[view["turn"]]).click()
        view = throws_become(party, view["throws"] + 1)
    return view
