"""One table's game of Beetle."""

from collections.abc import Sequence
from typing import NamedTuple

from dicebowl.errors import Refusal
from dicebowl.games.beetle.rules import BeetleRules, Drawing, Part
from dicebowl.games.order import Order, check_players, thrower
from dicebowl.games.throws import Throw, check_dice
from dicebowl.games.tuples import put


class Growth(NamedTuple):
    """What one throw did."""

    player: int
    round: int
    throw: Throw
    part: Part | None = None
    """What the face stands for. None if the throw was void, or no part has that face."""
    added: int = 0
    lacking: Part | None = None
    """What must be drawn first. If nothing was added and nothing is lacking, the part is full."""
    again: bool = False
    won: bool = False


class Beetle(NamedTuple):
    rules: BeetleRules
    order: Order
    drawings: tuple[Drawing, ...]
    """By seat."""
    throws: int = 0
    winner: int | None = None

    @classmethod
    def begin(cls, rules: BeetleRules, players: Sequence[int]) -> "Beetle":
        check_players(len(players))
        return cls(rules, Order(tuple(players)), ((0,) * len(rules.parts),) * len(players))

    @property
    def finished(self) -> bool:
        return self.winner is not None

    @property
    def turn(self) -> int | None:
        return None if self.finished else self.order.turn

    @property
    def winners(self) -> tuple[int, ...]:
        return () if self.winner is None else (self.winner,)

    def parts(self, player: int) -> dict[str, int]:
        drawing = self.drawings[self.order.players.index(player)]
        return {part.id: count for part, count in zip(self.rules.parts, drawing, strict=True)}

    def score(self, player: int) -> int:
        return sum(self.parts(player).values())

    def throw(self, throw: Throw) -> tuple["Beetle", Growth]:
        rules, order = self.rules, self.order
        player, drawing = thrower(self.turn), self.drawings[order.seat]
        if throw.result is not None:
            raise Refusal("A Beetle throw needs its face.")
        if throw.dice is not None:
            check_dice(throw.dice, 1)
        face = throw.dice[0] if throw.dice else 0
        index = rules.part_for(drawing, face)
        if index is None:
            part, lacking = self._why_not(drawing, face)
            game = Beetle(rules, order.passed(), self.drawings, self.throws + 1)
            return game, Growth(player, order.round, throw, part, lacking=lacking)

        part = rules.parts[index]
        added = min(part.per_throw, part.count - drawing[index])
        drawing = put(drawing, index, drawing[index] + added)
        won = drawing == rules.complete
        again = not won and rules.throws_again(part)
        game = Beetle(
            rules,
            order if again or won else order.passed(),
            put(self.drawings, order.seat, drawing),
            self.throws + 1,
            player if won else None,
        )
        return game, Growth(player, order.round, throw, part, added, again=again, won=won)

    def skip(self) -> "Beetle":
        thrower(self.turn)
        return self._replace(order=self.order.passed())

    def arrive(self, player: int) -> "Beetle":
        drawings = (*self.drawings, (0,) * len(self.rules.parts))
        return self._replace(order=self.order.arrive(player), drawings=drawings)

    def leave(self, player: int) -> "Beetle":
        return self._replace(order=self.order.leave(player))

    def restore(self, player: int) -> "Beetle":
        return self._replace(order=self.order.restore(player))

    def _why_not(self, drawing: Drawing, face: int) -> tuple[Part | None, Part | None]:
        parts, full = self.rules.parts, None
        for index, part in enumerate(parts):
            if part.face == face:
                lacking = self.rules.lacking(drawing, index)
                if lacking is not None:
                    return part, parts[lacking]
                full = part
        return full, None
