"""Sharing the board among many things: so many to a page, in so many columns."""

from collections.abc import Sequence
from math import ceil, sqrt
from typing import Any, NamedTuple

PAGE_SECONDS = 8
_BOARD_SHAPE = 1.5
"""Its width, over its height."""


class Tiles(NamedTuple):
    items: Sequence[Any]
    columns: int
    rows: int
    page: int
    pages: int


def tiles(items: Sequence[Any], most: int, turns: int = 0, shape: float = 1) -> Tiles:
    """The page on show after so many `turns`, for tiles `shape` times as wide as high.

    Pages are of even size, so that the last is not left with one tile.

    >>> tiles("abcdefg", 6, turns=3)
    Tiles(items='efg', columns=2, rows=2, page=2, pages=2)
    """
    count = max(len(items), 1)
    pages = ceil(count / most)
    size, page = ceil(count / pages), turns % pages
    rows = ceil(size / max(round(sqrt(size * _BOARD_SHAPE / shape)), 1))
    return Tiles(items[page * size : (page + 1) * size], ceil(size / rows), rows, page + 1, pages)


def around(items: Sequence[Any], most: int, item: object, shape: float = 1) -> Tiles:
    """The page that has `item`, or else the first."""
    size = len(tiles(items, most).items)
    return tiles(items, most, items.index(item) // size if item in items else 0, shape)
