"""Sharing the board among many things: so many to a page, in so many columns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from typing import Generic, TypeVar

PAGE_SECONDS = 8
_BOARD_SHAPE = 1.5
"""Its width, over its height."""

T = TypeVar("T")
U = TypeVar("U")


@dataclass(frozen=True)
class Tiles(Generic[T]):
    items: tuple[T, ...]
    columns: int
    rows: int
    page: int
    pages: int
    """One if the page follows the play, and so cannot be turned."""

    def showing(self, view: Callable[[T], U]) -> "Tiles[U]":
        """Only the page on show is worked out."""
        return Tiles(tuple(map(view, self.items)), self.columns, self.rows, self.page, self.pages)


def tiles(items: Sequence[T], most: int, turns: int = 0, shape: float = 1) -> Tiles[T]:
    """The page on show after so many `turns`, for tiles `shape` times as wide as high.

    Pages are of even size, so that the last is not left with one tile.

    >>> tiles("abcdefg", 6, turns=3)
    Tiles(items=('e', 'f', 'g'), columns=2, rows=2, page=2, pages=2)
    """
    count = max(len(items), 1)
    pages = ceil(count / most)
    size, page = ceil(count / pages), turns % pages
    rows = ceil(size / max(round(sqrt(size * _BOARD_SHAPE / shape)), 1))
    shown = tuple(items[page * size : (page + 1) * size])
    return Tiles(shown, ceil(size / rows), rows, page + 1, pages)


def page_with(item: T | None, items: Sequence[T], most: int, shape: float = 1) -> Tiles[T]:
    """The page that has `item`, or else the first."""
    size = len(tiles(items, most).items)
    turns = items.index(item) // size if item in items else 0
    page = tiles(items, most, turns, shape)
    return Tiles(page.items, page.columns, page.rows, page.page, 1)
