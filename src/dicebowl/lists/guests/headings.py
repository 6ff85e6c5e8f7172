"""What a column's heading says it holds."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from dicebowl.spelling import HAN, fold

Role = Literal["name", "first", "last", "table", "group", "reply", "alias", "contact", "other"]

_WHO = (
    "guest|attendee|participant|employee|staff|member|player|person|invitee|student|delegate|"
    "[来來嘉贵貴][宾賓]|[宾賓]客|客人|[员員职職]工|[人成会會职職队隊学學][员員]|同[仁事]|玩家|"
    "[参參][加与與会會赛賽](?:者|人[员員]?)|[报報]名[者人]|[选選]手|[学學]生"
)
# Best first. Matched without spaces, punctuation or a closing number.
_HEADINGS: list[tuple[Role, bool, str]] = [
    (
        "name",
        True,
        f"(?:{_WHO}|您的|你的|真[实實]|中文)?(?:姓名|全名)|(?:{_WHO}|your)?s?fullnames?",
    ),
    ("name", True, f"(?:{_WHO}|your|whatisyour|display|real)s?names?|中文名字?|chinesename"),
    ("name", True, f"names?|(?:{_WHO}|您的|你的)?名字|(?:{_WHO})名[称稱]?|人名|firstandlastname"),
    ("name", True, "namesurname|nameandsurname|lastnamefirstname|lastfirst|nameof.{3,12}"),
    ("first", True, f"(?:{_WHO})?(?:first|given|christian|fore)names?|fname"),
    ("last", True, f"(?:{_WHO})?(?:last|family|sur)names?|lname|姓氏?"),
    ("first", False, "first|名"),
    ("last", False, "last"),
    ("name", True, ".{1,8}姓名|英文名字?|englishname|nickname|(?:微信)?[昵暱][称稱]"),
    ("name", False, f"(?:{_WHO})s?|who|people|contact|名[单單称稱]|(?:{_WHO})名[单單]"),
    ("table", False, "tables?(?:no|nr|num|number|name|id|assignment)?|assignedtable|tbl"),
    ("table", False, "(?:所在|座位|安排)?[餐]?[桌席台枱檯][号號次位别別名]?[码碼]?|第?[几幾]桌"),
    ("group", False, "(?:所[在属屬])?部[门門](?:名[称稱]|[别別])?|(?:department|dept)(?:name)?"),
    ("group", False, "(?:group|team)(?:name)?|[分小群班]?[组組][别別名]?|[团團][队隊]|科室"),
    ("group", False, "division|family|household|class|[单單]位|家庭|班[级級]|[类類][别別]"),
    ("group", False, "(?:company|organi[sz]ation)(?:name)?|公司(?:名[称稱])?"),
    ("other", False, "no|id|number|e?mail|phone|mobile|notes?|title|age|[序编編工][号號]"),
    ("other", False, "[电電][话話]|手[机機][号號]?|[备備][注註]|性[别別]|[职職][务務位称稱]"),
]


class Heading(NamedTuple):
    rank: int  # of two columns with one role, the lower is used
    role: Role
    sure: bool  # it heads names, and is not itself a name or a title
    companion: bool = False  # a partner, a child or a plus-one


def heading(text: str) -> Heading | None:
    """A heading may be in two languages, or carry a hint in brackets.

    >>> [heading(text).role for text in ("姓 名", "桌号 Table", "1. Full name (required)")]
    ['name', 'table', 'name']
    """
    return _heading(text) if len(text) <= 60 else None


@lru_cache(maxsize=1024)
def _heading(text: str) -> Heading | None:
    words = re.sub(r"[(【\[].*?[)】\]]", "", fold(text)) or fold(text)
    numbered = bool(re.search(r"\d", words))
    words = re.sub(r"[\W\d_]", "", words)
    chinese, english = re.sub(f"[^{HAN}]", "", words), re.sub(f"[{HAN}]", "", words)
    for form in (words, chinese, english) if chinese and english else (words,):
        for rank, (role, sure, pattern) in enumerate(_HEADINGS):
            # 姓名2 is a heading, but Guest 2 and Table 2 are not.
            if (sure or not numbered) and re.fullmatch(pattern, form):
                return Heading(rank, role, sure)
    return None
