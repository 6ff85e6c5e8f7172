"""Running Uvicorn: what it lets a connection do, and how it stops."""

import asyncio
import gc
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from types import FrameType

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from dicebowl.web.app import create_app
from dicebowl.web.app_state import AppState
from dicebowl.web.middleware import RequestMiddleware
from dicebowl.web.server.event_loop import LOOP
from dicebowl.web.server.limits import MAX_HEADERS, REQUEST_SECONDS
from dicebowl.web.server.listen_addresses import ListenAddresses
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
        addresses = state.addresses

    config = uvicorn.Config(
        RequestMiddleware(create_app(state), state),
        http=Connection,
        loop=LOOP,
        ws="none",
        workers=1,
        backlog=_ACCEPTED_AT_ONCE,
        log_config=None,
        log_level="error",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=5,
    )
    # Play stops during each garbage collection, so keep collections small, and make full ones
    # rare: they visit every open stream, and every throw of a party that is being loaded.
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
        asyncio.get_running_loop().call_later(_GRACE_SECONDS, self._abort_connections)
        await super().shutdown(sockets)

    def _abort_connections(self) -> None:
        """Otherwise a stalled phone would hold up the shutdown."""
        for transport in list(_Connection.transports):
            transport.abort()


class _Connection(HttpToolsProtocol):
    """Limits the number of connections, a request's time, and the size of its headers.

    Uvicorn has no settings for these. This base class is not public, so its version is bounded.
    """

    transports: set[asyncio.Transport] = set()
    most: int
    addresses: ListenAddresses
    _header_bytes: int | None = 0
    """Bytes of headers so far, or None while a body is arriving."""
    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._transport = transport
        self.transports.add(transport)
        # On Windows and macOS, asyncio leaves Nagle's delay on. The phone may be gone already.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if self.client and self.server and self.client[0] != self.server[0]:
            self.addresses.reached = True
        # With no file descriptor left, even phones that are connected would get no pages.
        if len(self.transports) > self.most:
            transport.abort()
        self._start_deadline()

    def connection_lost(self, exc: Exception | None) -> None:
        self.transports.discard(self._transport)
        self._cancel_deadline()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._start_deadline()
        while data and not self._transport.is_closing():
            room = len(data)
            if self._header_bytes is not None:
                room = min(room, MAX_HEADERS - self._header_bytes)
                self._header_bytes += room
            if not room:
                self._transport.write(_TOO_LARGE)
                self._transport.close()
                return
            super().data_received(data[:room])
            data = data[room:]

    def on_headers_complete(self) -> None:
        self._header_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._header_bytes = 0
        self._cancel_deadline()
        super().on_message_complete()

    def _start_deadline(self) -> None:
        if self._deadline is None:
            loop = asyncio.get_running_loop()
            self._deadline = loop.call_later(REQUEST_SECONDS, self._transport.abort)

    def _cancel_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None
