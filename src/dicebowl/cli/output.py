"""Writing to the terminal. Markup is off, so a name can never be taken for it."""

import json
from functools import cache

from rich.console import Console


@cache
def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def warn(message: str) -> None:
    console(stderr=True).print(message, style="yellow", soft_wrap=True)


def print_json(document: object) -> None:
    """ASCII only, so that it reads the same on any console."""
    print(json.dumps(document, indent=2, allow_nan=False))


def plain_console() -> bool:
    """Whether to draw in ASCII. Older consoles lack box characters, or print them twice as wide."""
    return console().options.ascii_only or console().legacy_windows
