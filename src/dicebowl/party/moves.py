"""A table's own history: a linked list, so that a throw costs the same however long the game."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from dicebowl.games import Outcome
from dicebowl.party.events import (
    Declared,
    LastRoundCalled,
    Left,
    Returned,
    Skipped,
    Thrown,
)

Action = Thrown | Skipped | LastRoundCalled | Declared | Left | Returned


class Move(NamedTuple):
    seq: int
    action: Action
    """As corrected. A late arrival is a `Returned` of someone new to the table."""
    outcome: Outcome | None = None
    """For a throw. None too if a correction has since ended the game before it."""


# Not frozen, only because that would slow every throw.
@dataclass(slots=True, eq=False, repr=False)
class Moves:
    last: Move | None = None
    before: "Moves | None" = None

    def then(self, move: Move) -> "Moves":
        return Moves(move, self)

    def __reversed__(self) -> Iterator[Move]:
        link: Moves | None = self
        while link is not None and link.last is not None:
            yield link.last
            link = link.before

    def __iter__(self) -> Iterator[Move]:
        return reversed([*reversed(self)])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Moves) and [*reversed(self)] == [*reversed(other)]
