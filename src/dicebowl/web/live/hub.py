"""Who is listening to what. After each commit, it wakes only those whose table has changed."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import compress
from operator import is_not

from dicebowl.commands import Parties
from dicebowl.party.state import Party
from dicebowl.party.table import Table

_BACKLOG = 8
_QUIET_SECONDS = 7.5
"""A ping then comes within a second. A page that misses it warns before 15 seconds are up."""
_PING_BATCHES = 20
_WOKEN_AT_ONCE = 50


class Listener:
    """One open stream. If it stalls it drops the oldest states, since each shows everything."""

    __slots__ = ("_backlog", "_waiter", "guest", "table", "told_at")

    def __init__(self, table: int | None = None, guest: int | None = None) -> None:
        self.table = table
        """None listens to the whole party."""
        self.guest = guest
        """Whom to follow from table to table."""
        self.told_at = 0.0
        self._backlog: list[Party | None] | None = []
        self._waiter: asyncio.Future[None] | None = None

    def table_in(self, party: Party) -> Table:
        """The guest's table; else the one they were at; else the first, which may be the final."""
        tables = party.stage.tables
        followed = party.table_of(self.guest) if self.guest else None
        return followed or tables.get(self.table or 0) or next(iter(tables.values()))

    def tell(self, party: Party | None) -> None:
        """None is a sign of life. Either waits in the backlog until the listener is woken."""
        self.told_at = time.monotonic()
        if self._backlog is not None and (party or not self._backlog):
            self._backlog.append(party)
            del self._backlog[: -(_BACKLOG if self.table else 1)]

    def wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)

    def close(self) -> None:
        self._backlog = None
        self.wake()

    def __aiter__(self) -> "Listener":
        return self

    async def __anext__(self) -> Party | None:
        while not self._backlog:
            if self._backlog is None:
                raise StopAsyncIteration
            self._waiter = asyncio.get_running_loop().create_future()
            await self._waiter
        return self._backlog.pop(0)


class Hub:
    def __init__(self, parties: Parties) -> None:
        self._rooms: defaultdict[str, defaultdict[int | None, set[Listener]]]
        self._rooms = defaultdict(lambda: defaultdict(set))
        self._counts: defaultdict[str, int] = defaultdict(int)
        parties.listeners.append(self._changed)

    def streams(self, code: str) -> int:
        return self._counts.get(code, 0)

    @contextmanager
    def listening(self, party: Party, listener: Listener) -> Iterator[None]:
        room = self._rooms[party.code]
        _file(room, party, listener)
        self._counts[party.code] += 1
        try:
            yield
        finally:
            room[listener.table].discard(listener)
            self._counts[party.code] -= 1

    async def keep_alive(self) -> None:
        """Ping quiet streams a few at a time, since a whole hall at once would delay throws."""
        while True:
            listeners = list(self._listeners())
            for start in range(_PING_BATCHES):
                await asyncio.sleep(1 / _PING_BATCHES)
                quiet_since = time.monotonic() - _QUIET_SECONDS
                for listener in listeners[start::_PING_BATCHES]:
                    if listener.told_at < quiet_since:
                        listener.tell(None)
                        listener.wake()

    def close(self) -> None:
        """End every stream, so that the server can stop."""
        for listener in self._listeners():
            listener.close()

    def _listeners(self) -> Iterator[Listener]:
        return (each for room in self._rooms.values() for group in room.values() for each in group)

    def _changed(self, before: Party, after: Party | None) -> None:
        room = self._rooms.get(before.code)
        if room is None:
            return
        if after is None:
            for listener in [each for group in room.values() for each in group]:
                listener.close()
            return
        old, new = before.stage.tables, after.stage.tables
        changed = list(compress(old, map(is_not, old.values(), map(new.get, old))))
        if before.stage.places is not after.stage.places:
            # Someone who had no table, and was only watching, may have been given one.
            seated = after.stage.places.keys() - before.stage.places.keys()
            if any(guest <= len(before.guests) for guest in seated):
                changed = list(old)
        # Phones first, since a page about the whole party takes longer to draw.
        told = [each for number in (*changed, None) for each in room.get(number, ())]
        for listener in told:
            _file(room, after, listener)
        _wake(told)


def _wake(listeners: list[Listener]) -> None:
    """A few tables at a time, so that redrawing a whole hall holds up nobody's request."""
    for listener in listeners[:_WOKEN_AT_ONCE]:
        listener.wake()
    if rest := listeners[_WOKEN_AT_ONCE:]:
        asyncio.get_running_loop().call_soon(_wake, rest)


def _file(room: defaultdict[int | None, set[Listener]], party: Party, listener: Listener) -> None:
    """Put a listener under the table that it should now show, and tell it."""
    if listener.table is not None:
        room[listener.table].discard(listener)
        listener.table = listener.table_in(party).number
    room[listener.table].add(listener)
    listener.tell(party)
