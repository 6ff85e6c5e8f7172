"""A visit to the table, from the welcome to how to come back."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import Literal

from dicebowl.cli.output import console, print_json, warn
from dicebowl.cli.table.asking import Leaving
from dicebowl.cli.table.layout import names_of
from dicebowl.cli.table.scene import Scene
from dicebowl.cli.table.sitting import Sitting
from dicebowl.cli.table.turns import BATCH, Turns
from dicebowl.commands import Parties
from dicebowl.errors import Problem
from dicebowl.party.reports import table_report
from dicebowl.store import Store
from dicebowl.text import _, ngettext
from dicebowl.text.names import program

Manner = Literal["turns", "rounds", "auto", "json"]


@contextmanager
def saved_games() -> Iterator[Parties]:
    """Leaving a question that comes before any game ends the block quietly."""
    with closing(Store()) as store, suppress(Leaving):
        yield Parties(store)


def visit(sitting: Sitting, manner: Manner, *, resumed: bool = False) -> None:
    try:
        if manner == "json":
            _play_unseen(sitting)
        else:
            _play(sitting, manner, resumed)
    except Leaving:
        pass
    except (KeyboardInterrupt, Problem):
        # The game is not read again here: that may be the very thing that has failed.
        _say_saved(sitting.code, stderr=True)
        raise
    _warn_of_dice(sitting, manner)
    if manner == "json":
        print_json({"id": sitting.code} | table_report(sitting.party, sitting.table))
    elif sitting.game.finished:
        console().print("\n" + _("To see this game again, throw by throw:"), style="dim")
        console().print(f"  {program()} history {sitting.code}", style="cyan")
    else:
        _say_saved(sitting.code)


def _play_unseen(sitting: Sitting) -> None:
    while sitting.can_throw and not sitting.real:
        sitting.throw(BATCH)


def _play(sitting: Sitting, manner: Manner, resumed: bool) -> None:
    scene = Scene(names_of(sitting.party))
    turns = Turns(sitting, scene, by_round=manner == "rounds")
    scene.welcome(sitting.party)
    if resumed:
        turns.recap()
    if manner == "auto":
        if not sitting.real:
            turns.play_out()
        scene.results(sitting.game)
        return
    if resumed and sitting.can_throw:
        scene.results(sitting.game)
    turns.play()


def _warn_of_dice(sitting: Sitting, manner: Manner) -> None:
    unused = sitting.unused
    if sitting.game.finished and unused:
        warn(
            ngettext(
                "The game ended with {n} throw left over in the dice file.",
                "The game ended with {n} throws left over in the dice file.",
                unused,
            )
        )
    elif not sitting.game.finished and not sitting.can_throw:
        warn(_("The dice file ran out before the game ended."))
    elif sitting.can_throw and sitting.real and manner in ("auto", "json"):
        warn(_("This game uses real dice, so the app has thrown nothing."))


def _say_saved(code: str, *, stderr: bool = False) -> None:
    console(stderr=stderr).print("\n" + _("Every throw shown is saved. To go on:"))
    console(stderr=stderr).print(f"  {program()} resume {code}", style="cyan")
