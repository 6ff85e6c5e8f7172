"""Taking turns: ask, commit, and only then show."""

from dicebowl.cli.output import console
from dicebowl.cli.rule_sheet import print_rule_sheet
from dicebowl.cli.table.asking import YES, Leaving, agrees, ask
from dicebowl.cli.table.falling import let_fall
from dicebowl.cli.table.keys import Key, key_of, keys_for, legend, read_answer
from dicebowl.cli.table.layout import page_width
from dicebowl.cli.table.pace import Pace
from dicebowl.cli.table.scene import Scene
from dicebowl.cli.table.sitting import Sitting, Step, latest_round
from dicebowl.errors import Conflict, Refusal
from dicebowl.games import Bobing
from dicebowl.games.throws import Dice, Throw
from dicebowl.spelling import fold
from dicebowl.text import _, explain
from dicebowl.text.games import tell
from dicebowl.text.names import faces

BATCH = 2000
"""How many throws of a long game are committed together."""
_DRAWN_IN_FULL = 1000
_SECONDS_TO_JUDGE = 0.3
_MOST_JUDGED_SLOWLY = 10
_SECONDS_TO_LOOK = 0.9
_LINES_BESIDES_PLAYERS = 20


class Turns:
    def __init__(self, sitting: Sitting, scene: Scene, *, by_round: bool = False) -> None:
        self.sitting, self.scene, self.by_round = sitting, scene, by_round
        self.pace = Pace()

    def recap(self) -> None:
        """A round can be saved and then cut short on the screen, so it is told again."""
        self.scene.forget()
        self.scene.lines(self.sitting.game.rules, latest_round(self.sitting.table))
        self.scene.forget()

    def play(self) -> None:
        """Until the game ends or the dice file runs out, and then show how it stands."""
        if self.sitting.can_throw:
            self._explain()
        while True:
            while self.sitting.can_throw:
                self._attempt(self._ask())
            self.scene.results(self.sitting.game)
            if not (self.sitting.real and self.sitting.table.undoable and self._regrets()):
                return
            self._attempt("undo")

    def play_out(self) -> None:
        first = self.sitting.game.throws
        while self.sitting.can_throw and self.sitting.game.throws - first < _DRAWN_IN_FULL:
            self._round()
        if self.sitting.can_throw:
            console().print("\n" + _("This is a long game, so the rest is told in brief."))
        while self.sitting.can_throw:
            with self.pace.unbroken():
                steps = self.sitting.throw(BATCH)
                self.scene.lines(steps[0].game.rules, (step.outcome for step in steps))

    def _ask(self) -> Key | Throw:
        game, real = self.sitting.game, self.sitting.real
        assert game.turn
        self.scene.announce(game)
        if self.by_round:
            under_way = game.order.seat and not (isinstance(game, Bobing) and game.playoff)
            prompt = (
                _("Press Enter to finish this round: ")
                if under_way
                else _("Press Enter to start the next round: ")
            )
        elif real:
            prompt = _("{name}, throw and type what fell: ", name=self.scene.name_of(game.turn))
        else:
            prompt = _("{name}, your throw: ", name=self.scene.name_of(game.turn))
        return ask(prompt, lambda answer: read_answer(answer, game, real=real))

    def _attempt(self, answer: Key | Throw) -> None:
        seen = self.sitting.party.version
        try:
            self._obey(answer)
        except Conflict as conflict:
            console().print(explain(conflict), style="yellow")
            if self.sitting.party.version != seen:
                self.recap()

    def _obey(self, answer: Key | Throw) -> None:
        match answer:
            case "throw" | "round" if self.by_round:
                self._round(falling=isinstance(self.sitting.game, Bobing))
            case "throw" | Throw():
                with self.pace.unbroken():
                    fell = answer if isinstance(answer, Throw) else None
                    self._show(self.sitting.throw(1, fell=fell)[0], with_name=False, linger=True)
            case "round":
                self._round()
            case "auto":
                self.play_out()
            case "undo":
                self._undo()
            case "last":
                self._call_last_round()
            case "standings":
                console().print()
                self.scene.standings(self.sitting.game)
                console().print()
            case "rules":
                console().print()
                print_rule_sheet(self.sitting.game.rules)
                console().print()
            case "keys":
                self._explain()
                console().print()

    def _round(self, *, falling: bool = False) -> None:
        with self.pace.unbroken():
            steps = self.sitting.throw(_DRAWN_IN_FULL, one_round=True)
            if falling:
                console().print()
                let_fall([self._fallen(step) for step in steps], self.pace)
            for step in steps:
                if falling:
                    self.pace.pause(_SECONDS_TO_JUDGE * min(1, _MOST_JUDGED_SLOWLY / len(steps)))
                self.scene.announce(step.before)
                self._show(step, with_name=True, linger=falling)

    def _show(self, step: Step, *, with_name: bool, linger: bool) -> None:
        self.scene.throw(step, with_name=with_name)
        if step.ends_round:
            # In a short window, the round's table pushes its last throw out of sight.
            hidden = console().height < len(step.game.order.players) + _LINES_BESIDES_PLAYERS
            if linger and hidden and isinstance(step.game, Bobing):
                self.pace.pause(_SECONDS_TO_LOOK)
            self.scene.end_round(step)

    def _fallen(self, step: Step) -> tuple[str, Dice | None]:
        return self.scene.name_of(step.outcome.player), step.outcome.throw.dice

    def _undo(self) -> None:
        with self.pace.unbroken():
            outcome, name_of = self.sitting.undo(), self.scene.name_of
            result = tell(self.sitting.game.rules, outcome, name_of).result
            throw = f"{faces(outcome.throw.dice or ())} {result}".strip()
            undone = _("Undone for {name}: {throw}", name=name_of(outcome.player), throw=throw)
            console().print(f"{undone}\n", style="yellow")

    def _call_last_round(self) -> None:
        game = self.sitting.game
        if isinstance(game, Bobing) and (game.end or game.order.round == game.last_round):
            raise Conflict("The last round has already come.")
        question = _("End the game after round {number}? [y/N]: ", number=game.order.round)
        if ask(question, lambda answer: fold(answer) in YES):
            self.sitting.call_last_round()

    def _regrets(self) -> bool:
        """A slip can end a game, so the last throw can be undone too."""

        def read(answer: str) -> bool:
            if key_of(answer) != "undo" and not agrees(answer):
                raise Refusal("This game is over.")
            return key_of(answer) == "undo"

        console().print()
        try:
            undo = ask(_("Press Enter to finish, or u to undo the last throw: "), read)
        except Leaving:
            return False
        self.scene.forget()
        return undo

    def _explain(self) -> None:
        game, real = self.sitting.game, self.sitting.real
        if real and isinstance(game, Bobing):
            how = _(
                "Type the six faces, such as 444411, or x if a die leaves the bowl. "
                "An ordinary hand's name will do, or 0 for no prize. Or type a key:"
            )
        elif real:
            how = _("Type the face, or x if the die leaves the bowl. Or type a key:")
        else:
            how = _("Enter or y throws. Or type a key, then Enter:")
        console().print(f"\n{how}", width=page_width())
        console().print(legend(keys_for(game, real=real)), width=page_width())
