"""A proxy on loopback that behaves like a hotel's Wi-Fi: narrow, slow, and now and then silent."""

import asyncio
import random
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

BYTES_A_SECOND = 2_000_000 / 8
"""For all connections, in both directions together."""
DELAY = 0.15
"""Each way."""
_PACKET, _PACKET_HEADERS = 1460, 40


class Link:
    def __init__(self, port: int) -> None:
        self._port, self._free_at = port, 0.0
        self.connections: set[asyncio.Task] = set()

    async def stall(self) -> None:
        chance = random.Random(1)
        while True:
            await asyncio.sleep(chance.uniform(15, 25))
            self._free_at = max(self._free_at, time.monotonic()) + chance.uniform(3, 6)

    async def connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.connections.add(asyncio.current_task())
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(self._carry(reader, to_server), self._carry(from_server, writer))

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """One packet of each connection waits for the link at a time, as TCP shares it out."""
        loop = asyncio.get_running_loop()
        with suppress(ConnectionError):
            while packet := await reader.read(_PACKET):
                start = max(self._free_at, time.monotonic())
                self._free_at = start + (len(packet) + _PACKET_HEADERS) / BYTES_A_SECOND
                await asyncio.sleep(self._free_at - time.monotonic())
                loop.call_later(DELAY, _deliver, writer, packet)
        loop.call_later(DELAY * 1.1, writer.close)


def _deliver(writer: asyncio.StreamWriter, packet: bytes) -> None:
    if not writer.is_closing():
        writer.write(packet)


@asynccontextmanager
async def bad_wifi(port: int) -> AsyncIterator[int]:
    """Gives the port to use in place of `port`."""
    link = Link(port)
    proxy = await asyncio.start_server(link.connect, "127.0.0.1", 0)
    stalling = asyncio.create_task(link.stall())
    try:
        yield proxy.sockets[0].getsockname()[1]
    finally:
        proxy.close()
        for task in (stalling, *link.connections):
            task.cancel()
