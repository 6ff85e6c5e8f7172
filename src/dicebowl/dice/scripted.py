"""Dice files: a throw a line, `x` for a void throw and `#` for comments."""

import re
from pathlib import Path

from dicebowl.errors import Refusal
from dicebowl.files import read_text
from dicebowl.games.throws import Throw, read_throw, symbols
from dicebowl.spelling import plain

MAX_FILE = 16 << 20
# A spreadsheet's error stands where a face should be: as a comment, it would drop a throw unseen.
_COMMENT = re.compile(r"[#＃](?!DIV/0!|N/A\b|NAME\?|NULL!|NUM!|REF!|VALUE!).*")


def read_dice_file(path: Path, count: int) -> list[Throw]:
    """Every throw of `count` dice in the file. One bad line refuses it whole."""
    lines = _COMMENT.sub("", read_text(path, MAX_FILE)).split("\n")
    throws: dict[str, Throw] = {}
    # A long file repeats itself, so each different line is read once.
    for line in dict.fromkeys(lines):
        try:
            if symbols(text := plain(line)):
                throws[line] = read_throw(text, count)
        except Refusal as error:
            cause = Refusal("Line {line}: {cause}", line=lines.index(line) + 1, cause=error)
            raise Refusal("{place}: {cause}", place=plain(str(path)), cause=cause) from None
    return [throws[line] for line in lines if line in throws]
