"""A saved game at one table. Whatever its methods return is already on disk."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from dicebowl.cli.games import display_for
from dicebowl.cli.layout import shown_name
from dicebowl.commands import Draft, Parties, guests, play, stages
from dicebowl.games import Game, Outcome, Rules
from dicebowl.games.throws import Throw
from dicebowl.party.seating import Listed
from dicebowl.party.settings import Settings
from dicebowl.party.state import Party
from dicebowl.party.table import Table

T = TypeVar("T")


class Step(NamedTuple):
    """One throw, with the game on either side of it."""

    before: Game
    outcome: Outcome
    table: Table

    @property
    def game(self) -> Game:
        assert self.table.game
        return self.table.game

    @property
    def ends_round(self) -> bool:
        return display_for(self.game.rules.game).ends_round(self.before, self.game)


class SavedGame:
    def __init__(
        self,
        parties: Parties,
        code: str,
        script: Sequence[Throw] | None = None,
        *,
        real: bool = False,
    ) -> None:
        """A `script` is the throws still to come, in place of any other dice."""
        self.parties, self.code, self.script = parties, code, script
        self.real = script is None and (real or self.table.mode == "real")
        self._used = 0

    @classmethod
    def begin(
        cls,
        parties: Parties,
        rules: Rules,
        names: Sequence[str],
        *,
        real: bool = False,
        seed: int | None = None,
        script: Sequence[Throw] | None = None,
    ) -> "SavedGame":
        settings = Settings(mode="real" if real else "app")
        with parties.create(rules, settings, served=False, seed=seed) as draft:
            guests.add(draft, [Listed(name, None) for name in names])
            stages.start(draft)
        return cls(parties, draft.party.code, script)

    def again(self) -> "SavedGame":
        """A new game with the same rules, for those who are still here."""
        party, order = self.party, self.game.order
        names = [party.name(player) for player in order.present or order.players]
        seed = None if party.seed is None else party.seed + 1
        return self.begin(self.parties, party.stage.rules, names, real=self.real, seed=seed)

    @property
    def party(self) -> Party:
        return self.parties.party(self.code)

    @property
    def table(self) -> Table:
        return self.party.stage.table(1)

    @property
    def game(self) -> Game:
        assert self.table.game
        return self.table.game

    @property
    def unused(self) -> int:
        return len(self.script or ()) - self._used

    @property
    def going_on(self) -> bool:
        return not self.game.finished and (self.script is None or self.unused > 0)

    @property
    def can_throw(self) -> bool:
        return self.going_on and self.game.turn is not None

    def name_of(self, player: int) -> str:
        return shown_name(self.party.name(player))

    def throw(self, most: int, *, one_round: bool = False, fell: Throw | None = None) -> list[Step]:
        """Up to `most` throws in one commit. `fell` is the throw of a real bowl."""
        steps: list[Step] = []
        game = self.game
        with self.parties.change(self.code) as draft:
            for index in range(most if self.script is None else min(most, self.unused)):
                typed = self.script[self._used + index] if self.script else fell
                outcome = play.throw(draft, typed=typed)
                steps.append(step := Step(game, outcome, draft.party.stage.tables[1]))
                game = step.game
                if game.finished or (one_round and step.ends_round):
                    break
        self._used += len(steps) if self.script else 0
        return steps

    def change(self, command: Callable[[Draft], T]) -> T:
        with self.parties.change(self.code) as draft:
            return command(draft)


def latest_round(table: Table) -> list[Outcome]:
    """The throws of the last round that has any, in order."""
    return [*_backwards(table)][::-1]


def _backwards(table: Table) -> Iterator[Outcome]:
    round = None
    for move in reversed(table.moves):
        if move.outcome:
            own = move.outcome.round, move.outcome.for_start
            if own != (round := round or own):
                return
            yield move.outcome
