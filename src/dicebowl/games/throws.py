"""A throw, and reading one as people type it."""

import re
from typing import NamedTuple

from dicebowl.errors import Refusal
from dicebowl.spelling import fold, quoted

FACES = (1, 2, 3, 4, 5, 6)

Dice = tuple[int, ...]

_SPELLINGS = str.maketrans("⚀⚁⚂⚃⚄⚅一二三四五六×", "123456123456x")
_SEPARATORS = re.compile(r"[\s,、;.。/\"'()\[\]]|(?<=\S)-|-(?!\S)")


class Throw(NamedTuple):
    """What fell: the faces; or a result alone, from a real bowl; or neither, if it was void."""

    dice: Dice | None = None
    result: str | None = None

    @property
    def void(self) -> bool:
        return self.dice is None and self.result is None


VOID = Throw()


def check_dice(dice: Dice, count: int) -> None:
    if len(dice) != count:
        if count == 1:
            raise Refusal("A throw is one die, not {given}.", given=len(dice))
        raise Refusal("A throw is {count} dice, not {given}.", count=count, given=len(dice))
    for face in dice:
        if face not in FACES:
            raise Refusal("“{text}” is not a face: a die shows 1 to 6.", text=quoted(face))


def symbols(text: str) -> str:
    """What was typed for a throw, with plain digits and no separators."""
    return _SEPARATORS.sub("", fold(text)).translate(_SPELLINGS)


def read_throw(text: str, count: int) -> Throw:
    """Read `count` faces, or `x` for a void throw.

    >>> read_throw("４，４、4 4 1 1", 6).dice
    (4, 4, 4, 4, 1, 1)
    """
    typed = symbols(text)
    if typed == "x":
        return VOID
    if stray := re.search(r"[^1-6]", typed):
        raise Refusal("“{text}” is not a face: a die shows 1 to 6.", text=quoted(stray[0]))
    dice = tuple(map(int, typed))
    check_dice(dice, count)
    return Throw(dice)
