"""Running Uvicorn: what it lets a connection do, and how it stops."""

import asyncio
import gc
import signal
import socket
from collections.abc import Callable
from types import FrameType

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from dicebowl.web.app import create_app
from dicebowl.web.app_state import AppState
from dicebowl.web.server.limits import MAX_HEADERS, REQUEST_SECONDS
from dicebowl.web.server.operating_system import BACKLOG

_ACCEPTED_AT_ONCE = 32
_SPARE_FILES = 4 * _ACCEPTED_AT_ONCE
_GRACE_SECONDS = 0.5
_TOO_LARGE = b"HTTP/1.1 413 Content Too Large\r\ncontent-length: 0\r\nconnection: close\r\n\r\n"


def phones_for(files: int) -> int:
    """Each phone holds a stream, and now and then a second connection."""
    return max(files - _SPARE_FILES, 0) * 2 // 3


def run(state: AppState, listener: socket.socket, files: int, ready: Callable[[], None]) -> None:
    """Serve until stopped. Ctrl-C is raised again at the end."""

    class Connection(_Connection):
        most = max(files - _SPARE_FILES, _ACCEPTED_AT_ONCE)

    config = uvicorn.Config(
        create_app(state),
        http=Connection,
        ws="none",
        workers=1,
        backlog=_ACCEPTED_AT_ONCE,
        log_level="error",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=5,
    )
    # Tables wait for each collection. Keep them small, and seldom go through every open stream.
    gc.freeze()
    gc.set_threshold(500, 0, 2000)
    server = _Server(config, state, ready)
    server.run([listener])
    if server.interrupted:
        raise KeyboardInterrupt


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, state: AppState, ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._state, self._ready = state, ready
        self.interrupted = False

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # asyncio has one number for how many may wait and how many it accepts at once.
        for listener in sockets or ():
            listener.listen(BACKLOG)
        self._ready()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.should_exit = True
        self.interrupted |= sig == signal.SIGINT

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._state.hub.close()
        self._state.workers.close()
        asyncio.get_running_loop().call_later(_GRACE_SECONDS, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        """A stalled phone would be waited for in vain."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()


class _Connection(HttpToolsProtocol):
    """Uvicorn would wait for ever for a request, and keep headers of any size."""

    most: int
    _head: int | None = 0
    _late: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # With no file left to open, even those already here would get no pages.
        if len(self.connections) > self.most:
            transport.abort()
        self._expect(True)

    def connection_lost(self, exc: Exception | None) -> None:
        self._expect(False)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._expect(True)
        while data and not self.transport.is_closing():
            room = len(data)
            if self._head is not None:
                room = min(room, MAX_HEADERS - self._head)
                self._head += room
            if not room:
                self.transport.write(_TOO_LARGE)
                self.transport.close()
                return
            super().data_received(data[:room])
            data = data[room:]

    def on_headers_complete(self) -> None:
        self._head = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head = 0
        self._expect(False)
        super().on_message_complete()

    def _expect(self, more: bool) -> None:
        if more and self._late is None:
            self._late = self.loop.call_later(REQUEST_SECONDS, self.transport.abort)
        elif not more and self._late:
            self._late.cancel()
            self._late = None
