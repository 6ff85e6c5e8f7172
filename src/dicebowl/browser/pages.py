"""The page as it first opens, in each language. The build draws these, so they need no Python."""

from typing import TypedDict

from dicebowl.text import _, reading
from dicebowl.text.language import OWN_NAMES
from dicebowl.views.one_screen.page import draw_page


class FirstPage(TypedDict):
    html: str
    words: dict[str, str]
    """What the edition's own scripts say."""


def first_pages() -> dict[str, FirstPage]:
    pages = {}
    for language in OWN_NAMES:
        with reading(language):
            pages[language] = FirstPage(html=draw_page("."), words=_words())
    return pages


def _words() -> dict[str, str]:
    return {
        "opening": _("Opening your game…"),
        "unsaved": _(
            "This browser is not saving the game. You can play, but keep this page open until "
            "the end."
        ),
        "overtaken": _("This game has moved on in another window, so that was not saved."),
        "unloaded": _("The game could not be downloaded. Check the connection, and reload."),
        "unsupported": _(
            "This browser cannot run the game. Update it, or open this page in Chrome, Edge, "
            "Firefox or Safari."
        ),
        "failed": _("That did not work. Reload the page: the game is as it was."),
    }
