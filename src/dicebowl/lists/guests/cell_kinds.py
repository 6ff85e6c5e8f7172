"""Telling what a cell holds: a name, a table, a group, a number or a remark."""

import re
from collections.abc import Callable

from dicebowl.spelling import HAN, NUMERALS, chinese_number, fold

MAX_TABLE = 9999
# Common surnames in both scripts. Model-written.
SURNAMES = frozenset(
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏"
    "吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫雷龙黎史陶贺毛段郝顾龚邵万覃"
    "武钱戴严欧莫孔向常汤康易乔赖文施洪庄萧游詹颜柯翁简温纪连傅倪蓝阮涂卓古章鲁葛伍俞聂柳殷童尤甘"
    "梅关骆凌阎岳樊兰齐邢路耿焦管祝包宁符盛裴苗司诸佘邝岑麦饶辜巫池張劉陳楊黃趙吳孫馬羅鄭謝許韓鄧"
    "馮蔣餘於葉蘇呂盧鍾譚陸範韋賈鄒閆龍賀顧龔萬錢嚴歐湯喬賴莊蕭遊顏簡溫紀連藍塗魯聶關駱閻嶽蘭齊寧"
    "諸鄺麥饒郁"
)
NUMBERING = re.compile(
    r"(?:[(（#]?\d{1,5} ?(?:[.．、)）:：,，。]|[-–] )(?!\d+$)|[①-⒛㉑-㉟㊱-㊿]|\d\ufe0f?\u20e3"
    r"|[一二三四五六七八九十]{1,3}、) ?"
)

_WORDS = "one two three four five six seven eight nine ten eleven twelve"
_NUMBER = rf"\d{{1,4}}(?:[.,]0+)?|[{NUMERALS}]{{1,6}}|{_WORDS.replace(' ', '|')}"
_TABLE = re.compile(
    rf"'?(?P<before>(?:table|tbl\.?|桌[号號次]?):?)?(?:no\.?|#|t-?|第)?(?P<number>{_NUMBER})"
    r"[号號.]?(?P<after>[号號]?[桌台枱檯席]|(?:st|nd|rd|th)table)?(?:\(.{1,12}\))?:?"
)
_GROUP = re.compile(
    r".+(?:部|部[门門]|[组組处處科室课課队隊厂廠班]|中心|公司|[车車][间間])|"
    r"(?:.+ )?(?:dept\.?|department|team|group|office|family)|(?:team|group|dept\.?) .+|"
    r"[销銷]售|[财財][务務]|技[术術]|研[发發]|市[场場]|行政|人事|[运運][营營]|[业業][务務]|"
    r"sales|marketing|finance|engineering|hr|it|legal|admin|operations|ops|support|accounts|r&d|"
    r"adults?|child(?:ren)?|kids"
)
_REMARK = re.compile(
    r"#(?: |接)|//|```|[-=_*~—─+|: ]{3,}$|"
    r"(?:[合总總小共][计計]|[总總]?人[数數]|共有?\d+|以上|[制製填]表|[审審]核|第\d+[页頁])|"
    r"(?:例如?|示例|格式|[备備]?[注註]|[说說]明)[: ]|"
    r"(?:[时時][间間]|地[点點]|日期|[单單]位|部[门門]):|"
    r"(?:grand |sub-?)?totals?(?: guests| people| count)?(?:$|:| \d| \()|page \d|"
    r"(?:notes?|n\.b\.|date|time|venue|source|count|e\.g\.|example) ?:|"
    r"(?:generated|exported|printed|prepared|updated|created|last updated|end of)\b|"
    r"\(?\d+ ?(?:人|位|名|people|guests|rows|records)\b|"
    r"(?:\d{4}[-/.年]\d\d?[-/.月]\d|\d\d?[-/.]\d\d?[-/.]\d{4})[\d日 :]*$"
)
_TITLE = re.compile(
    r"名[单單册冊]|接[龙龍]|[报報]名|[签簽]到|博[饼餅]|[晚年]会|[晚年]會|活[动動]|座位|聚餐|尾牙|"
    r"[统統][计計]表|\b(?:guest ?list|list of|sign[- ]?ups?|seating|party|beetle drive|mid-autumn"
    r"|bobing|roster|attendance|report)\b|:$"
)
_BLANK = re.compile(
    r"[-–—/?.0]*|n/a|none|null|tb[acd]|待定|未定|[无無]|未安排|#n/a|#\w+[!?]|\((?:空|跳[过過])\)"
)
_NOBODY = re.compile(
    r"no?|na|nil|nope|nobody|no one|false|just me|(?:no|not|none)\b.*|[否×]|[没沒暂暫不无無].{0,5}"
)
_YES = re.compile(r"(?:y|yes|true|maybe)\b.*|[是有带帶√✓✔x]|是的")
_SENTENCE = re.compile(
    r"\W*(?:[请請]|各位|大家|注意|[温溫]馨|[欢歡]迎|[谢謝]{2}|感[谢謝]|如有|截止|以下|[记記]得|[别別]忘|麻[烦煩]|希望|"
    r"(?:please|thanks|thank you|see you|remember|don['’]t|p\.s|(?:hi|hello|"
    r"dear) (?:all|every\w+|team))\b)"
)
_SMALL_WORDS = re.compile(
    r"\b(?:the|to|is|are|will|your?|at|for|we|be|if|by|on|in|it|of|this|our)\b"
)
_PARTICLES = re.compile(r" (?:van|von|de[rln]?|la|di|da|dos|le|bin|binti|al|y)(?= )")


def share(test: Callable[[str], object], texts: list[str]) -> float:
    """How many of a column's first cells pass, from 0 to 1."""
    return sum(map(bool, map(test, texts[:200]))) / len(texts[:200])


def is_blank(text: str) -> bool:
    """A dash, TBC or the like."""
    return bool(_BLANK.fullmatch(fold(text[:60])))


def is_nobody(text: str) -> bool:
    """An answer such as "none" to "Who comes with you?"."""
    return fold(text) not in ("tbc", "tba", "tbd", "待定") and (
        is_blank(text) or bool(_NOBODY.fullmatch(fold(text[:60])))
    )


def is_yes_or_no(text: str) -> bool:
    return is_nobody(text) or bool(_YES.fullmatch(fold(text[:60])))


def is_sentence(text: str) -> bool:
    """Part of a notice. A name with a remark after it is not."""
    text = text[:200]
    if _SENTENCE.match(fold(text)):
        return True
    start = re.split(r"[,，、;；(（+:：<]| - |(?<![ -~]) ", text)[0].strip()
    if is_person(start):
        return False
    chinese = re.search(f"[{HAN}]{{4}}.*[，。！？!]|[{HAN}]{{12}}", text)
    return bool(chinese) or len(_SMALL_WORDS.findall(text)) > 1


def is_person(text: str) -> bool:
    """A Chinese name, or a few words that each start with a capital."""
    words = _PARTICLES.sub("", text[:60]).split()
    if 0 < len(words) < 5 and all(
        w[0].isupper() and re.fullmatch(r"(?:[^\W\d]|[.,'’-])+", w) for w in words
    ):
        return True
    return is_chinese_name(text)


def is_number(text: str) -> bool:
    """Digits with no word, as in a running number, a phone number or a date."""
    return bool(re.search(r"\d", text)) and not any(c.isalpha() for c in text[:200])


def is_remark(text: str) -> bool:
    """A total, a signature line, a date or a comment."""
    return bool(_REMARK.match(re.sub(f"(?<=^[{HAN}]) (?=[计計注註])", "", fold(text[:200]))))


def is_title(text: str) -> bool:
    return bool(_TITLE.search(fold(text[:200])))


def is_group(text: str) -> bool:
    if len(text) > 40 or (len(text) <= 3 and text[:1] in SURNAMES and text[-1] != "部"):
        return False  # 王科 is a person
    return bool(_GROUP.fullmatch(fold(text)))


def is_chinese_name(text: str) -> bool:
    return text[:1] in SURNAMES | set("小老阿") and bool(re.fullmatch(f"[{HAN}]{{2,4}}", text))


def read_table(text: str, *, bare: bool = False) -> int | None:
    """The number in `3号桌` or `Table 3`. A `bare` number counts only in a table column.

    >>> [read_table(text, bare=True) for text in ("3.0", "第二十三桌", "Table #7", "2.5")]
    [3, 23, 7, None]
    """
    text = fold(text[:60]).replace(" ", "")
    if re.fullmatch(r"[0-9](\.[0-9]+)?e\+0?[0-3]", text):  # a cell formatted as Scientific
        text = f"{float(text):g}"
    found = _TABLE.fullmatch(text)
    if not found or not (bare or found["before"] or found["after"]):
        return None
    number = _value(re.split("[.,]", found["number"])[0])
    return number if 1 <= number <= MAX_TABLE else None


def _value(number: str) -> int:
    if number.isdecimal():
        return int(number)
    if number.isascii():
        return _WORDS.split().index(number) + 1
    return chinese_number(number)
