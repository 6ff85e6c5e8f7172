"""The people in the hall: phones that listen and throw, the big screen and the host's page."""

import asyncio
import random
import secrets
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from itertools import count

from benchmarks.load.hall import Hall, laptop
from benchmarks.load.wire import Device, Stream, version_of, view_of

PATIENCE = 60
_RETRY_SECONDS = 4
LANGUAGE = "lang=zh-CN"


class Table:
    """Ten phones, on the stream that the phone's page opens."""

    def __init__(self, hall: Hall, port: int, number: int) -> None:
        self.phones = {guest: hall.phone(port, guest) for guest in hall.seating[number]}
        self.path = f"/api/parties/{hall.code}/tables/{number}"
        self.streams: dict[int, Stream] = {}
        self.latest, self._asked, self.retries = b"", 0, 0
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
            await self._tap(phone, {"version": view["version"]})
            await self._all_shown.wait()
        assert view_of(self.latest)["throws"] == view["throws"] + 1
        return self._shown_at - began

    async def _tap(self, phone: Device, body: object) -> None:
        """As a page does, it sends the request again if no answer comes."""
        key = secrets.token_hex(16)
        for tries in count():
            with suppress(TimeoutError):
                async with asyncio.timeout(_RETRY_SECONDS):
                    answer = await phone.ask("POST", f"{self.path}/throws?{LANGUAGE}", body, key)
                # A server without idempotency keys refuses the repeat of a throw that it has.
                assert answer.status == 200 or (tries and answer.status == 409), answer
                self._asked += answer.wire
                self.retries += tries
                return


@asynccontextmanager
async def seated(hall: Hall, port: int, wifi: int | None = None) -> AsyncIterator[list[Table]]:
    """Phones connect through the port `wifi`, if there is one. The laptop's pages never do."""
    tables = [Table(hall, wifi or port, number) for number in hall.seating]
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
