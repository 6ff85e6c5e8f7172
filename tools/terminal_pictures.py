"""Photograph real play for the READMEs. Run `python -m tools.terminal_pictures`."""

import html
import os
import re
import subprocess
import sys
from itertools import dropwhile
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.cells import cell_len
from rich.console import Console
from rich.terminal_theme import TerminalTheme
from rich.text import Text

from tests.browser import chromium

IMAGES = Path(__file__).parents[1] / "docs" / "images"
PLAYERS = {"en": "Grandma,Mei,Tom", "zh-CN": "阿嬷,小美,阿杰"}
# What fell in the bowl.
GAMES = {"bobing": "144356 444426 444411", "beetle": "1 2 3 4 5 1 1 3 2 3 3 4 4 6 5"}
COLOURS = "1c1917 ff5c57 7bd88f f5c451 6cb6ff e39ff6 6fd6e0 e7e0d5"
RGB = [tuple(bytes.fromhex(colour)) for colour in COLOURS.split()]
THEME = TerminalTheme(RGB[0], RGB[-1], RGB, RGB)
STYLE = """
body { display: inline-flex; gap: 2px; margin: 0; background: #7f1d1d }
pre { margin: 0; padding: 18px; background: #1c1917; color: #e7e0d5;
      font: 16px/18px "DejaVu Sans Mono", "Noto Sans CJK SC", monospace }
i { display: inline-block; width: 2ch; height: 18px; font-style: normal; text-align: center }
"""
LINES = 40


def played(game: str, language: str) -> list[Text]:
    players = PLAYERS[language].split(",")[-3 if game == "bobing" else -2 :]
    command = f"-m dicebowl play {game} --players {','.join(players)} --real-dice --lang {language}"
    with TemporaryDirectory() as home:
        settings = {"DICEBOWL_HOME": home, "FORCE_COLOR": "1", "TERM": "xterm", "COLUMNS": "72"}
        shown = subprocess.check_output(
            [sys.executable, *command.split()],
            input="\n".join(GAMES[game].split()),
            env=os.environ | settings | {"NO_COLOR": ""},
            encoding="utf-8",
        )
    # Begin at a prompt, and leave out the last lines, which say how to resume.
    lines = list(Text.from_ansi(shown).split())[:-3][-LINES:]
    return list(dropwhile(lambda line: not re.search(r"[:：] ?\d+$", line.plain), lines))


def pane(lines: list[Text]) -> str:
    spans = []
    for text, style, _ in Text("\n").join(lines).render(Console()):
        cells = (f"<i>{c}</i>" if cell_len(c) == 2 else html.escape(c) for c in text)
        css = style.get_html_style(THEME) if style else ""
        spans.append(f'<span style="{css}">{"".join(cells)}</span>')
    return f"<pre>{''.join(spans)}</pre>"


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with chromium() as browser:
        page = browser.new_page(device_scale_factor=1.5)
        for language in PLAYERS:
            panes = "".join(pane(played(game, language)) for game in GAMES)
            page.set_content(f"<!doctype html><style>{STYLE}</style>{panes}")
            page.locator("body").screenshot(path=IMAGES / f"terminal-{language}.png")


if __name__ == "__main__":
    main()
