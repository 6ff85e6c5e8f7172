"""A scorekeeper goes on without a network, and no entry is lost, doubled or given to another."""

from playwright.sync_api import expect

from tests.web.phones import SMALL, fits, key, lose_answer, prizes, throws_become

ENTRIES = "**/tables/1/{throws,skip,undo}?*"


def keypad_offline(server, device, rules="bobing", **choices):
    party = server.party(rules, mode="real", **choices)
    party.join("Ann", "Bob", "Cat")
    party.do("/start")
    pad = device(party.get("/tables/1/scorekeeper")["link"], viewport=SMALL)
    expect(pad.locator("#thrower")).to_have_text("It is Ann's turn.")
    pad.route(ENTRIES, lambda route: route.abort())
    return party, pad


def test_entries_outlast_a_stall_a_reload_and_a_lost_answer(server, device):
    party, pad = keypad_offline(server, device)
    pad.keyboard.type("444444u444123")
    key(pad, "No prize 无奖").click()
    pad.keyboard.type("442356s111111u444423")
    waiting = pad.locator("#unsent li b")
    # The first entry may have arrived, so its undo is sent too. The other mistake never leaves.
    expect(waiting).to_have_text(["Ann", "Ann", "Ann", "Bob", "Cat", "Ann", "Bob"])
    expect(pad.locator("#offline")).to_be_visible()
    pad.reload()
    expect(pad.locator("#entered")).to_contain_text("7 unsent")
    expect(pad.locator("#thrower")).to_have_text("It is Cat's turn.")
    assert fits(pad, "#keypad")

    pad.on("dialog", lambda question: question.accept())  # The undo reopens a finished game.
    lose_answer(pad, ENTRIES, party)
    expect(pad.locator("#unsent")).to_be_hidden()
    throws_become(party, 4)
    assert prizes(party) == [{"sanhong": 1}, {"zhuangyuan": 1}, {"erju": 1}]


def test_entries_that_no_longer_fit_are_asked_about(server, device):
    party, pad = keypad_offline(server, device)
    pad.keyboard.type("444123442356412355123456")
    party.throw(dice=[4, 4, 4, 1, 2, 3])
    party.join("Dan")
    pad.unroute(ENTRIES)

    expect(pad.locator("#first-unsent")).to_contain_text("Ann")
    expect(pad.locator("#keypad")).to_be_hidden()
    pad.get_by_role("button", name="Discard this entry").click()
    expect(pad.locator("#why-unsent")).to_contain_text("It is Dan's turn.")
    assert prizes(party) == [{"sanhong": 1}, {"erju": 1}, {"yixiu": 1}, {}]
    pad.get_by_role("button", name="Skip Dan first").click()
    throws_become(party, 4)
    assert prizes(party)[::3] == [{"sanhong": 1, "duitang": 1}, {}]


def test_with_no_network_the_keypad_knows_who_throws_again(server, device):
    party, pad = keypad_offline(server, device, "beetle", changes={"partners": True})
    pad.keyboard.type("12444313")
    names = ["Ann"] * 5 + ["Bob"] * 2 + ["Cat"]
    expect(pad.locator("#unsent li b")).to_have_text(names)
    pad.unroute(ENTRIES)
    view = throws_become(party, len(names))
    assert [sum(player["parts"].values()) for player in view["players"]] == [6, 6, 0]
