"""Who is to sign for which prize, in every game of a party."""

from collections.abc import Sequence
from typing import NamedTuple

from dicebowl.party.results import every_game, standings
from dicebowl.party.state import Party
from dicebowl.text import _
from dicebowl.text import results as wording
from dicebowl.text.evenings import party_title
from dicebowl.views.printing.common import PrintOptions, Section
from dicebowl.views.printing.registry import GAMES


class HandOut(NamedTuple):
    """One game's sheet."""

    captions: tuple[str, str]
    status: str | None
    sections: Sequence[Section]
    worth: float


class HandOuts(NamedTuple):
    games: list[HandOut]
    warning: str


def sheets(party: Party, options: PrintOptions) -> HandOuts:
    games = []
    for game in every_game(party):
        sections = [s for s in GAMES[game.stages[0].rules.game].winners(game) if s.receipts]
        status = None if game.status == "finished" else wording.status_name(game.status)
        which = _("Game {number}", number=game.game) if party.stage.game > 1 else ""
        if sections:
            captions = party_title(party.settings, game.stages[0]), which
            games.append(HandOut(captions, status, sections, game.worth))
    ranked = standings(party) if party.finished else None
    return HandOuts(
        games, wording.missing_scores(party, ranked.gaps) if ranked and ranked.gaps else ""
    )
