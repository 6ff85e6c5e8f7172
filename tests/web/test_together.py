"""The host's page, two phones and the big screen, all open through a whole game."""

import pytest
from playwright.sync_api import expect

from tests.web.phones import address, join, play_to_the_end
from tests.web.screens import open_screen, shows

FEW_PRIZES = {"zhuangyuan": 1, "duitang": 0, "sanhong": 0, "sijin": 0, "erju": 1, "yixiu": 2}


@pytest.mark.parametrize(
    ("rules", "choices", "scene"),
    [
        ("bobing", {"prizes": FEW_PRIZES, "changes": {"max_rounds": 6}}, "bobing_results"),
        ("beetle", {}, "beetle_table"),
    ],
)
def test_every_page_names_the_same_winner(server, device, rules, choices, scene):
    party = server.party(rules, **choices)
    host = device(f"{server.public_url}/host/{party.code}#key={server.host_key}")
    screen = open_screen(device, party)
    link = host.locator("#step [data-link]").get_attribute("data-link")
    assert link == address(party)
    phones = {id: join(device(link), name) for id, name in ((1, "Ann"), (2, "小美"))}
    expect(screen.locator(".guests li")).to_have_text(["Ann", "小美"])
    expect(host.locator("#table .person")).to_have_text(["Ann", "小美"])
    host.get_by_role("button", name="Start", exact=True).click()
    expect(host.locator("#step h2")).to_have_text("The game is under way")

    with host.context.expect_page() as opened:
        host.get_by_role("link", name="Venue check").click()
    expect(opened.value.get_by_role("img", name="QR code for the venue check")).to_be_visible()
    opened.value.close()

    view = play_to_the_end(party, phones)
    winner = view.get("winner") or next(
        player["name"] for player in view["players"] if player["prizes"]["zhuangyuan"]
    )
    expect(host.locator("#step h2")).to_have_text("The game is over")
    expect(host.locator("#step .lead")).to_contain_text(winner)
    expect(shows(screen, party, scene).locator(".winner h2")).to_have_text(winner)
    for phone in phones.values():
        expect(phone.locator(".outcome h2")).to_contain_text(winner)
