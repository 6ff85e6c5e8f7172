"""One screen, on the server."""

from playwright.sync_api import expect

from tests.serving import bearer
from tests.web.screens import PROJECTORS, faults

_SHAKE = """async () => {
  for (let jolt = 0; jolt < 4; jolt++) {
    const accelerationIncludingGravity = { x: 30, y: 0, z: 9 };
    dispatchEvent(new DeviceMotionEvent("devicemotion", { accelerationIncludingGravity }));
    await new Promise((done) => setTimeout(done, 90));
  }
}"""


def test_only_the_host_plays_and_a_table_of_a_hall_cannot_end_the_others(server):
    party = server.party(table_size=2)
    guest, *_ = party.join("Ann", "Bob", "Cy", "Di")
    party.do("/start")
    route = f"/api/one-screen?party={party.code}&table=2"
    throw = {"do": "throw", "version": party.view(2)["version"]}
    for path in ("/play", f"/p/{party.code}/play", f"/p/{party.code}/play/events?once=1"):
        assert server.anyone.get(path).status_code == 401
    assert server.anyone.post(route, json=throw).status_code == 401
    assert server.anyone.post(route, json=throw, headers=bearer(guest["token"])).is_client_error
    assert 'id="throw"' not in server.anyone.get(f"/p/{party.code}/screen").text

    assert server.host.post(route, json={**throw, "do": "stop"}).status_code == 409
    assert server.host.post(route, json=throw).is_success
    assert server.host.post(route, json=throw).status_code == 409
    assert [party.view(table)["throws"] for table in (1, 2)] == [0, 1]


def test_a_family_plays_with_real_dice_under_rules_from_a_link(server, device):
    page = device(f"{server.public_url}/play#key={server.host_key}", {"width": 360, "height": 640})
    page.on("dialog", lambda box: box.accept())
    page.select_option("[name=mode]", "real")
    page.click("#house summary")
    page.check("[name=void_costs_turn]")
    page.click("[data-do=link]")
    link = page.input_value("#copy")
    page.goto("about:blank")
    page.goto(link)
    page.fill("#names", "Ann\nBob\nCy")
    page.click("#play")
    expect(page.locator(".telling")).to_contain_text("A void throw costs your next turn")

    page.keyboard.type("444123" + "x" + "44446")
    page.click("[data-face='6']")
    expect(page.locator(".leader")).to_contain_text("Cy")
    expect(page.locator(".seats > li").nth(1)).to_contain_text("misses a turn")
    assert not faults(page, {"width": 360, "height": 640})
    page.keyboard.press("m")
    page.click("text=Correct a throw")
    page.click("[data-do=choose]:has-text('Ann')")
    page.keyboard.type("444411")
    expect(page.locator(".leader")).to_contain_text("Ann")
    page.reload()
    page.click("text=Undo the correction")
    expect(page.locator(".leader")).to_contain_text("Cy")
    assert not faults(page, PROJECTORS[1])

    page.goto(f"{server.public_url}/play#rules=&base=%3Cb%3E")
    expect(page.locator("#toast")).to_contain_text("cannot be read")


def test_space_a_tap_and_a_shake_each_throw_once(server, device):
    party = server.party("snowman-drive")
    party.join("Ann", "Bob")
    link = f"{server.public_url}/p/{party.code}/play#key={server.host_key}"
    page = device(link, reduced_motion="no-preference", has_touch=True)
    # Browsers report motion only on HTTPS, so this page is told that it has it.
    page.add_init_script(
        "Object.defineProperty(window, 'isSecureContext', { value: true });"
        "window.DeviceMotionEvent ??= class extends Event"
        "{ constructor(type, values) { super(type); Object.assign(this, values); } }"
    )
    page.reload()
    page.click("[data-do=begin]")
    ready = page.locator("#throw:not([aria-disabled])")
    expect(ready).to_have_text("Throw for Ann")
    rolling = """() => {
      const space = () => new KeyboardEvent("keydown", { key: " ", bubbles: true });
      for (const press of [space(), space()]) document.body.dispatchEvent(press);
      return Boolean(document.querySelector("#roll .tumbling"));
    }"""
    assert page.evaluate(rolling)
    expect(ready).to_have_text("Throw for Bob")
    page.tap("#roll")
    expect(ready).to_have_text("Throw for Ann")
    page.click("#menu-button")
    page.click("[data-do=shake]")
    page.evaluate(_SHAKE)
    expect(ready).to_have_text("Throw for Bob")
    assert party.view()["throws"] == 3
