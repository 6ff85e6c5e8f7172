"""The big screen shows whole names, with whatever fonts the laptop has."""

from playwright.sync_api import expect

from tests.web.screens import open_screen, shows

# The tallest and narrowest of the test fonts, as tall as Noto Sans Mono, and the widest.
FAMILIES = ("Noto Sans CJK SC", "DejaVu Sans Mono")
ALIKE = [
    f"{first} {second}"
    for first in ("Uncle", "Elizabeth Montgomery-Smith,")
    for second in ("Christopher", "Christian", "Christina", "Christine", "Jr", "Sr", "欧阳娜娜")
]
_USE_FONT = """(family) => {
  const sheet = document.styleSheets[0];
  sheet.insertRule(`body * { font-family: "${family}" !important }`, sheet.cssRules.length);
}"""
_SMALLEST_NAME = """() => Math.min(...[...document.querySelectorAll("#scene .who")]
  .map((name) => parseFloat(getComputedStyle(name).fontSize) / innerHeight))"""


def test_fourteen_names_that_look_alike_are_whole_in_a_narrow_font_and_a_wide_one(server, device):
    party = server.party(mode="real")
    party.join(*ALIKE)
    party.do("/start")
    party.throw(dice=[4, 4, 4, 4, 2, 3])
    screen = open_screen(device, party)
    for scene, names in (("bobing_table", ".seats .who"), ("bobing_results", ".sheet .who")):
        for family in FAMILIES:
            screen.evaluate(_USE_FONT, family)
            expect(shows(screen, party, scene).locator(names)).to_have_text(ALIKE)
            assert screen.evaluate(_SMALLEST_NAME) > 1 / 75, (scene, family)
        if scene == "bobing_table":
            party.do("/stop")
