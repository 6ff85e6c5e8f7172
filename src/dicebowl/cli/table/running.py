"""Running a game from its welcome to its results, and offering another."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import Literal

from dicebowl.cli.output import console, print_json, warn
from dicebowl.cli.questions import YES, Quit, agrees, ask, confirm
from dicebowl.cli.table.keys import Typed, key_of
from dicebowl.cli.table.saved_game import SavedGame
from dicebowl.cli.table.turns import BATCH, Turns
from dicebowl.commands import Parties
from dicebowl.errors import Problem, Refusal
from dicebowl.party.reports import table_report
from dicebowl.spelling import fold
from dicebowl.store import Store
from dicebowl.text import _, explain, ngettext
from dicebowl.text.names import program

PlayMode = Literal["turns", "rounds", "auto", "json"]


@contextmanager
def open_parties(*, for_reading: bool = False) -> Iterator[Parties]:
    """Quitting at a question before any game ends the block quietly."""
    with closing(Store(for_reading=for_reading)) as store, suppress(Quit):
        yield Parties(store)


def run_game(saved: SavedGame, mode: PlayMode, *, resumed: bool = False) -> None:
    try:
        if mode == "json":
            _play_unseen(saved)
        else:
            while again := _play(saved, mode, resumed):
                saved, resumed = again, False
    except Quit:
        pass
    except (KeyboardInterrupt, Problem):
        # The game is not read again here: that may be the very thing that has failed.
        _say_saved(saved.code, stderr=True)
        raise
    _warn_of_dice(saved, mode)
    if mode == "json":
        print_json({"id": saved.code} | table_report(saved.party, saved.table))
    elif saved.game.finished:
        console().print("\n" + _("To see this game again, throw by throw:"), style="dim")
        console().print(f"  {program()} history {saved.code}", style="cyan")
    else:
        _say_saved(saved.code)


def _play_unseen(saved: SavedGame) -> None:
    while saved.can_throw and not saved.real:
        saved.throw(BATCH)


def _play(saved: SavedGame, mode: PlayMode, resumed: bool) -> SavedGame | None:
    """Returns the next game, if the players want one."""
    turns = Turns(saved, by_round=mode == "rounds")
    turns.narrator.welcome(saved.party)
    if resumed:
        turns.recap()
    if mode == "auto":
        if not saved.real:
            turns.play_out()
        turns.narrator.results(saved.game)
        return None
    if saved.going_on:
        if resumed:
            turns.narrator.results(saved.game)
        turns.explain_keys()
    turns.play()
    while (wish := _ask_what_next(saved)) == "undo":
        turns.narrator.forget_round()
        turns.attempt(Typed("undo"))
        turns.play()
    try:
        return saved.again() if wish == "again" else None
    except Refusal as refusal:  # Too few may be left for these rules.
        warn(explain(refusal))
        return None


def _ask_what_next(saved: SavedGame) -> Literal["undo", "again", "finish"]:
    # A pipe is offered no other game, since one such as `yes` would play for ever.
    offered = sys.stdin.isatty() and saved.script is None
    undoable = saved.real and saved.table.undoable

    def read(answer: str) -> Literal["undo", "again", "finish"]:
        if key_of(answer) == "undo":
            return "undo"
        if not agrees(answer) and fold(answer) not in ("n", "no"):
            raise Refusal("This game is over.")
        return "again" if offered and fold(answer) in YES else "finish"

    if offered or undoable:
        console().print()
    if undoable and offered:
        console().print(_("For another game with the same people, type y."))
    if undoable:
        return ask(_("Press Enter to finish, or u to undo the last throw: "), read)
    return "again" if offered and confirm(_("Another game with the same people?")) else "finish"


def _warn_of_dice(saved: SavedGame, mode: PlayMode) -> None:
    unused = saved.unused
    if saved.game.finished and unused:
        warn(
            ngettext(
                "The game ended with {n} throw left over in the dice file.",
                "The game ended with {n} throws left over in the dice file.",
                unused,
            )
        )
    elif not saved.game.finished and not saved.going_on:
        warn(_("The dice file ran out before the game ended."))
    elif saved.going_on and not saved.can_throw and mode in ("auto", "json"):
        warn(_("Everyone has left this table."))
    elif saved.can_throw and saved.real and mode in ("auto", "json"):
        warn(_("This game uses real dice, so the app has thrown nothing."))


def _say_saved(code: str, *, stderr: bool = False) -> None:
    console(stderr=stderr).print("\n" + _("Every throw shown is saved. To go on:"))
    console(stderr=stderr).print(f"  {program()} resume {code}", style="cyan")
