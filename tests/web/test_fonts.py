"""The big screen fits with whatever fonts the laptop has."""

from tests.web.screens import names, open_screen, shows

# The tallest of the test fonts, as tall as Noto Sans Mono, and the widest.
FAMILIES = ("Noto Sans CJK SC", "DejaVu Sans Mono")
_USE_FONT = """(family) => {
  for (const each of document.querySelectorAll("body, body *")) each.style.fontFamily = family;
}"""


def test_the_big_screen_fits_in_tall_and_wide_fonts(server, device):
    party = server.party()
    party.join(*names(6))
    party.do("/start")
    party.throw()
    screen = open_screen(device, party)
    shows(screen, party, "bobing_table")
    for family in FAMILIES:
        screen.evaluate(_USE_FONT, family)
        assert shows(screen, party, "bobing_table").locator(".door").is_visible()
