"""From bytes to text."""

import codecs
import re
from contextlib import suppress
from typing import NamedTuple

from dicebowl.errors import Refusal
from dicebowl.spelling import fold, plain, quoted

# The first codec of each is the one that decodes. As in a browser, it is a superset of the others.
_CODECS = {
    "UTF-8": ("utf-8", "utf-8-sig"),
    "UTF-16": ("utf-16", "utf-16-le", "utf-16-be"),
    "GBK": ("gb18030", "gbk", "gb2312"),
    "Big5": ("big5hkscs", "big5", "cp950"),
    "Windows-1252": ("cp1252", "iso8859-1"),
    "Mac-Roman": ("mac-roman",),
}
ENCODINGS = tuple(_CODECS)
_NAMES = {codec: name for name, family in _CODECS.items() for codec in family}
_DETECTED = (*_CODECS["UTF-8"], *_CODECS["UTF-16"], "utf-32", "gb18030", "big5hkscs", "cp1252")
_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes, name: str, encoding: str | None = None) -> Decoded:
    """The text of a file, with `\\n` for line ends. `encoding` is one of `ENCODINGS`, if known."""
    codec = _codec_named(encoding) if encoding else None
    if not codec or data.startswith(_BYTE_ORDER_MARKS):
        codec = _detect(data)
    if not codec:
        raise Refusal("{file} is not a text file. Save it as UTF-8.", file=plain(name))
    encoding = _NAMES.get(codec, codec.upper())
    try:
        text = data.decode(codec).lstrip("\ufeff").rstrip("\0\x1a")
    except UnicodeDecodeError as error:
        text = error.object[: error.start].decode(codec, "replace") + "\0"
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        raise Refusal(
            "Line {line} of {file} is not valid {encoding}. Retype that line, or save the file as "
            "UTF-8.",
            line=text.count("\n", 0, text.index("\0")) + 1,
            file=plain(name),
            encoding=encoding,
        )
    return Decoded(text, encoding)


def _detect(data: bytes) -> str | None:
    # Most files are UTF-8, and importing chardet takes longer than a short command does.
    with suppress(UnicodeDecodeError):
        if data.decode().rstrip("\0").count("\0") < 2:
            return "utf-8"
    import chardet

    # A rule file is nearly all ASCII, which would outvote its few Chinese words.
    sample = re.sub(rb"(?<=[\t-~])[\t-~]+", b"", data) if b"\0" not in data else data
    return chardet.detect(sample, include_encodings=_DETECTED, compat_names=False)["encoding"]


def _codec_named(encoding: str) -> str:
    with suppress(LookupError, ValueError):
        codec = codecs.lookup(fold(encoding)).name
        return codec if codec.startswith("utf-16") else _CODECS[_NAMES[codec]][0]
    raise Refusal(
        "“{encoding}” is not one of these encodings: {known}.",
        encoding=quoted(encoding),
        known=", ".join(ENCODINGS),
    )
