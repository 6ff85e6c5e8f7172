"""Finding a name as people type it: in either Chinese script, in pinyin, or by its initials.

OpenCC and pypinyin are imported only when a Chinese name needs them.
"""

import os
import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from dicebowl.spelling import HAN, searchable

_CHINESE = re.compile(f"[{HAN}]")
_MAX_TYPED = 60
# In names these are read in more than one way. Other characters' second readings are too rare.
_SEVERAL_READINGS = "曾单仇区解朴查乐翟覃缪盖尉长重行朝传都柏薄秘召种员繁折藏茜莎蔚晟娜那隗祭卜"


def name_key(name: str) -> str:
    """What two spellings of one name share.

    >>> name_key("劉 洋"), name_key("Zoë O’Neil")
    ('刘洋', 'zoeoneil')
    """
    return _key(name[:400])


def same_name(a: str, b: str) -> bool:
    """Whether they differ only in script, letter case, accents, spaces or unseen characters."""
    return name_key(a) == name_key(b)


def search_names(typed: str, names: Iterable[str]) -> list[int]:
    """The positions of the names that match, best first. Typing nothing matches all.

    >>> [search_names(typed, ["李洋", "刘洋"]) for typed in ("劉洋", "liu yang", "ly")]
    [[1], [1], [0, 1]]
    """
    words = [_key(word) for word in typed[:_MAX_TYPED].split()]
    whole = _matcher("".join(words))
    each_word = [_matcher(word) for word in set(words)] if words[1:] else []
    ranked = []
    for position, key in enumerate(map(name_key, names)):
        if rank := whole(key):
            ranked.append((-rank, position))
        elif each_word and all(matcher(key) for matcher in each_word):
            ranked.append((0, position))
    return [position for _, position in sorted(ranked)]


def prepare(names: Iterable[str]) -> None:
    """Do the slow part of a first search now. A server calls this in a thread."""
    search_names("a", names)


def _matcher(typed: str) -> Callable[[str], int]:
    """Ranks a name's key from 4, the same, down to 0, no match."""
    has_letters = bool(re.search("[a-z]", typed))

    @cache
    def after(character: str, at: int) -> frozenset[int]:
        """Where in `typed` the character can end, if it starts `at`."""
        return frozenset(
            min(at + len(form), len(typed))
            for form in _typed_forms(character)
            if typed.startswith(form, at) or form.startswith(typed[at:])
        )

    def spells(characters: str) -> bool:
        places = {0}
        for character in characters:
            places = {end for at in places for end in after(character, at)}
            if not places or len(typed) in places:
                break
        return len(typed) in places

    def rank(key: str) -> int:
        if typed in key:
            return 4 if typed == key else 3
        if has_letters and not key.isascii():
            for start, character in enumerate(key):
                # The surname may be typed last, as in English.
                if after(character, 0) and spells(key[start:] + key[:start]):
                    return 1 if start else 2
        return 0

    return rank


@lru_cache(maxsize=30_000)  # room for the names and groups of the largest party
def _key(name: str) -> str:
    return _CHINESE.sub(lambda found: _simplified(found[0]), searchable(name))


@lru_cache(maxsize=10_000)
def _simplified(character: str) -> str:
    return _converter()(character)


@cache
def _converter() -> Callable[[str], str]:
    from opencc import OpenCC  # type: ignore[import-untyped]

    convert: Callable[[str], str] = OpenCC("t2s").convert
    return convert


@lru_cache(maxsize=10_000)
def _typed_forms(character: str) -> tuple[str, ...]:
    """The character itself, its pinyin and its initials."""
    if not _CHINESE.match(character):
        return (character,)
    # Single characters need no dictionary of phrases, which takes 45 MB.
    os.environ.setdefault("PYPINYIN_NO_PHRASES", "1")
    os.environ.setdefault("PYPINYIN_NO_DICT_COPY", "1")
    from pypinyin import Style, pinyin

    forms = {character}
    for reading in pinyin(character, Style.NORMAL, character in _SEVERAL_READINGS)[0]:
        initial = reading[:2] if reading[1:2] == "h" else reading[0]
        forms |= {reading, reading[0], initial, reading.replace("v", "u")}
    return tuple(forms)
