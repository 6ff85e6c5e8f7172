"""From bytes to text.

A short text can be valid in several encodings: 郑伟 in GBK is also Big5, Windows-1252 and even
UTF-8. So each reading is scored by how surprising its characters are, roughly in bits.
"""

import codecs
import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from dicebowl.errors import Refusal
from dicebowl.files.characters import EVERYDAY, SURNAMES
from dicebowl.spelling import fold, plain, quoted

# Each name stands for its supersets too, as it does in a browser.
_CODECS = {
    "UTF-8": ("utf-8",),
    "UTF-16": ("utf-16-le", "utf-16-be"),
    "GBK": ("gb18030",),
    "Big5": ("cp950", "big5hkscs"),
    "Windows-1252": ("cp1252",),
    "Mac-Roman": ("mac-roman",),
}
ENCODINGS = tuple(_CODECS)
_ALIASES = {"gb2312": "GBK", "iso8859-1": "Windows-1252", "utf-8-sig": "UTF-8"}
_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32", "utf-32"),
    (codecs.BOM_UTF32_BE, "UTF-32", "utf-32"),
    (codecs.BOM_UTF8, "UTF-8", "utf-8"),
    (codecs.BOM_UTF16_LE, "UTF-16", "utf-16"),
    (codecs.BOM_UTF16_BE, "UTF-16", "utf-16"),
)
_RARITY = {"big5hkscs": 6, "mac-roman": 8, "utf-16-be": 1}
_CLOSE = 6  # a reading within this many bits of the best is worth a mention
_SAMPLE = 4000
_DAMAGE = "\udcff"
codecs.register_error("dicebowl-damage", lambda error: (_DAMAGE, error.end))


class Decoded(NamedTuple):
    text: str
    encoding: str
    rival: str | None = None  # another encoding that is nearly as likely


class _Reading(NamedTuple):
    surprise: float
    encoding: str
    codec: str


def decode(data: bytes, name: str, encoding: str | None = None) -> Decoded:
    """The text of a file, with `\\n` for line ends. `encoding` is one of `ENCODINGS`, if known."""
    allowed = [_known(encoding)] if encoding else []
    readings = _readings(data, allowed)
    _, chosen, codec = best = readings[0]
    try:
        text = data.decode(codec)
    except UnicodeDecodeError as error:
        if not allowed and _is_binary(data.decode(codec, "replace")):
            raise _not_text(name) from None
        raise _damaged(data[: error.start].decode(codec, "replace"), name, chosen) from None
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if (best.surprise or "\0" in text) and _is_binary(text):
        raise _not_text(name)
    if "\0" in text:
        raise _damaged(text.partition("\0")[0], name, chosen)
    close = (r for r in readings if r.encoding != chosen and r.surprise < best.surprise + _CLOSE)
    rival = next((reading.encoding for reading in close), None)
    return Decoded(text.replace("\r\n", "\n").replace("\r", "\n"), chosen, rival)


def _damaged(before: str, name: str, encoding: str) -> Refusal:
    return Refusal(
        "Line {line} of {file} is not valid {encoding}. Retype that line, or save the file as "
        "UTF-8.",
        line=len((before + ".").splitlines()),
        file=plain(name),
        encoding=encoding,
    )


def _not_text(name: str) -> Refusal:
    return Refusal("{file} is not a text file. Save it as UTF-8.", file=plain(name))


def _is_binary(text: str) -> bool:
    sample = text[:_SAMPLE]
    odd = sum(unicodedata.category(c) in ("Cc", "Co", "Cn") and not c.isspace() for c in sample)
    return odd > 1 + len(sample) / 50


def _known(encoding: str) -> str:
    with suppress(LookupError, ValueError):
        codec = codecs.lookup(fold(encoding)).name
        for name, members in _CODECS.items():
            if codec in (name.lower(), *members) or _ALIASES.get(codec) == name:
                return name
    raise Refusal(
        "“{encoding}” is not one of these encodings: {known}.",
        encoding=quoted(encoding),
        known=", ".join(ENCODINGS),
    )


def _readings(data: bytes, allowed: list[str]) -> list[_Reading]:
    """The likeliest first. One that is certain has no surprise."""
    for mark, encoding, codec in _MARKS:
        if data.startswith(mark):
            return [_Reading(0, encoding, codec)]
    if allowed == ["UTF-16"] or (not allowed and _is_wide(data)):
        allowed, sample = ["UTF-16"], data[:_SAMPLE]
    elif not allowed and _is_plainly_utf8(data):
        return [_Reading(0, "UTF-8", "utf-8")]
    else:
        # Only stretches near a high byte tell encodings apart. None begins within a character.
        stretches = re.finditer(rb"[A-Za-z]{0,2}[\x80-\xff][0-9@-\xff]*", data)
        sample = b" ".join(m[0] for _, m in zip(range(_SAMPLE), stretches, strict=False))[:_SAMPLE]
    return sorted(
        _Reading(_surprise(sample.decode(codec, "dicebowl-damage"), codec), encoding, codec)
        for encoding in allowed or [name for name in ENCODINGS if name != "UTF-16"]
        for codec in _CODECS[encoding]
    )


def _is_wide(data: bytes) -> bool:
    """UTF-16 has a zero byte beside every line end. Other text has at most a stray one."""
    if data.count(b"\n") > 2 * data.count(b"\0") + 1:
        return False
    return b"\0" in data.rstrip(b"\0") or data.endswith(b"\n\0")


def _is_plainly_utf8(data: bytes) -> bool:
    """Chinese that is UTF-8 by chance comes out as words that mix alphabets, such as лΰ."""
    try:
        text = data.decode()
    except UnicodeDecodeError:
        return False
    if re.search("[^\0-\u07ff]|[A-Za-z][\xc0-\u036f]|[\xc0-\u024f][A-Za-z]", text):
        return True
    for word in re.findall("[\xc0-\u07ff]{2,}", text[:_SAMPLE]):
        alphabets = {unicodedata.name(c, "LATIN").split()[0] for c in word}
        if len(alphabets) > 1 or "LATIN" in alphabets or not word[0].isalpha():
            return False
    return True


def _surprise(text: str, codec: str) -> float:
    bits = 1.0 + _RARITY.get(codec, 0)
    for before, c in zip(" " + text, text, strict=False):
        bits += _alone(c, codec)
        if (
            (c < "\u0250") != (before < "\u0250") and c.isalpha() and before.isalpha()
        ):  # two scripts
            bits += 7
        elif c in SURNAMES and not _is_chinese(before):
            bits -= 2
        elif c.isascii() and before.isascii():
            continue
        elif before.islower() and c.isupper():
            bits += 7
        elif not (c.isascii() or before.isascii() or _is_chinese(c) or codec.startswith("utf")):
            bits += 0 if _is_chinese(before) else 4  # accents seldom come in pairs
    return bits


def _is_chinese(c: str) -> bool:
    return "\u3400" <= c <= "\u9fff"


@lru_cache(maxsize=8192)
def _alone(c: str, codec: str) -> float:
    if c.isascii():
        return 3 if c.isalnum() or c.isspace() else 6 if c.isprintable() else 30
    if _is_chinese(c):
        # GB 2312 and Big5 each list their common characters first.
        simplified, traditional = c.encode("gb2312", "ignore"), c.encode("big5", "ignore")
        common = b"\xb0" <= simplified < b"\xd8", b"\xa4" <= traditional < b"\xc6\x7f"
        if c in EVERYDAY:
            return 9 if simplified or codec != "gb18030" else 11
        if all(common):
            return 13
        if common[0] if codec == "gb18030" else common[1]:
            return 14 if codec == "gb18030" else 16
        return 17 if simplified or any(common) else 21
    if c in "，、。：；！？（）“”‘’–—…·€£\xa0\u3000" or "０" <= c <= "９":
        return 9
    if c.lower() in "áàâäãåçéèêëíîïñóôöõøúüßæ":
        return 7 if c.islower() else 10
    if c == _DAMAGE or unicodedata.category(c).startswith("C"):
        return 36
    return 13 if c.isalpha() and c < "\u0250" else 19
