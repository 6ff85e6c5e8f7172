"""The people in the hall: phones that listen and throw, the big screen and the host's page."""

import asyncio
import json
import random
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from benchmarks.load.hall import Hall, laptop
from benchmarks.load.wire import Stream, version_of, view_of

PATIENCE = 60
LANGUAGE = "lang=zh-CN"


class Table:
    """Ten phones, on the stream that the phone's page opens."""

    def __init__(self, hall: Hall, port: int, number: int) -> None:
        self.phones = {guest: hall.phone(port, guest) for guest in hall.seating[number]}
        self.path = f"/api/parties/{hall.code}/tables/{number}"
        self.streams: dict[int, Stream] = {}
        self.latest, self._asked = b"", 0
        self._shown = dict.fromkeys(self.phones, 0)
        self._version, self._shown_at, self._all_shown = 0, 0.0, asyncio.Event()

    @property
    def wire(self) -> int:
        """The bytes so far, both ways, of its streams and throws."""
        return self._asked + sum(stream.wire for stream in self.streams.values())

    def events(self, guest: int) -> str:
        return f"{self.path}/events?html=1&guest={guest}&{LANGUAGE}"

    async def listen(self, guest: int) -> Stream:
        hear = partial(self.hear, guest)
        self.streams[guest] = await self.phones[guest].listen(self.events(guest), hear)
        return self.streams[guest]

    def hear(self, guest: int, event: bytes) -> None:
        self._shown[guest], self.latest = version_of(event), event
        if min(self._shown.values()) > self._version:
            self._shown_at = time.perf_counter()
            self._all_shown.set()

    async def throw(self) -> float:
        """The seconds from the tap until every phone at the table has the throw."""
        view = view_of(self.latest)
        self._version = view["version"]
        self._all_shown.clear()
        began, phone = time.perf_counter(), self.phones[view["turn"]]
        async with asyncio.timeout(PATIENCE):
            body = {"version": view["version"]}
            answer = await phone.ask("POST", f"{self.path}/throws?{LANGUAGE}", body)
            self._asked += answer.wire
            assert answer.json()["throws"] == view["throws"] + 1
            await self._all_shown.wait()
        assert version_of(self.latest) == json.loads(answer.body)["version"]
        return self._shown_at - began


@asynccontextmanager
async def seated(hall: Hall, port: int) -> AsyncIterator[list[Table]]:
    tables = [Table(hall, port, number) for number in hall.seating]
    pages = [
        await laptop(port).listen(f"{page}/events?{LANGUAGE}", version_of)
        for page in (f"/p/{hall.code}/screen", f"/host/{hall.code}")
    ]
    try:
        for table in tables:
            await _heard([await table.listen(guest) for guest in table.phones])
        await _heard(pages)
        yield tables
    finally:
        for stream in (*pages, *(each for table in tables for each in table.streams.values())):
            stream.transport.abort()


async def play(tables: list[Table], pause: float, going_on: Callable[[int], bool]) -> list[float]:
    """Each table throws every `pause` seconds, while `going_on(its throws)`. Gives the delays."""
    delays, chance = [], random.Random(1)

    async def at(table: Table) -> None:
        await asyncio.sleep(chance.random() * pause)
        throws = 0
        while going_on(throws):
            delays.append(delay := await table.throw())
            throws += 1
            if going_on(throws):
                await asyncio.sleep(pause - delay)

    await asyncio.gather(*map(at, tables))
    return sorted(delays)


async def _heard(streams: list[Stream]) -> None:
    async with asyncio.timeout(PATIENCE):
        for stream in streams:
            await stream.heard.wait()
