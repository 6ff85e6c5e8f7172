"""Each game's part of the form is picked here."""

from dicebowl.games import RULES
from dicebowl.party.evenings.drive import TABLE_SIZE


def hall_table(game: str) -> int:
    return {"bobing": 10, "beetle": TABLE_SIZE}.get(game, RULES[game].usual_players)
