"""Long lists, a page at a time, so that a hall costs no more to draw than a few tables."""

from collections.abc import Sequence
from math import ceil
from typing import Any, NamedTuple


class Page(NamedTuple):
    items: Sequence[Any]
    number: int
    last: int


def paged(items: Sequence[Any], number: int, size: int) -> Page:
    """A list may shrink while it is watched, so a page past the end is the last one.

    >>> paged("abcde", 9, 2)
    Page(items='e', number=3, last=3)
    """
    last = max(ceil(len(items) / size), 1)
    number = min(max(number, 1), last)
    return Page(items[(number - 1) * size : number * size], number, last)
