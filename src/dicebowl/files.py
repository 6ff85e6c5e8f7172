"""Reading a user's file, whatever saved it."""

import codecs
import errno
from pathlib import Path
from typing import NamedTuple

from dicebowl.errors import Refusal
from dicebowl.spelling import plain

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class Decoded(NamedTuple):
    text: str
    encoding: str


def check_size(size: int, limit: int, name: str) -> None:
    if size > limit:
        shown = f"{limit >> 20} MiB" if limit >> 20 else f"{limit >> 10} KiB"
        raise Refusal("{file} is larger than the limit of {limit}.", file=plain(name), limit=shown)


def read_bytes(path: Path, limit: int) -> bytes:
    file = plain(str(path))
    try:
        with path.open("rb") as stream:
            data = stream.read(limit + 1)
    except (OSError, ValueError) as error:
        if getattr(error, "errno", None) not in (errno.EACCES, errno.EISDIR, errno.EIO):
            raise Refusal("There is no file {file}.", file=file) from error
        if path.is_dir():
            raise Refusal("{file} is a folder, not a file.", file=file) from error
        raise Refusal(
            "{file} cannot be read. Check its permissions, and close any program that has it open.",
            file=file,
        ) from error
    check_size(len(data), limit, file)
    return data


def decode(data: bytes, name: str) -> Decoded:
    """The text of a file, with `\\n` for line ends."""
    for encodings in (_marked(data), ("utf-8",), ("gb18030", "cp950", "cp1252")):
        readings = [text for encoding in encodings if (text := _reading(data, encoding))]
        if readings:
            return readings[0] if len(readings) == 1 else max(readings, key=_likelihood)
    raise Refusal("{file} is not a text file. Save it as UTF-8.", file=plain(name))


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit), str(path)).text


def _marked(data: bytes) -> list[str]:
    """The encoding that a byte order mark, or the zero bytes of UTF-16, give away."""
    if marked := [encoding for mark, encoding in _MARKS if data.startswith(mark)]:
        return marked[:1]
    if b"\0" in data:
        return ["utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"]
    return []


def _reading(data: bytes, encoding: str) -> Decoded | None:
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        return None
    if "\0" in text:
        return None
    return Decoded(text.replace("\r\n", "\n").replace("\r", "\n"), encoding)


def _likelihood(reading: Decoded) -> float:
    """The share of characters that are everyday ones. GBK and Big5 each list theirs first."""
    wide = [c for c in reading.text[:100_000] if not c.isascii()]
    if reading.encoding == "cp1252":
        return 0.5
    first, last = (
        (b"\xb0\xa1", b"\xd7\xf9") if reading.encoding == "gb18030" else (b"\xa4@", b"\xc6~")
    )
    narrow = "gb2312" if reading.encoding == "gb18030" else "big5"
    return sum(first <= c.encode(narrow, "ignore") <= last or c in "，、。" for c in wide) / max(
        len(wide), 1
    )
