"""`dicebowl history`: list the saved games, or show one throw by throw."""

from typing import Annotated

import typer

from dicebowl.cli.options import Json, complete_codes
from dicebowl.cli.output import console, print_json
from dicebowl.cli.table import game_list
from dicebowl.cli.table.replay import print_replay, replay_document
from dicebowl.cli.table.running import open_parties
from dicebowl.text import _
from dicebowl.text.names import program

_EXAMPLES = """\
  dicebowl history
  dicebowl history BCDFGH"""


def register(app: typer.Typer) -> None:
    summary = _("List saved games and parties, or show one throw by throw.")
    app.command(help=summary, epilog=_EXAMPLES)(history)


def history(
    code: Annotated[
        str | None,
        typer.Argument(
            metavar="ID",
            help=_("The code of the game or party to show."),
            autocompletion=complete_codes,
        ),
    ] = None,
    json: Json = False,
) -> None:
    with open_parties(for_reading=True) as parties:
        if code is not None and json:
            print_json(replay_document(parties.party(code)))
        elif code is not None:
            print_replay(parties.party(code))
        elif json:
            print_json({"games": [game_list.document(game) for game in parties.store.saved()]})
        elif games := parties.store.saved():
            game_list.print_saved(games)
            console().print(
                "\n" + _("To see one throw by throw, run: {program} history ID", program=program())
            )
        else:
            console().print(
                _("No game is saved yet. To start one, run: {program} play", program=program())
            )
