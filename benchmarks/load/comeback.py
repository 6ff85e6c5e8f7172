"""Phones finding a restarted server again. This follows `follow` in web/static/live.js."""

import asyncio
import random
import time
from contextlib import suppress

from benchmarks.load.room import Table
from benchmarks.load.wire import Line, Stream

FIRST_EVENT, POLL, POLL_PATIENCE, RETRY_STREAM = 4, 1, 10, 30


class Phone:
    """It polls while it has no stream, and gives up on a stream that is slow to speak."""

    def __init__(self, table: Table, guest: int) -> None:
        self._table, self._guest = table, guest
        self._line, self._failures = Line(table.phones[guest]), 0
        self._poll: asyncio.Task[None] | None = None

    async def come_back(self, wait: float) -> None:
        """Return once it has a stream that speaks. It first tries for one after `wait` seconds."""
        stream_after, deadline = time.monotonic() + wait, 0.0
        opening: asyncio.Task[Stream] | None = None
        while True:
            now = time.monotonic()
            if opening and opening.done() and not opening.result():
                opening, stream_after = None, now + random.uniform(1, 5)
            elif opening and opening.done():
                self._line.close()
                return
            elif opening and now > deadline:
                opening.cancel()
                opening, stream_after = None, now + RETRY_STREAM
            if not opening and not self._failures and now >= stream_after:
                opening, deadline = asyncio.create_task(self._open()), now + FIRST_EVENT
            elif not self._poll or self._poll.done():
                self._poll = asyncio.create_task(self._refresh())
            tick = POLL * (1 + min(self._failures, 3) * random.random())
            await (asyncio.wait([opening], timeout=tick) if opening else asyncio.sleep(tick))

    async def _open(self) -> bool:
        with suppress(OSError):
            stream = await self._table.listen(self._guest)
            try:
                return await stream.heard.wait()
            except asyncio.CancelledError:
                stream.transport.abort()
                raise
        return False

    async def _refresh(self) -> None:
        try:
            async with asyncio.timeout(POLL_PATIENCE):
                answer = await self._line.ask("GET", f"{self._table.events(self._guest)}&once=1")
            self._failures = 0 if answer.status == 200 else self._failures + 1
        except OSError:
            self._failures += 1
