"""Taking apart what was typed for a name, such as `3. 张三、李四 销售部 5号桌`."""

import re
from typing import NamedTuple

from dicebowl.lists.guests.cell_kinds import NUMBERING, is_group, read_table
from dicebowl.lists.guests.several_names import ADDRESS, split_names
from dicebowl.spelling import HAN

_LOOSE_NUMBERING = re.compile(rf"#?\d{{1,5}}(?:[.、]| |-|(?=[{HAN}]))(?=.)|[-*] |[•·●▪] ?")
_TABLE = r"(?:table ?#?\d{1,4}|第?[\d一二三四五六七八九十]{1,4} ?[号號]?桌)"
TABLE_FIRST = re.compile(rf"(?i)({_TABLE})(?:[ :：,，–-]++|(?<=桌))(.+)", re.DOTALL)
_TABLE_LAST = re.compile(rf"(?i)(?:[ ,，(（–-]{{1,3}}({_TABLE})[)）]?|[,;，] ?(\d{{1,3}}))$")
_PHONE = re.compile(r"[ ,，]{0,2}(?<![\w-])\+?\d[\d -]{7,16}\d$|(?<=[^\x00-\x7f])1\d{10}$")
_ACCEPTS = re.compile(
    r"[ ,，]{1,3}(?:已?[报報]名|(?:[确確][认認定])?[参參]加|收到|出席|我.{1,12})[!！。~]*$"
)


class Entry(NamedTuple):
    names: list[str]
    table: str | None = None
    group: str | None = None


def is_numbered(text: str) -> bool:
    return bool(NUMBERING.match(text) or _LOOSE_NUMBERING.match(text))


def unnumbered(text: str, *, usual: bool) -> str:
    """Unless numbers are `usual` in this list, only a clear one goes: 50 Cent keeps the 50."""
    found = NUMBERING.match(text) or (usual and _LOOSE_NUMBERING.match(text))
    return text[found.end() :].strip() if found and not TABLE_FIRST.match(text) else text


def read_line(text: str, commas: bool | None = None) -> Entry:
    """A whole line of a plain list, which may also give a table, a group or a phone number."""
    if ADDRESS.search(text):
        return Entry(split_names(text))
    table = group = None
    if found := TABLE_FIRST.match(text):
        table, text = found[1], found[2]
    elif found := _TABLE_LAST.search(text, 1):
        table, text = found[1] or found[2], text[: found.start()]
    text = _PHONE.sub("", _ACCEPTS.sub("", text)) or text
    label, *rest = re.split("[:：]", text, maxsplit=1)
    words = [word for word in re.split(r"[ ,，()（）—–-]+", text) if word]
    groups = [word for word in words[:9] if not word.isascii() and is_group(word)]
    if rest and rest[0] and is_group(label):
        group, text = label, rest[0].strip()
    elif len(groups) == 1 and len(words) > 1:
        group, text = groups[0], text.replace(groups[0], "", 1)
        text = re.sub("[(（][)）]", "", text).strip(" ,，—–-")
    # `Smith, John` is one person, but `Ann,Bob` and `Table 1: Ann, Bob` are two.
    return Entry(split_names(text, bool(table or re.search(",[^ ]", text)) or commas), table, group)


def join_name(parts: list[str]) -> str:
    """A given name and a surname, in the order of their language."""
    if len(parts) > 1 and all(re.fullmatch(f"[{HAN}]+", part) for part in parts):
        return "".join(reversed(parts))
    return " ".join(parts)


def is_table_heading(text: str) -> bool:
    return bool(read_table(text) or re.fullmatch("(?i)(?:主桌|(?:top|head|vip) table)[:：]?", text))
