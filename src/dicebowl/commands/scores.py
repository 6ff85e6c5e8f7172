"""Commands about a drive's paper cards."""

from dicebowl.commands.parties import Draft
from dicebowl.party.events import Totalled
from dicebowl.party.results import standings
from dicebowl.party.state import Card


def total(
    draft: Draft,
    guest: int,
    total: int | None,
    beetles: int | None = None,
    every_round: bool | None = None,
) -> None:
    """The foot of a card. What is not given stays as it was, and a latecomer missed a round."""
    party = draft.party
    ranked, card = standings(party), party.stage.cards.get(guest, Card())
    if beetles is None:
        line = ranked.by_guest.get(guest) if ranked else None
        beetles = line.beetles if line and total is not None else 0
    if every_round is None:
        every_round = card.every_round
    if every_round is None and party.guest(guest).late_for == party.stage.game:
        every_round = False
    draft.record(Totalled(guest, total, beetles, every_round))
