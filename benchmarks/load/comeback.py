"""Phones finding a restarted server again. This follows `follow` in web/static/live.js."""

import asyncio
import random
import time
from contextlib import suppress

from benchmarks.load.room import Table
from benchmarks.load.wire import Line

TICK, OPENING, POLL_PATIENCE, MAX_POLL_PAUSE = 1, 60, 10, 5


class Phone:
    """It tries for a stream every second or two, and also polls once it has long had none."""

    def __init__(self, table: Table, guest: int) -> None:
        self._table, self._guest = table, guest
        self._line = Line(table.phones[guest])

    async def come_back(self, wait: float) -> None:
        """Return once it has a stream that speaks. It first tries for one after `wait` seconds."""
        polling = asyncio.create_task(self._poll())
        await asyncio.sleep(wait)
        while not await self._open():
            await asyncio.sleep(random.choice((1, 2)) * TICK)
        polling.cancel()
        self._line.close()

    async def _open(self) -> bool:
        with suppress(OSError):
            async with asyncio.timeout(OPENING):
                stream = await self._table.listen(self._guest)
                try:
                    return await stream.heard.wait()
                except asyncio.CancelledError:
                    stream.transport.abort()
                    raise
        return False

    async def _poll(self) -> None:
        await asyncio.sleep(OPENING)
        while True:
            asked = time.monotonic()
            with suppress(OSError):
                async with asyncio.timeout(POLL_PATIENCE):
                    await self._line.ask("GET", f"{self._table.events(self._guest)}&once=1")
            await asyncio.sleep(max(TICK, min(2 * (time.monotonic() - asked), MAX_POLL_PAUSE)))
