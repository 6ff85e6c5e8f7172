"""`dicebowl resume`: go on with a saved game."""

from typing import Annotated

import typer

from dicebowl.cli.options import Json, complete_codes
from dicebowl.cli.output import warn
from dicebowl.cli.table import flags
from dicebowl.cli.table.running import open_parties, run_game
from dicebowl.cli.table.saved_game import SavedGame
from dicebowl.commands import Parties, stages
from dicebowl.errors import Refusal
from dicebowl.text import _
from dicebowl.text.names import program

_EXAMPLES = """\
  dicebowl resume
  dicebowl resume BCDFGH --auto"""


def register(app: typer.Typer) -> None:
    app.command(help=_("Go on with a saved game."), epilog=_EXAMPLES)(resume)


def resume(
    code: Annotated[
        str | None,
        typer.Argument(
            metavar="ID",
            help=_("The game's code. Default: the latest unfinished."),
            autocompletion=complete_codes,
        ),
    ] = None,
    dice: flags.DiceFile = None,
    real_dice: flags.RealDice = False,
    auto: flags.Auto = False,
    by_round: flags.ByRound = False,
    json: Json = False,
) -> None:
    mode = flags.read_mode(auto=auto, by_round=by_round, json=json)
    flags.only_one({"--dice": dice is not None, "--real-dice": real_dice})
    flags.only_one({"--real-dice": real_dice, "--by-round": by_round})
    with open_parties() as parties:
        party = parties.party(_latest(parties) if code is None else code)
        if party.served:
            raise Refusal(
                "{code} is a party, and goes on in the browser. Run: {program} serve",
                program=program(),
                code=party.code,
            )
        script = flags.read_script(dice, party.stage.rules)
        saved = SavedGame(parties, party.code, script, real=real_dice)
        if party.finished and not (real_dice or json):
            mode = "auto"  # With nothing left to throw, this just reports it.
        elif saved.real and by_round:
            raise Refusal("This game uses real dice, so --by-round does not apply.")
        elif real_dice and mode == "turns" and not party.finished:
            with parties.change(party.code) as draft:
                stages.change_settings(draft, mode="real")
        run_game(saved, mode, resumed=True)


def _latest(parties: Parties) -> str:
    games = [each for each in parties.store.saved() if not each.summary["served"]]
    if not games:
        raise Refusal(
            "There is no saved game to resume. To start one, run: {program} play", program=program()
        )
    for game in games:
        if not game.summary["finished"]:
            return game.code
    warn(_("Every saved game is finished. This is the latest."))
    return games[0].code
