"""Just enough HTTP. A whole client library would cost more than the server that it measures."""

import asyncio
import json
import re
import secrets
import zlib
from collections.abc import Callable
from typing import Any, NamedTuple

_BROWSER = (
    "Host: party.test\r\nConnection: keep-alive\r\nAccept: */*\r\nX-Dicebowl: 1\r\n"
    "User-Agent: Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0 Mobile\r\n"
    "Accept-Encoding: gzip, deflate\r\nAccept-Language: zh-CN,zh;q=0.9\r\n"
)
_LENGTH = re.compile(rb"\r\ncontent-length: (\d+)", re.IGNORECASE)
_CHUNK = re.compile(rb"([0-9a-f]+)\r\n")
_GZIPPED, _GZIP = b"content-encoding: gzip", 16 + zlib.MAX_WBITS


class Answer(NamedTuple):
    status: int
    body: bytes
    wire: int
    """The bytes of the request and the answer, as sent."""

    def json(self) -> Any:
        assert self.status < 300, self
        return json.loads(self.body)


class Device(NamedTuple):
    """`credentials` is one header line."""

    port: int
    credentials: str

    def request(self, method: str, path: str, body: object = None, key: str = "") -> bytes:
        head = f"{method} {path} HTTP/1.1\r\n{_BROWSER}{self.credentials}\r\n"
        if body is not None and not isinstance(body, bytes):
            head, body = head + "Content-Type: application/json\r\n", json.dumps(body).encode()
        if method != "GET":
            head += f"Idempotency-Key: {key or secrets.token_hex(16)}\r\nX-Dicebowl-Ask: 1\r\n"
        body = body or b""
        return f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body

    async def ask(self, method: str, path: str, body: object = None, key: str = "") -> Answer:
        """On a new connection: a phone's last one has closed by the time its turn comes again."""
        line = Line(self)
        try:
            return await line.ask(method, path, body, key)
        finally:
            line.close()

    async def listen(self, path: str, hear: Callable[[bytes], None]) -> "Stream":
        stream = Stream(hear)
        await asyncio.get_running_loop().create_connection(lambda: stream, "127.0.0.1", self.port)
        stream.transport.write(self.request("GET", path))
        return stream


class Line:
    """A connection that is kept for the next request. If it breaks, `ask` raises `OSError`."""

    def __init__(self, device: Device) -> None:
        self._device, self._reader, self._writer = device, None, None

    async def ask(self, method: str, path: str, body: object = None, key: str = "") -> Answer:
        try:
            if self._reader is None or self._reader.at_eof():
                self.close()
                opened = await asyncio.open_connection("127.0.0.1", self._device.port)
                self._reader, self._writer = opened
            self._writer.write(request := self._device.request(method, path, body, key))
            head = await self._reader.readuntil(b"\r\n\r\n")
            length = int(_LENGTH.search(head)[1])
            content = await self._reader.readexactly(length)
            content = zlib.decompress(content, _GZIP) if _GZIPPED in head else content
            return Answer(int(head[9:12]), content, len(request) + len(head) + length)
        except BaseException as error:
            self.close()
            if isinstance(error, asyncio.IncompleteReadError):
                raise ConnectionResetError from error
            raise

    def close(self) -> None:
        if self._writer:
            self._writer.close()
        self._reader = self._writer = None


class Stream(asyncio.Protocol):
    """Server-sent events. `hear` gets each whole one, from its id on. Pings have none."""

    def __init__(self, hear: Callable[[bytes], None]) -> None:
        self._hear, self._unread, self._rest = hear, b"", b""
        self._decode: Callable[[bytes], bytes] | None = None
        self.wire = 0
        self.heard, self.ended = asyncio.Event(), asyncio.Event()

    def connection_made(self, transport: asyncio.Transport) -> None:
        self.transport = transport

    def data_received(self, data: bytes) -> None:
        self.wire += len(data)
        self._unread += data
        if self._decode is None:
            if b"\r\n\r\n" not in self._unread:
                return
            head, _, self._unread = self._unread.partition(b"\r\n\r\n")
            self._decode = zlib.decompressobj(_GZIP).decompress if _GZIPPED in head else bytes
        while (chunk := _CHUNK.match(self._unread)) and (
            end := chunk.end() + int(chunk[1], 16)
        ) + 2 <= len(self._unread):
            self._rest += self._decode(self._unread[chunk.end() : end])
            self._unread = self._unread[end + 2 :]
        *events, self._rest = self._rest.split(b"\n\n")
        for event in events:
            if event.startswith(b"id: "):
                self.heard.set()
                self._hear(event[4:])

    def connection_lost(self, error: Exception | None) -> None:
        self.ended.set()


def version_of(event: bytes) -> int:
    return int(event[: event.index(b"\n")])


def view_of(event: bytes) -> dict[str, Any]:
    return json.loads(event.partition(b"\ndata: ")[2])
