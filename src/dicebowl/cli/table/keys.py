"""What can be typed at a turn: a key, or what fell in a real bowl."""

from collections.abc import Sequence
from typing import Literal

from rich.columns import Columns
from rich.text import Text

from dicebowl.cli.table.asking import YES
from dicebowl.errors import Refusal
from dicebowl.games import Bobing, BobingRules, Game, Rules
from dicebowl.games.common import LANGUAGES
from dicebowl.games.throws import Throw, read_throw, symbols
from dicebowl.spelling import fold, quoted
from dicebowl.text import _, reading
from dicebowl.text.bobing import verdict_name
from dicebowl.text.names import N_

Key = Literal["throw", "round", "auto", "undo", "standings", "rules", "last", "keys"]

_SPELLINGS: dict[Key, tuple[str, ...]] = {
    "throw": ("", *YES, "throw", "掷", "擲"),
    "round": ("r", "round"),
    "auto": ("a", "auto", "all"),
    "undo": ("u", "undo", "撤销", "撤銷", "復原"),
    "standings": ("s", "standings", "战况", "戰況"),
    "rules": ("h", "rules", "规则", "規則"),
    "last": ("l", "last"),
    "keys": ("?", "help", "帮助", "說明"),
}
_KEYS = {spelling: key for key, spellings in _SPELLINGS.items() for spelling in spellings}
_LABELS: dict[Key, str] = {
    "round": N_("rest of the round"),
    "auto": N_("play to the end"),
    "undo": N_("undo"),
    "standings": N_("standings"),
    "rules": N_("how to play"),
    "last": N_("call the last round"),
    "keys": N_("these keys"),
}


def keys_for(game: Game, *, real: bool) -> list[Key]:
    keys: list[Key] = ["undo"] if real else ["throw", "round", "auto"]
    keys += ["standings", "rules"]
    return [*keys, "last", "keys"] if isinstance(game, Bobing) else [*keys, "keys"]


def legend(keys: Sequence[Key]) -> Columns:
    items = [(_SPELLINGS[key][0], _(_LABELS[key])) for key in keys if key != "throw"]
    items.append(("q", _("save and quit")))
    cells = [Text.assemble((key, "bold cyan"), " ", label) for key, label in items]
    return Columns(cells, padding=(0, 3))


def key_of(answer: str) -> Key | None:
    return _KEYS.get(fold(answer))


def read_answer(answer: str, game: Game, *, real: bool) -> Key | Throw:
    key = key_of(answer)
    if key in keys_for(game, real=real) and key:
        return key
    if key == "last":
        raise Refusal("Beetle has no last round: the first complete beetle ends it.")
    if real and key:
        raise Refusal("This game uses real dice: type what fell, or ? for the keys.")
    if real:
        throw = _result(answer, game.rules) or read_throw(answer, game.rules.dice_per_throw)
        game.throw(throw)  # Only to be refused here, where the question can be asked again.
        return throw
    if key == "undo":
        raise Refusal("The app's dice cannot be undone: that would be a second chance.")
    if symbols(answer).isdecimal():
        raise Refusal("The app throws in this game: press Enter. --real-dice is for a real bowl.")
    raise Refusal(
        "“{text}” is not a key here. Press Enter to throw, or type ? for the keys.",
        text=quoted(answer),
    )


def _result(answer: str, rules: Rules) -> Throw | None:
    """A hand by its name in any language, for a scorekeeper who has not kept the faces."""
    if not isinstance(rules, BobingRules):
        return None
    typed = symbols(answer)
    if typed == "0":
        return Throw(result="none")
    if typed.isdecimal() or typed == "x":
        return None
    for verdict in {each.result: each for each in rules.verdicts.values()}.values():
        names = [verdict.result]
        for language in LANGUAGES:
            with reading(language):
                name = verdict_name(verdict)
            names += [name, name.encode("ascii", "ignore").decode()]
        if typed and typed in map(symbols, names):
            if verdict.strength:
                raise Refusal(
                    "“{text}” cannot be recorded by name: enter the six faces.", text=quoted(answer)
                )
            return Throw(result=verdict.result)
    return None
