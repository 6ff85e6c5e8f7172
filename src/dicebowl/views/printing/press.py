"""Drawing one kind of sheet. Each has a template of its name, and a function that fills it."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from dicebowl.commands import Parties
from dicebowl.party.guests import reseated
from dicebowl.party.state import Party
from dicebowl.store import Store
from dicebowl.text.evenings import party_title, stage_name
from dicebowl.text.games import rule_sheet
from dicebowl.views.printing.hand_out import hand_out
from dicebowl.views.printing.papers import Order, papers
from dicebowl.views.printing.score_cards import score_cards
from dicebowl.views.printing.seating import seating_plan, table_cards
from dicebowl.views.printing.tally import tally_sheets
from dicebowl.views.rendering import render

_CONTENTS: dict[str, Callable[[Party, Order], dict[str, Any]]] = {
    "rules": lambda party, order: {"sheet": rule_sheet(party.stages_of()[0].rules)},
    "cards": table_cards,
    "seating": seating_plan,
    "tally": tally_sheets,
    "score-cards": score_cards,
    "hand-out": hand_out,
}


def draw(party: Party, order: Order) -> str:
    stage = party.stage
    if stage.kind == "drive" and stage.odd_table:
        # Paper outlasts the start, which evens out a drive's tables.
        party = reseated(party, stage.evened, whole=True)
    return render(
        f"print/{order.name}.html",
        root=order.root,
        game=stage.rules.game,
        party=party,
        order=order,
        paper=papers(party)[order.name],
        occasion=party_title(party.settings, stage),
        stage_name=stage_name(stage) if stage.round > 1 else None,
        **_CONTENTS[order.name](party, order),
    )


def draw_saved(folder: Path, code: str, order: Order) -> str:
    """For a worker, which reads the party for itself."""
    with closing(Store(folder)) as store:
        return draw(Parties(store).party(code), order)
