"""Splitting a cell that holds several people."""

import re

from dicebowl.lists.guests.cell_kinds import is_chinese_name, is_person
from dicebowl.spelling import HAN

ADDRESS = re.compile(r"<[^<>@\s]{1,64}@[^<>\s]{1,200}>")
_RELATION = (
    r"wife|husband|partner|spouse|son|daughter|child|kid|friend|guest|plus[- ]one|"
    r"家[属屬人]|眷[属屬]|配偶|妻子?|丈夫|老[婆公]|太太|先生|[爱愛]人|[儿兒]子|女[儿兒]|小孩|孩子|"
    r"[父母][亲親]|朋友"
)
_LABEL = re.compile(
    rf"(?i)(?<![^\s,，、;；])(?:{_RELATION})(?:[:：] ?| (?=[{HAN}]))|"
    rf" ?[(（](?:{_RELATION}|(?:aged? )?\d\d? ?(?:[岁歲]|yrs?|years?(?: old)?)?)[)）]"
)
_BRINGS = re.compile(
    rf"(?i) ?[(（](?:\+ ?|with |[带帶携攜]?(?:{_RELATION})[:： ] ?)([^()（）]+)[)）]$"
)
_UNNAMED = re.compile(rf"(?i)(?:(?:a|his|her|my|\d+|one|two) )?(?:{_RELATION}|family|co)(?:s|ren)?")
_HEAD_COUNT = re.compile(
    rf"(?i)[ ,，]*[(（]?(?:[+＋] ?\d|(?:共|[带帶携攜](?:{_RELATION})?)? ?[\d两兩][人位名]|"
    rf"\d大\d小|[带帶携攜](?:{_RELATION})|(?<![a-z])[x×*] ?\d)[)）]?$"
)
_AND = re.compile(r"(?i),? (?:and|plus|with) | ?[&＆] ?| \+ ?")
_CHINESE_AND = re.compile(rf"(?<=[{HAN}]{{2}}) ?[和与與及跟带帶携攜+＋&＆] ?(?=[{HAN}]{{2}})")
_COMMA = re.compile(r",(?! ?(?:Jr|Sr|II|Ph\.?D|MD|Esq|[MO]BE)) ?")


def split_names(text: str, commas: bool | None = None) -> list[str]:
    """`commas` says whether one comma separates two people, if the rest of the list shows that.

    >>> split_names("Ann & Bob Lee"), split_names("Lee, Ann"), split_names("张三和李四")
    (['Ann Lee', 'Bob Lee'], ['Lee, Ann'], ['张三', '李四'])
    """
    if ADDRESS.search(text):
        text = ADDRESS.sub(";", re.sub(r"(?i)^(?:to|b?cc|收件[人者]|抄送|副本)[:：]", "", text))
        return [name for part in re.split("[;；]", text) if (name := part.strip(" \n,，\"'"))]
    if (brings := _BRINGS.search(text[:200])) and all(map(is_person, split_names(brings[1], True))):
        return [*split_names(text[: brings.start()]), *split_names(brings[1], True)]
    # A 、 within brackets belongs to a remark.
    parts = [text] if re.search("[(（][^)）]{0,30}、", text) else re.split("[、；]", text)
    return [name for part in parts for name in _chinese(part) or _western(part, commas)]


def without_head_count(text: str) -> str:
    """
    >>> [without_head_count(text) for text in ("张三+1", "李四（带家属2人）", "Ann x2", "Max 2")]
    ['张三', '李四', 'Ann', 'Max 2']
    """
    found = _HEAD_COUNT.search(text, 2) if len(text) < 100 else None
    return text[: found.start()] if found and text[found.start() - 1].isalpha() else text


def without_relations(text: str) -> str:
    """`妻子：李四` and `Pip (age 6)` as bare names."""
    return _LABEL.sub("", text)


def commas_separate(heading: str, cells: list[str]) -> bool | None:
    """False for a column of `Smith, John`, and True for one whose heading asks for several."""
    if re.search(r"(?i)children|kids|\b(?:names of|who|guests|people|members)\b", heading):
        return True
    pairs = [parts for cell in cells[:200] if len(parts := _COMMA.split(cell)) == 2]
    if len(pairs) * 2 > len(cells[:200]) and any(" " not in first for first, _ in pairs):
        return False
    return None


def _chinese(text: str) -> list[str]:
    joined = _CHINESE_AND.split(text.strip())
    if joined[1:] and all(map(is_chinese_name, joined)):
        return joined
    words = [word for word in re.split(r"[\s,，/／;]+", text) if word]
    if words[1:] and sum(map(is_chinese_name, words)) >= max(2, len(words) * 0.7):
        return words
    # Two-character names are padded to line up with longer ones: 张 三.
    return ["".join(words)] if re.fullmatch(f"[{HAN}](?: [{HAN}]){{1,3}}", text.strip()) else []


def _western(text: str, commas: bool | None) -> list[str]:
    text = text.strip().rstrip(",，;。")
    if not re.fullmatch(r"(?:[^\W_]|[\s,，;.'’&＆+/-])++", text):
        return [text] if text else []
    if ";" in text:
        return [name for part in text.split(";") for name in _western(part, commas)]
    lines = [line.strip(" ,") for line in re.split("[\n/，]", text)]
    if lines[1:] and all(map(is_person, lines)):
        whole = commas or "，" in text or lines[2:] or all(" " in line for line in lines)
        return lines if whole else [text]
    joined = _AND.split(text)
    if commas is False and joined[1:] and "," in joined[0] and "," not in joined[-1]:
        return [joined[0], *(f"{joined[0].split(',')[0]}, {given}" for given in joined[1:])]
    parts = joined if commas is False else [p for each in joined for p in _COMMA.split(each)]
    if not all(re.match(r"[^\W\d]", part) and not _UNNAMED.fullmatch(part) for part in parts):
        return [text]
    if not joined[1:] and not parts[2:] and not (commas or all(" " in part for part in parts)):
        return [text]
    *others, last = parts
    if joined[1:] and " " in last and not any(" " in part for part in others):
        return [*(f"{given} {_surname(last)}" for given in others), last]
    return parts


def _surname(name: str) -> str:
    found = re.search(r"(?i) ((?:(?:van|von|de[rln]?|la|di|da|le) )*\S+(?: [JS]r\.?)?)$", name)
    return found[1] if found else name
