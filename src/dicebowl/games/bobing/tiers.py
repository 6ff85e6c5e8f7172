"""The six tiers of prizes, highest first."""

from typing import Literal, get_args

from dicebowl.errors import Refusal
from dicebowl.games.common import unknown
from dicebowl.spelling import fold, quoted

Tier = Literal["zhuangyuan", "duitang", "sanhong", "sijin", "erju", "yixiu"]

TIERS: tuple[Tier, ...] = get_args(Tier)
ORDINARY = TIERS[1:]
MAX_PRIZES = 10_000

_CHINESE = ("状元 狀元", "对堂 對堂", "三红 三紅", "四进 四進", "二举 二舉", "一秀")
CHINESE = dict(zip(TIERS, _CHINESE, strict=True))
_SPELLINGS = {word: tier for tier in TIERS for word in (tier, *CHINESE[tier].split())}


def read_tier(text: object) -> Tier:
    """A tier by its id in any letter case, or by its Chinese name.

    >>> read_tier("狀元"), read_tier("Yi Xiu")
    ('zhuangyuan', 'yixiu')
    """
    word = fold(str(text)).replace(" ", "")
    if word not in _SPELLINGS:
        cause = Refusal("Unknown tier “{text}”.", text=quoted(text))
        raise unknown(cause, word, TIERS if word.isascii() else _SPELLINGS)
    return _SPELLINGS[word]
