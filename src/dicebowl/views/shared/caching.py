"""Remembering what was made from rules, moves and parties."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

from dicebowl.text import language

MANY = 8192
"""Enough for one thing for each seat of the largest hall."""

Function = TypeVar("Function", bound=Callable[..., Any])


class Itself(int):
    """A cache key for what is frozen, but holds a dict and so has no hash."""

    thing: Any

    def __new__(cls, thing: object) -> "Itself":
        key = int.__new__(cls, id(thing))
        # The key keeps it alive, so nothing else can come to have its id.
        key.thing = thing
        return key


def remembered(most: int) -> Callable[[Function], Function]:
    """Cache a function of one frozen thing, of hashable values, and of the reader's language."""

    def decorate(function: Function) -> Function:
        @lru_cache(most)
        def cached(first: Itself, tag: str, *rest: Hashable) -> Any:
            return function(first.thing, *rest)

        @wraps(function)
        def call(first: object, *rest: Hashable) -> Any:
            return cached(Itself(first), language(), *rest)

        return cast(Function, call)

    return decorate
