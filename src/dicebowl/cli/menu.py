"""`dicebowl` alone: ask what to do, and guide the set-up."""

from contextlib import suppress

from dicebowl.cli.output import console
from dicebowl.cli.pips import draw_dice
from dicebowl.cli.table import saved
from dicebowl.cli.table.asking import Leaving, choose
from dicebowl.cli.table.setup import ask_rules, ask_table
from dicebowl.cli.table.sitting import Sitting
from dicebowl.cli.table.visit import saved_games, visit
from dicebowl.rulesets import load_rules
from dicebowl.text import _

_BOBING, _BEETLE, _HOST, _RESUME = range(4)
_BY_TURN, _BY_ROUND, _REAL_DICE = range(3)
_GOLDEN_FLOWERS = (4, 4, 4, 4, 1, 1)
_RECENT_GAMES = 9


def menu() -> None:
    console().print(draw_dice(_GOLDEN_FLOWERS))
    console().print(_("Welcome to dicebowl!"), style="bold red")
    console().print(_("Enter takes the answer in [brackets], and q quits."), style="dim")
    choices = [
        (_("Play Bobing 博饼"), _("six dice, for prizes")),
        (_("Play Beetle"), _("one die, a race to draw")),
        (_("Host a party"), _("phones and a big screen")),
        (_("Resume a game"), ""),
    ]
    with suppress(Leaving):
        while (choice := choose(_("What shall we do?"), choices)) == _RESUME:
            if _resume():
                return
        if choice == _HOST:
            from dicebowl.cli.commands.serve import serve

            serve()
        else:
            _play("bobing" if choice == _BOBING else "beetle")


def _play(game: str) -> None:
    with saved_games() as parties:
        rules, names = ask_table(load_rules(ask_rules(game)), with_pool=True)
        ways = [
            (_("The app throws, a turn at a time"), ""),
            (_("The app throws, a round at a time"), ""),
            (_("We throw real dice, and the app keeps score"), ""),
        ]
        way = choose(_("Who throws the dice?"), ways)
        sitting = Sitting.begin(parties, rules, names, real=way == _REAL_DICE)
        visit(sitting, "rounds" if way == _BY_ROUND else "turns")


def _resume() -> bool:
    """Whether there was a game to resume."""
    with saved_games() as parties:
        games = [
            game
            for game in parties.store.saved()
            if not (game.summary["served"] or game.summary["finished"])
        ][:_RECENT_GAMES]
        if not games:
            console().print(_("There is no unfinished game."), style="yellow")
            return False
        choices = [(f"{saved.title(game)}\n{saved.details(game)}", game.code) for game in games]
        game = games[choose(_("Which game?"), choices) if len(games) > 1 else 0]
        visit(Sitting(parties, game.code), "turns", resumed=True)
    return True
