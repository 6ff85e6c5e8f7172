"""Phones finding a restarted server again. This follows `follow` in web/static/live.js."""

import asyncio
import random
import time
from contextlib import suppress

from benchmarks.load.room import Table
from benchmarks.load.wire import Line

LAG, SILENCE, POLL, POLL_PATIENCE, MAX_PAUSE, RETRY_STREAM = 4, 40, 1, 10, 10, 30


class Phone:
    """It polls while it has no stream, and gives up on a stream that trails its polls."""

    def __init__(self, table: Table, guest: int) -> None:
        self._table, self._guest = table, guest
        self._line, self._failures = Line(table.phones[guest]), 0
        self._deadline = self._poll_after = 0.0
        self._poll: asyncio.Task[None] | None = None

    async def come_back(self, wait: float) -> None:
        """Return once it has a stream that speaks. It first tries for one after `wait` seconds."""
        stream_after = time.monotonic() + wait
        opening: asyncio.Task[bool] | None = None
        while True:
            now = time.monotonic()
            if opening and opening.done() and not opening.result():
                opening, stream_after = None, now + random.uniform(1, 5)
            elif opening and opening.done():
                self._line.close()
                return
            elif opening and now > self._deadline:
                opening.cancel()
                opening, stream_after = None, now + RETRY_STREAM
            if not opening and not self._failures and now >= stream_after:
                opening, self._deadline = asyncio.create_task(self._open()), now + SILENCE
            elif now >= self._poll_after and (not self._poll or self._poll.done()):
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
        asked = time.monotonic()
        try:
            async with asyncio.timeout(POLL_PATIENCE):
                answer = await self._line.ask("GET", f"{self._table.events(self._guest)}&once=1")
            assert answer.status == 200, answer
            self._failures, self._deadline = 0, min(self._deadline, time.monotonic() + LAG)
        except OSError:
            self._failures += 1
        now = time.monotonic()
        self._poll_after = now + min(2 * (now - asked), MAX_PAUSE)
