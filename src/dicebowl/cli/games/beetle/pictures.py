"""A beetle, piece by piece. It is all ASCII, so any console can draw it."""

from collections.abc import Mapping

from rich.text import Text

WIDTH = 19

# Beside each line, the piece that each of its characters belongs to.
_LINES = (
    (r"    @_       _@    ", "    aa       AA    "),
    (r"      \.---./      ", "      ahhhhhA      "),
    (r"      ( O O )      ", "      h e E h      "),
    (r" \__ .-'---'-. __/ ", " 111 bbbbbbbbb 222 "),
    (r"    /:o::|::o:\    ", "    bwwwwbWWWWb    "),
    (r"_/-|::::o|o::::|-\_", "333bwwwwwbWWWWWb444"),
    (r"  __\:o::|::o:/__  ", "  55bwwwwbWWWWb66  "),
    (r" /   '-._|_.-'   \ ", " 5   bbbbbbbbb   6 "),
    (r"         V         ", "         t         "),
)
PIECES = {
    "body": "b",
    "head": "h",
    "leg": "123456",
    "eye": "eE",
    "antenna": "aA",
    "tail": "t",
    "wing": "wW",
}
_STYLES = {"b": "bold red", "w": "red", "h": "bold", "e": "bold cyan", "a": "magenta", "t": "red"}
_NEW = "bold yellow"


def draw_beetle(now: Mapping[str, int], before: Mapping[str, int]) -> list[Text]:
    """From how many of each part are drawn. What was not there `before` stands out."""
    possible = _marks(dict.fromkeys(now, WIDTH))
    drawn, old = _marks(now), _marks(before)
    lines = []
    for picture, marks in _LINES:
        if possible.isdisjoint(marks):
            continue
        line = Text(no_wrap=True)
        for character, mark in zip(picture, marks, strict=True):
            if mark in drawn:
                line.append(character, _STYLES.get(mark.lower(), "green") if mark in old else _NEW)
            else:
                line.append(" ")
        lines.append(line)
    return lines


def _marks(parts: Mapping[str, int]) -> set[str]:
    marks = {mark for id, count in parts.items() for mark in PIECES.get(id, "")[:count]}
    # Where the rules have no wings, the body comes with its spots.
    return marks | set(PIECES["wing"]) if "b" in marks and "wing" not in parts else marks
