"""The flags that `play` and `resume` share."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

from dicebowl.cli.table.running import PlayMode
from dicebowl.dice.scripted import read_dice_file
from dicebowl.errors import Refusal
from dicebowl.games import Rules
from dicebowl.games.throws import Throw
from dicebowl.text import _

DiceFile = Annotated[
    str | None,
    typer.Option("--dice", metavar="FILE", help=_("Take the throws from a file, one a line.")),
]
RealDice = Annotated[
    bool, typer.Option("--real-dice", help=_("Keep score for a real bowl: type what fell."))
]
Auto = Annotated[bool, typer.Option("--auto", help=_("Play to the end without pausing."))]
ByRound = Annotated[bool, typer.Option("--by-round", help=_("Enter throws a whole round."))]


def only_one(flags: Mapping[str, bool]) -> None:
    given = [flag for flag, used in flags.items() if used]
    if len(given) > 1:
        raise Refusal("Give either {one} or {other}, not both.", one=given[0], other=given[1])


def read_mode(*, auto: bool, by_round: bool, json: bool) -> PlayMode:
    only_one({"--json" if json else "--auto": auto or json, "--by-round": by_round})
    return "json" if json else "auto" if auto else "rounds" if by_round else "turns"


def read_script(file: str | None, rules: Rules) -> list[Throw] | None:
    return None if file is None else read_dice_file(Path(file), rules.dice_per_throw)
