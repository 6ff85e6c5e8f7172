"""`dicebowl play`: one table in the terminal."""

from typing import Annotated

import typer

from dicebowl.cli.options import (
    RULES_ARGUMENT,
    Json,
    Players,
    Prizes,
    Seed,
    read_players,
    read_rules,
    read_seed,
)
from dicebowl.cli.table import flags
from dicebowl.cli.table.running import open_parties, run_game
from dicebowl.cli.table.saved_game import SavedGame
from dicebowl.cli.table.setup import ask_rules, ask_table
from dicebowl.errors import Refusal
from dicebowl.text import _

_EXAMPLES = """\
  dicebowl play bobing --players 10
  dicebowl play bobing-xiamen --players 8 --by-round
  dicebowl play bobing --players Ann,Bo,Cy --real-dice
  dicebowl play beetle"""


def register(app: typer.Typer) -> None:
    app.command(help=_("Play Bobing or Beetle at one table."), epilog=_EXAMPLES)(play)


def play(
    source: Annotated[str | None, RULES_ARGUMENT] = None,
    players: Players = None,
    prizes: Prizes = None,
    seed: Seed = None,
    dice: flags.DiceFile = None,
    real_dice: flags.RealDice = False,
    auto: flags.Auto = False,
    by_round: flags.ByRound = False,
    json: Json = False,
) -> None:
    mode = flags.read_mode(auto=auto, by_round=by_round, json=json)
    flags.only_one(
        {"--seed": seed is not None, "--dice": dice is not None, "--real-dice": real_dice}
    )
    flags.only_one({"--real-dice": real_dice, "--json": json})
    flags.only_one({"--real-dice": real_dice, "--auto": auto, "--by-round": by_round})
    number, unasked = read_seed(seed), auto or json
    if source is None and unasked:
        raise Refusal("Name the rules to play, such as bobing or beetle.")
    with open_parties() as parties:
        rules = read_rules(ask_rules() if source is None else source, prizes)
        script = flags.read_script(dice, rules)
        if players is None and not unasked:
            rules, names = ask_table(rules, with_pool=prizes is None)
        else:
            names = read_players(players, rules)
        run_game(
            SavedGame.begin(parties, rules, names, real=real_dice, seed=number, script=script), mode
        )
