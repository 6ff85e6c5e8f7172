"""Each game's part of the form is picked here."""

from dicebowl.games import RULES
from dicebowl.views.setup.beetle import BeetleForm
from dicebowl.views.setup.bobing import BobingForm
from dicebowl.views.setup.game_form import GameForm

FORMS = dict.fromkeys(RULES, GameForm()) | {"bobing": BobingForm(), "beetle": BeetleForm()}


def hall_table(game: str) -> int:
    return FORMS[game].hall_table or RULES[game].usual_players
