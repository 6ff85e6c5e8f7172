"""`dicebowl resume`: go on with a saved game."""

from typing import Annotated

import typer

from dicebowl.cli.options import Json
from dicebowl.cli.output import warn
from dicebowl.cli.table import flags
from dicebowl.cli.table.sitting import Sitting
from dicebowl.cli.table.visit import saved_games, visit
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
        typer.Argument(metavar="ID", help=_("The game's code. Default: the latest unfinished.")),
    ] = None,
    dice: flags.DiceFile = None,
    real_dice: flags.RealDice = False,
    auto: flags.Auto = False,
    by_round: flags.ByRound = False,
    json: Json = False,
) -> None:
    manner = flags.read_manner(auto=auto, by_round=by_round, json=json)
    flags.only_one({"--dice": dice is not None, "--real-dice": real_dice})
    flags.only_one({"--real-dice": real_dice, "--by-round": by_round})
    with saved_games() as parties:
        party = parties.party(_latest(parties) if code is None else code)
        if party.served:
            raise Refusal(
                "{code} is a party, and goes on in the browser. Run: {program} serve",
                program=program(),
                code=party.code,
            )
        script = flags.read_script(dice, party.stage.rules)
        sitting = Sitting(parties, party.code, script, real=real_dice)
        if party.finished and not (real_dice or json):
            manner = "auto"  # With nothing left to throw, this just reports it.
        elif sitting.real and by_round:
            raise Refusal("This game uses real dice, so --by-round does not apply.")
        elif real_dice and manner == "turns" and not party.finished:
            with parties.change(party.code) as draft:
                stages.change_settings(draft, mode="real")
        visit(sitting, manner, resumed=True)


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
