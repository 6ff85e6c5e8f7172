"""Tables of very different sizes, before a start."""

from dicebowl.party import drive
from dicebowl.party.events import Seating
from dicebowl.party.state import Stage


def odd_table(stage: Stage) -> int | None:
    """The table that most needs evening out. A drive's start will see to it, but a hall's won't."""
    sizes = {number: len(table.seats) for number, table in stage.tables.items() if table.seats}
    if stage.phase != "seating" or not stage.open_to_all or not sizes:
        return None
    small, large = min(sizes, key=sizes.__getitem__), max(sizes, key=sizes.__getitem__)
    if stage.kind != "drive":
        return small if sizes[small] * 2 <= sizes[large] else None
    if sizes[large] > drive.TABLE_SIZE + 1:
        return large
    return small if sizes[small] < drive.TABLE_SIZE - 1 and len(sizes) > 1 else None


def evened(stage: Stage) -> Seating:
    """Every table's seats. Empty tables stay, since guests may yet sit at them."""
    even = drive.evened if stage.kind == "drive" else _levelled
    return dict.fromkeys(stage.tables, ()) | dict(even(stage.seating))


def _levelled(seating: Seating) -> Seating:
    """Move the last to come, and keep as many tables as leaves nobody alone.

    >>> _levelled({1: (1, 2, 3), 2: (4, 5, 6), 3: (7,)})
    {1: (1, 2, 3), 2: (4, 5), 3: (7, 6)}
    >>> _levelled({1: (1, 2), 2: (3, 4), 3: (5,)})
    {1: (1, 2, 5), 2: (3, 4)}
    """
    guests = sum(map(len, seating.values()))
    fullest = sorted(filter(seating.get, seating), key=lambda number: -len(seating[number]))
    kept = fullest[: max(guests // 2, 1)]
    sizes = {n: guests // len(kept) + (rank < guests % len(kept)) for rank, n in enumerate(kept)}
    movers = [guest for n in fullest for guest in seating[n][sizes.get(n, 0) :]]
    return {
        n: (*seating[n][:size], *(movers.pop() for _ in range(size - len(seating[n]))))
        for n, size in sizes.items()
    }
