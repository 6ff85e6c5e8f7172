"""Taking apart what was typed for a name, such as `3. 张三、李四 销售部 5号桌`."""

import re
from typing import NamedTuple

from dicebowl.lists.grid import HAN
from dicebowl.lists.guests.cell_kinds import NUMBERING, is_chinese_name, is_group, read_table

_LOOSE_NUMBERING = re.compile(rf"#?\d{{1,5}}(?:[.、]| |-|(?=[{HAN}]))(?=.)|[-*] |[•·●▪] ?")
_TABLE = r"(?:table ?#?\d{1,4}|第?[\d一二三四五六七八九十]{1,4} ?[号號]?桌)"
TABLE_FIRST = re.compile(rf"(?i)({_TABLE})(?:[ :：,，–-]++|(?<=桌))(.+)", re.DOTALL)
_TABLE_LAST = re.compile(rf"(?i)(?:[ ,，(（–-]{{1,3}}({_TABLE})[)）]?|[,;，] ?(\d{{1,3}}))$")
_PHONE = re.compile(r"[ ,，]{0,2}(?<![\w-])\+?\d[\d -]{7,16}\d$|(?<=[^\x00-\x7f])1\d{10}$")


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


def read_line(text: str) -> Entry:
    """A whole line of a plain list, which may also give a table, a group or a phone number."""
    table = group = None
    if found := TABLE_FIRST.match(text):
        table, text = found[1], found[2]
    elif found := _TABLE_LAST.search(text, 1):
        table, text = found[1] or found[2], text[: found.start()]
    text = _PHONE.sub("", text) or text
    label, *rest = re.split("[:：]", text, maxsplit=1)
    words = [word for word in re.split(r"[ ,，()（）—–-]+", text) if word]
    groups = [word for word in words[:9] if not word.isascii() and is_group(word)]
    if rest and rest[0] and is_group(label):
        group, text = label, rest[0].strip()
    elif len(groups) == 1 and len(words) > 1:
        group, text = groups[0], text.replace(groups[0], "", 1)
        text = re.sub("[(（][)）]", "", text).strip(" ,，—–-")
    # One comma is a surname's, as in Smith, John. More make a list.
    commas = len(re.findall(r",(?! ?(?:Jr|Sr|II|Ph\.?D|MD))", text))
    several = commas > (0 if table or re.search(",[^ ]", text) else 1) and ";" not in text
    names = re.split("," if several else ";", text)
    if not re.fullmatch(r"(?:[^\W_]|[ ,;.'’-])++", text):
        names = [text]
    return Entry([name for each in names for name in split_names(each)], table, group)


def split_names(text: str) -> list[str]:
    """The names in a cell: nearly always one."""
    names = []
    # A 、 within brackets belongs to a remark.
    for part in [text] if re.search("[(（].{0,30}、", text) else re.split("[、；]", text):
        words = [word for word in re.split(r"[\s,，/;]+", part) if word]
        if len(words) > 1 and sum(map(is_chinese_name, words)) >= max(2, len(words) * 0.7):
            names += words
        elif words:
            # Two-character names are padded to line up with longer ones: 张 三.
            padded = re.fullmatch(f"[{HAN}](?: [{HAN}]){{1,3}}", part := part.strip())
            names.append(part.replace(" ", "") if padded else part.rstrip(",，;。"))
    return names


def join_name(parts: list[str]) -> str:
    """A given name and a surname, in the order of their language."""
    if len(parts) > 1 and all(re.fullmatch(f"[{HAN}]+", part) for part in parts):
        return "".join(reversed(parts))
    return " ".join(parts)


def is_table_heading(text: str) -> bool:
    return bool(read_table(text) or re.fullmatch("(?i)(?:主桌|(?:top|head|vip) table)[:：]?", text))
