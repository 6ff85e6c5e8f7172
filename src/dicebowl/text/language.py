"""The reader's language. It is a context variable, since one server has readers of all three."""

import gettext
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from pathlib import Path

from dicebowl.errors import Problem
from dicebowl.spelling import fold

LOCALES = Path(__file__).parent / "locales"
OWN_NAMES = {"en": "English", "zh-CN": "简体中文", "zh-TW": "繁體中文"}

_current = ContextVar("language", default="en")
language: Callable[[], str] = _current.get


@contextmanager
def reading(language: str) -> Iterator[None]:
    """Word everything inside the block in this language."""
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


@lru_cache(64)
def match_language(tag: str) -> str | None:
    """The language that suits a locale or a browser's tag, if there is one.

    >>> [match_language(tag) for tag in ("zh_HK.UTF-8", "zh-Hans-HK", "EN-gb", "fr")]
    ['zh-TW', 'zh-CN', 'en', None]
    """
    first, *rest = re.split(r"[^a-z]+", fold(tag))
    if first in ("en", "english"):
        return "en"
    if first not in ("zh", "chinese"):
        return None
    traditional = {"hant", "tw", "hk", "mo", "traditional"}.intersection(rest)
    return "zh-TW" if traditional and "hans" not in rest else "zh-CN"


def _(message: str, /, **details: object) -> str:
    """Translate a message, then fill in its `{details}`."""
    return _translated(language(), message).format(**details)


def ngettext(one: str, many: str, n: int, /, **details: object) -> str:
    """Like `_`, for a message that counts `{n}` things."""
    return _catalog(language()).ngettext(one, many, n).format(n=n, **details)


def explain(problem: Problem) -> str:
    details = {
        key: explain(value) if isinstance(value, Problem) else value
        for key, value in problem.details.items()
    }
    return _(problem.template, **details)


def own_text(text: str | Mapping[str, str] | None) -> str | None:
    """A rule file's text for this reader. Either script of Chinese stands in for the other."""
    if text is None or isinstance(text, str):
        return text
    tags = (language(), *(tag for tag in text if tag[:2] == language()[:2]))
    return next((text[tag] for tag in tags if tag in text), None)


@lru_cache(4096)
def _translated(language: str, message: str) -> str:
    return _catalog(language).gettext(message)


@cache
def _catalog(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    with (LOCALES / f"{language.replace('-', '_')}.mo").open("rb") as stream:
        return gettext.GNUTranslations(stream)
