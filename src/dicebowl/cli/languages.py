"""Which language the user reads: `--lang`, then DICEBOWL_LANG, then the system's."""

import os
import sys
from pathlib import Path

from dicebowl.cli.streams import can_show
from dicebowl.errors import Refusal
from dicebowl.spelling import quoted
from dicebowl.text.language import OWN_NAMES, match_language


def take_language(arguments: list[str]) -> tuple[str | None, list[str]]:
    """The language asked for, if any, and the arguments without `--lang`."""
    tag, rest, words = os.environ.get("DICEBOWL_LANG") or None, [], iter(arguments)
    for word in words:
        if word == "--lang":
            tag = next(words, "")
        elif word.startswith("--lang="):
            tag = word.removeprefix("--lang=")
        else:
            rest += [word, *words] if word == "--" else [word]
    if tag is None:
        return None, rest
    if language := match_language(tag):
        return language, rest
    raise Refusal(
        "Unknown language “{text}”. --lang and DICEBOWL_LANG take en, zh-CN or zh-TW.",
        text=quoted(tag),
    )


def system_language() -> str:
    variables = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    tags = [next(filter(None, variables), "C")]
    if tags[0].partition(".")[0] in ("C", "POSIX", "UTF-8"):
        tags = _desktop_languages()
    else:
        tags = os.environ.get("LANGUAGE", "").split(":") + tags
    return next(filter(None, map(match_language, tags)), "en")


def printable_language(language: str) -> str:
    """The nearest language that the console can print. Any reads better than question marks."""
    choices = (language, *(("zh-TW", "zh-CN") if language != "en" else ()))
    return next((each for each in choices if can_show(OWN_NAMES[each])), "en")


def _desktop_languages() -> list[str]:
    """Windows sets no locale variables, and nor does macOS outside its own Terminal."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib

        try:
            settings = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return list(plistlib.loads(settings.read_bytes()).get("AppleLanguages", []))
        except (OSError, ValueError):
            return []
    return []
