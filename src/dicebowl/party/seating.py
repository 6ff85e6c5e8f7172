"""Who sits at which table."""

from typing import NamedTuple

MAX_GUESTS = 10_000


class Listed(NamedTuple):
    """A guest as a list gives them."""

    name: str
    table: int | None = None
    group: str | None = None
