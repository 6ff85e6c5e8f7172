"""`dicebowl` alone: ask what to do, and guide the set-up."""

from contextlib import suppress

from dicebowl.cli.games import display_for
from dicebowl.cli.output import console
from dicebowl.cli.pips import draw_dice
from dicebowl.cli.questions import Quit, choose
from dicebowl.cli.table import game_list
from dicebowl.cli.table.running import open_parties, run_game
from dicebowl.cli.table.saved_game import SavedGame
from dicebowl.cli.table.setup import ask_rules, ask_table
from dicebowl.games import RULES
from dicebowl.rulesets import load_rules
from dicebowl.text import _
from dicebowl.text.games import game_name

_HOST, _RESUME = len(RULES), len(RULES) + 1
_BY_TURN, _BY_ROUND, _REAL_DICE = range(3)
_GOLDEN_FLOWERS = (4, 4, 4, 4, 1, 1)
_RECENT_GAMES = 9


def menu() -> None:
    console().print(draw_dice(_GOLDEN_FLOWERS))
    console().print(_("Welcome to dicebowl!"), style="bold red")
    console().print(_("Enter takes the answer in [brackets], and q quits."), style="dim")
    choices = [
        *((_("Play {game}", game=game_name(g)), display_for(g).menu_remark()) for g in RULES),
        (_("Host a party"), _("phones and a big screen")),
        (_("Resume a game"), ""),
    ]
    with suppress(Quit):
        while (choice := choose(_("What shall we do?"), choices)) == _RESUME:
            if _resume():
                return
        if choice == _HOST:
            from dicebowl.cli.commands.serve import serve

            serve()
        else:
            _play(list(RULES)[choice])


def _play(game: str) -> None:
    with open_parties() as parties:
        rules, names = ask_table(load_rules(ask_rules(game)), with_pool=True)
        ways = [
            (_("The app throws, a turn at a time"), ""),
            (_("The app throws, a round at a time"), ""),
            (_("We throw real dice, and the app keeps score"), ""),
        ]
        way = choose(_("Who throws the dice?"), ways)
        saved = SavedGame.begin(parties, rules, names, real=way == _REAL_DICE)
        run_game(saved, "rounds" if way == _BY_ROUND else "turns")


def _resume() -> bool:
    """Whether there was a game to resume."""
    with open_parties() as parties:
        games = [
            game
            for game in parties.store.saved()
            if not (game.summary["served"] or game.summary["finished"])
        ][:_RECENT_GAMES]
        if not games:
            console().print(_("There is no unfinished game."), style="yellow")
            return False
        choices = [
            (f"{game_list.title(game)}\n{game_list.details(game)}", game.code) for game in games
        ]
        game = games[choose(_("Which game?"), choices) if len(games) > 1 else 0]
        run_game(SavedGame(parties, game.code), "turns", resumed=True)
    return True
