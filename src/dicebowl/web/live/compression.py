"""Gzip for a table's streams, with the work done once for all its phones.

Successive events are nearly alike, and deflate may refer back to what a stream has already
carried. So an event is compressed with the one before it as the dictionary, and that piece serves
every phone that had that one last. No compressor is kept between events.
"""

import struct
import zlib
from itertools import count

_GZIP_HEADER = b"\x1f\x8b\x08\0\0\0\0\0\0\xff"
_LAST_BLOCK = b"\x03\0"
_MAX_PINGS = 500
"""After so many, the event before them is about to leave deflate's window."""
_serials = count()


class SharedEvent:
    __slots__ = ("_pieces", "serial", "text")

    def __init__(self, text: bytes) -> None:
        self.text, self.serial = text, next(_serials)
        self._pieces: dict[tuple[int, int] | None, bytes] = {}

    def deflated(self, last: "SharedEvent | None", pings: int) -> bytes:
        """For a stream that has carried `last`, and then so many pings."""
        key = (last.serial, pings) if last else None
        if key not in self._pieces:
            history = last.text + PING.text * pings if last else b""
            packer = zlib.compressobj(wbits=-zlib.MAX_WBITS, memLevel=6, zdict=history)
            self._pieces[key] = packer.compress(self.text) + packer.flush(zlib.Z_SYNC_FLUSH)
        return self._pieces[key]


PING = SharedEvent(b"event: ping\ndata:\n\n")


class GzipStream:
    """What one phone has been sent."""

    __slots__ = ("_checksum", "_last", "_pings", "_size")

    def __init__(self) -> None:
        self._last: SharedEvent | None = None
        self._pings = self._checksum = self._size = 0

    def piece(self, event: SharedEvent) -> bytes:
        header = b"" if self._size else _GZIP_HEADER
        self._checksum = zlib.crc32(event.text, self._checksum)
        self._size += len(event.text)
        if event is PING:
            self._pings += 1
            return header + event.deflated(None, 0)
        piece = event.deflated(self._last if self._pings < _MAX_PINGS else None, self._pings)
        self._last, self._pings = event, 0
        return header + piece

    def end(self) -> bytes:
        header = b"" if self._size else _GZIP_HEADER
        return header + _LAST_BLOCK + struct.pack("<II", self._checksum, self._size % 2**32)
