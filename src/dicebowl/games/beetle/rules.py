"""A Beetle rule set."""

from collections.abc import Sequence
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, Self

from pydantic import StrictBool, model_validator

from dicebowl.errors import Refusal
from dicebowl.games.common import BadRule, Id, OneOrMany, Section, Text, check_ids, unknown, whole
from dicebowl.games.protocol import Rules
from dicebowl.spelling import quoted

if TYPE_CHECKING:
    from dicebowl.games.beetle.game import Beetle

MAX_PARTS = 30
MAX_COUNT = 100

Drawing = tuple[int, ...]
"""How many of each part are drawn, in the order that the rules list them."""


class Part(Section):
    id: Id
    name: Text | None = None
    face: Annotated[int, whole(1, 6)]
    count: Annotated[int, whole(1, MAX_COUNT)] = 1
    per_throw: Annotated[int, whole(1, MAX_COUNT)] = 1
    needs: Annotated[tuple[str, ...], OneOrMany] = ()
    again: StrictBool | None = None


class Theme(Section):
    """What is drawn in place of a beetle."""

    name: Text
    plural: Text | None = None
    shout: Text | None = None
    drive: Text | None = None
    """What an evening of it is called."""
    drawing: Id | None = None
    """The name of a shipped drawing, whose pieces are named for the parts."""


class BeetleRules(Rules):
    dice_per_throw: ClassVar[int] = 1
    usual_players: ClassVar[int] = 2

    game: Literal["beetle"]
    again: StrictBool = False
    partners: StrictBool = False
    theme: Theme | None = None
    parts: tuple[Part, ...] = ()

    @cached_property
    def complete(self) -> Drawing:
        return tuple(part.count for part in self.parts)

    @cached_property
    def needs(self) -> tuple[tuple[int, ...], ...]:
        """For each part, the places in `parts` of those it needs."""
        ids = [part.id for part in self.parts]
        return tuple(tuple(map(ids.index, part.needs)) for part in self.parts)

    def new_game(self, players: Sequence[int]) -> "Beetle":
        from dicebowl.games.beetle.game import Beetle

        drawings = ((0,) * len(self.parts),) * len(players)
        pairs = len(players) // 2 if self.partners else 0
        return Beetle(self, self.new_order(players), drawings, pairs=pairs)

    def lacking(self, drawing: Drawing, index: int) -> int | None:
        """The first unfinished part that part `index` needs."""
        return next((n for n in self.needs[index] if drawing[n] < self.complete[n]), None)

    def part_for(self, drawing: Drawing, face: int) -> int | None:
        """The place in `parts` of what this face adds."""
        for index, part in enumerate(self.parts):
            wanted = part.face == face and drawing[index] < part.count
            if wanted and self.lacking(drawing, index) is None:
                return index
        return None

    def throws_again(self, part: Part) -> bool:
        return self.again if part.again is None else part.again

    @model_validator(mode="after")
    def _check(self) -> Self:
        ids = [part.id for part in self.parts]
        if not ids:
            raise BadRule("There are no parts: list at least one.").at("parts")
        if len(ids) > MAX_PARTS:
            raise BadRule("There are more than {most} parts.", most=MAX_PARTS).at("parts")
        check_ids(ids, "parts")
        for index, part in enumerate(self.parts):
            for need in part.needs:
                if need not in ids:
                    cause = Refusal("Unknown part “{text}”.", text=quoted(need))
                    raise unknown(cause, need, ids).at("parts", index, "needs")
        try:
            TopologicalSorter({part.id: part.needs for part in self.parts}).prepare()
        except CycleError as error:
            cycle = error.args[1][::-1]
            raise BadRule(
                "The part “{id}” needs itself: {cycle}.", id=cycle[0], cycle=" → ".join(cycle)
            ).at("parts", ids.index(cycle[0]), "needs") from None
        return self
