"""Reading a tier, a count or a price as an organiser writes it."""

import re
from collections.abc import Mapping
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from dicebowl.errors import Refusal
from dicebowl.games.bobing.prizes import MAX_VALUE
from dicebowl.games.bobing.tiers import MAX_PRIZES, TIERS, Tier
from dicebowl.spelling import chinese_number, fold, quoted, read_number

_TITLES = (
    "[状狀]元|zhuang ?yuan|chi?ong ?[gw]u?an",
    "[对對]堂|榜眼|dui ?tang|bang ?yan",
    "三[红紅]|探花|san ?hong|tan ?hua",
    "四[进進]|[进進]士|si ?jin|jin ?shi",
    "二[举舉]|[举舉]人|er ?ju|ju ?ren",
    "一秀|秀才|yi ?xiu|xiu ?cai",
)
_PLACES = [
    rf"(?:{ordinal})(?: (?:prize|place)s?|(?! ?\w))|(?:prize|tier) {n}\b|"
    rf"第?[{n}{han}](?:等[奖獎]?|[奖獎])"
    for n, (han, ordinal) in enumerate(
        zip(
            ("一头頭", "二贰貳", "三叁參", "四肆", "五伍", "六陆陸"),
            ("1st|first", "2nd|second", "3rd|third", "4th|fourth", "5th|fifth", "6th|sixth"),
            strict=True,
        ),
        1,
    )
]
TOP_PLACE = re.compile("特等[奖獎]|grand prize")
"""Above the first prize, so the places below it each move down a tier."""
OTHER_AWARD = re.compile(
    "插金花|王中王|[状狀]元王|六[杯勃抔博]|遍地[锦錦]|五[红紅子]|[总總]?[决決][赛賽]|\\bfinals?\\b"
)
UNITS = "份个個件台只支条條盒包瓶套袋箱张張名把块塊提桶卷双雙床罐部本组組"
_NUMBER = "[0-9][0-9,]*|[一二两兩三四五六七八九十]{1,3}"
_COUNT = re.compile(
    rf"(?:每桌|各|共|[x×*])? ?({_NUMBER})(?:\.0+|,00?)? ?(?:[{UNITS}]|"
    rf"[a-z]{{1,8}}\.?)?(?:/桌|/table)?"
)
_COUNT_IN_TEXT = re.compile(
    rf"(?i)(?:(?<![a-z])x|[×*]) ?(\d+)$|[ (（,，:：](\d+) ?(?:[{UNITS}]|pcs?)[)）]?$"
)
_SIGN = r"nt\$|hk\$|us\$|s\$|[$¥£€₱]|\b(?:rmb|cny|php|twd|ntd|usd|gbp|eur|rm|p(?= ?\d))(?![a-z])"
_SIGN_OF = {"rmb": "¥", "cny": "¥", "php": "₱", "p": "₱", "twd": "NT$", "ntd": "NT$", "gbp": "£"}
_AROUND_PRICE = re.compile(
    rf"{_SIGN}|人民[币幣]|[约約~≈元块塊]|左右|/.{{1,5}}$|each|ea\b|pesos?|about|[ ']"
)
_NO_PRICE = re.compile(
    r"[-–—/?]*|n/a|tb[acd]|待定|未定|[无無]|[赞贊]助|[赠贈]品?送?|donat\w+|sponsor\w*"
)
_TOTAL = re.compile(
    r".{0,6}[合总總小共] ?[计計]|[总總](?:[价價额額]|金[额額])|(?:grand |sub-?)?totals?\b"
)
PRICE_IN_TEXT = re.compile(rf"(?i)(?:{_SIGN}|￥) ?\d[\d,]*(?:\.\d+)?|\d[\d,]*(?:\.\d+)? ?元")


class TierCell(NamedTuple):
    tier: Tier
    is_place: bool
    """As "1st prize" is, and 状元 is not."""
    rest: str
    """What follows the tier's name."""


def read_tier_cell(text: str, renamed: Mapping[str, Tier]) -> TierCell | None:
    """
    >>> [read_tier_cell(text, {}).tier for text in ("榜 眼", "2. 三紅（4份）", "6th Prize")]
    ['duitang', 'sanhong', 'yixiu']
    """
    if fold(text) in renamed:
        return TierCell(renamed[fold(text)], False, "")
    text = re.sub(r"^\W*(?:(?:\d|[一二三四五六])[.、)）] ?)?", "", text[:200].replace("\n", " "))
    text = re.sub(r"^([^ -~]) (?=[^ -~])", r"\1", text)
    if OTHER_AWARD.search(re.split("[(（:： ]", fold(text))[0]):
        return None
    for is_place, patterns in enumerate((_TITLES, _PLACES)):
        for tier, pattern in zip(TIERS, patterns, strict=True):
            if found := re.match(f"(?i)(?:{pattern})[奖獎]?(?![a-z])", text):
                rest = text[found.end() :]
                # 一等奖（状元） and "Zhuangyuan 状元" name it twice. A title is surer than a place.
                if again := read_tier_cell(rest, {}):
                    return again if is_place else TierCell(tier, False, again.rest)
                return TierCell(tier, bool(is_place), rest)
    return None


def read_count(text: str) -> int:
    """
    >>> [read_count(text) for text in ("2份", "x 16", "三十二个", "1,024 pcs")]
    [2, 16, 32, 1024]
    """
    found = _COUNT.fullmatch(fold(text[:40]).lstrip("'"))
    digits = found[1] if found else text
    if found and not digits.isascii():
        digits = str(chinese_number(digits))
    return read_number(digits, 0, MAX_PRIZES * 1000)


def split_count(text: str) -> tuple[str, int | None]:
    """`Soap ×12` as a name and a count."""
    found = _COUNT_IN_TEXT.search(text[-100:].rjust(len(text)))
    return (text[: found.start()].strip(), int(found[1] or found[2])) if found else (text, None)


def read_price(text: str) -> Decimal | None:
    """
    >>> [str(read_price(text)) for text in ("￥79.90", "1.234,5 €", "PHP 1,500", "8元/份", "TBC")]
    ['79.90', '1234.5', '1500', '8', 'None']
    """
    digits = _AROUND_PRICE.sub("", fold(text[:60])).replace("。", ".").removesuffix(".-")
    if _NO_PRICE.fullmatch(fold(text)) or digits == "-":
        return None
    if re.fullmatch(r"(\d+|\d{1,3}(\.\d{3})+),\d\d?", digits):
        digits = digits.replace(".", "").replace(",", ".")
    digits = "0" if digits in ("free", "免费", "免費") else re.sub("[万萬]$", "e4", digits)
    # 1.250 could be a thousand times more than it looks.
    in_doubt = re.fullmatch(r"[1-9]\d{0,2}\.\d\d0", digits)
    number = r"([0-9]{1,12}|[0-9]{1,3}(,[0-9]{3})+|(?=\.))(\.[0-9]+)?(e\+?0?[0-9])?"
    readable = re.fullmatch(number, digits) and not in_doubt
    if not readable or (price := Decimal(digits.replace(",", ""))) > MAX_VALUE:
        raise Refusal("“{text}” is not a price, such as 1250 or 8.50.", text=quoted(text))
    return price


def to_cents(price: Decimal) -> Decimal:
    return price.quantize(Decimal("0.01"), ROUND_HALF_UP)


def currency_in(text: str) -> str | None:
    found = re.search(_SIGN, fold(text[:100]))
    return _SIGN_OF.get(found[0], found[0].upper()) if found else None


def is_total(text: str) -> bool:
    return bool(_TOTAL.match(fold(text[:40])))
