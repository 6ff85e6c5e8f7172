"""Patterns such as `aaaa??`, and fitting dice to them."""

import re
from collections import Counter
from functools import lru_cache
from itertools import combinations_with_replacement, permutations
from typing import NamedTuple

from dicebowl.games.common import BadRule
from dicebowl.games.throws import FACES, Dice
from dicebowl.spelling import fold, quoted

DICE = 6


class Fit(NamedTuple):
    face: int
    """The face of `a`, or 0 if the pattern has none."""
    rest: Dice
    """The `?` dice."""


def read_pattern(text: object) -> str:
    pattern = re.sub(r"[\s,、]", "", fold(str(text)))
    if not re.fullmatch(r"[1-6a-z?]{6}", pattern):
        raise BadRule(
            "“{text}” is a bad pattern: use six symbols, each a face from 1 to 6, a letter or ?.",
            text=quoted(text),
        )
    return pattern


def fits(pattern: str) -> dict[Dice, Fit]:
    """Every throw that fits, by its sorted faces.

    >>> fits("aabb??")[2, 2, 3, 3, 5, 5]
    Fit(face=5, rest=(2, 2))
    """
    digits = tuple(sorted(int(symbol) for symbol in pattern if symbol.isdigit()))
    letters = Counter(sorted(filter(str.isalpha, pattern)))
    return _fits(digits, tuple(letters.values()), "a" in letters)


@lru_cache(maxsize=4096)
def _fits(digits: Dice, letters: tuple[int, ...], has_a: bool) -> dict[Dice, Fit]:
    free = [face for face in reversed(FACES) if face not in digits]
    rests = list(combinations_with_replacement(FACES, DICE - len(digits) - sum(letters)))
    found: dict[Dice, Fit] = {}
    # Permutations come highest first, and the first fit is the one kept.
    for faces in permutations(free, len(letters)):
        named = [face for face, count in zip(faces, letters, strict=True) for _ in range(count)]
        for rest in rests:
            dice = tuple(sorted((*digits, *named, *rest)))
            found.setdefault(dice, Fit(faces[0] if has_a else 0, rest))
    return found
