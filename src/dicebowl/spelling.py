"""Words, names and numbers as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from typing import Literal

from dicebowl.errors import Refusal

MAX_NAME = 40
_PIECE = 1000

_ESCAPES = re.compile(r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")
# Controls, direction overrides, lone surrogates and non-characters; joiners stay, for emoji.
_UNSEEN = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f"
    r"\ud800-\udfff\ufeff\ufffe\uffff]"
)
_EMOJI_TAIL = re.compile(r"\u200d.|[\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
_AMOUNT = re.compile(
    r"(?:nt\$|[$¥£€₱])? ?(-?(?:[0-9]{1,3}(?:,[0-9]{3}){1,5}|[0-9]{0,18})(?:\.[0-9]{1,9})?)"
    r" ?(e[0-9]|[万萬]|)[元块塊]?"
)


def fold(text: str) -> str:
    """Ignore letter case, full-width forms and outer spaces."""
    return _normal("NFKC", text).casefold().strip()


def searchable(text: str) -> str:
    """Without the accents, spaces and marks that people type differently when they look for it.

    >>> searchable("Zoë O’Neil"), searchable("陈　伟")
    ('zoeoneil', '陈伟')
    """
    letters = unicodedata.normalize("NFD", fold(text))
    return re.sub(r"[\s\u0300-\u036f'’.,·•‧-]", "", letters) or letters


def plain(text: str) -> str:
    """One line of text with no power over a terminal."""
    words = (_UNSEEN.sub("", word) for word in _ESCAPES.sub("", text).split())
    return _normal("NFC", " ".join(filter(None, words)))


def quoted(text: object) -> str:
    """Enough of a wrong answer to show it back."""
    line = plain(str(text)[:400])
    return line if len(line) <= MAX_NAME else line[:MAX_NAME] + "…"


def read_name(text: str) -> str:
    """A person's name. Its length is counted as it looks: an accent or a joined emoji adds none."""
    name = plain(text)
    seen = [c for c in _EMOJI_TAIL.sub("", name) if unicodedata.category(c) not in ("Mn", "Cf")]
    if not seen:
        raise Refusal("A name cannot be empty.")
    if len(seen) > MAX_NAME or len(name) > MAX_NAME * 10:
        raise Refusal(
            "The name “{name}” is longer than {most} characters.", name=quoted(name), most=MAX_NAME
        )
    return name


def read_number(text: str, least: int, most: int) -> int:
    """A whole number in range, with or without thousands commas."""
    digits = fold(text)
    if re.fullmatch(r"-?([0-9]{1,30}|[0-9]{1,3}(,[0-9]{3}){1,9})", digits):
        number = int(digits.replace(",", ""))
        if least <= number <= most:
            return number
    raise Refusal(
        "“{text}” is not a whole number from {least} to {most}.",
        text=quoted(text),
        least=least,
        most=most,
    )


def read_amount(text: str) -> float:
    """A sum of money, or any other number, as people write one. The caller checks its range.

    >>> [read_amount(text) for text in ("¥3,000", "1.5万元", "９.９", "９。９", "1e6")]
    [3000, 15000, 9.9, 9.9, 1000000]
    """
    found = _AMOUNT.fullmatch(fold(text).replace("。", "."))
    if not found or not found[1].strip("-"):
        raise Refusal("“{text}” is not a number, such as 60 or 2.5.", text=quoted(text))
    amount = Decimal(found[1].replace(",", "") + re.sub("[万萬]", "e4", found[2]))
    return int(amount) if amount == int(amount) else float(amount)


def nearest(word: str, known: Iterable[str]) -> str:
    """The known word that was most likely meant."""
    from difflib import SequenceMatcher

    typed = fold(word[:100])
    return max(known, key=lambda name: SequenceMatcher(None, typed, fold(name)).ratio())


def _normal(form: Literal["NFC", "NFKC"], text: str) -> str:
    """In pieces, since ordering one endless run of accents takes quadratic time."""
    if len(text) <= _PIECE:
        return unicodedata.normalize(form, text)
    return "".join(_normal(form, text[at : at + _PIECE]) for at in range(0, len(text), _PIECE))
