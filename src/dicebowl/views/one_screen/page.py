"""The page, and each state that fills it."""

from dataclasses import dataclass
from typing import TypedDict

from markupsafe import Markup

from dicebowl.party.state import Party
from dicebowl.party.table import Table
from dicebowl.rulesets import SHIPPED, shipped_rules
from dicebowl.text.games import rules_title
from dicebowl.views.one_screen.controls import dock
from dicebowl.views.one_screen.start import draw_house_rules
from dicebowl.views.rendering import render
from dicebowl.views.screen.frame import frame
from dicebowl.views.shared import pictures


class State(TypedDict):
    version: int
    code: str
    html: str


@dataclass(frozen=True)
class OneScreenPage:
    game: str
    code: str | None
    table: int
    sets: dict[str, tuple[str, str]]
    """By name: each shipped rule set's title and game."""
    house_rules: Markup
    picture: Markup


def draw_page(
    root: str, party: Party | None = None, table: int = 1, static: str = "./static"
) -> str:
    """With no party it opens on the form for names, which needs no Python until it is sent."""
    shipped = {name: shipped_rules(name) for name in SHIPPED}
    first = shipped[SHIPPED[0]]
    view = OneScreenPage(
        party.stage.rules.game if party else first.game,
        party.code if party else None,
        table,
        {name: (rules_title(rules), rules.game) for name, rules in shipped.items()},
        Markup(draw_house_rules(first, SHIPPED[0])),
        pictures.emblem(first),
    )
    return render("one_screen/page.html", root=root, static=static, view=view)


def table_in(party: Party, number: int) -> Table:
    """Once its own table has gone, as in a final, the screen follows the first."""
    tables = party.stage.tables
    return tables.get(number) or next(iter(tables.values()))


def state(party: Party, table: int = 1) -> State:
    shown = table_in(party, table)
    view = frame(party, None, shown.number, None, invites=False)
    html = render("one_screen/state.html", view=view, dock=dock(party, shown))
    return {"version": party.version, "code": party.code, "html": html}
