"""The public Python interface, which docs/python.md describes. Nothing here is saved.

Besides these names, `odds`, `plan` and `simulate` stay importable from `dicebowl.odds`, and
`load_rules` from `dicebowl.rulesets`.
"""

from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dicebowl.dice.sources import seeded_dice, system_dice
from dicebowl.errors import Refusal
from dicebowl.games import Beetle, BeetleRules, Bobing, BobingRules, Game, Rules, begin
from dicebowl.games.bobing.hands import Verdict
from dicebowl.games.order import check_players
from dicebowl.games.throws import VOID, Throw, read_throw
from dicebowl.rulesets import SHIPPED, load_rules, revise, shipped_rules, to_toml

if TYPE_CHECKING:
    from dicebowl.odds import odds as exact_odds
    from dicebowl.odds import plan, simulate

__all__ = [
    "VOID",
    "Beetle",
    "BeetleRules",
    "Bobing",
    "BobingRules",
    "Refusal",
    "Throw",
    "begin",
    "exact_odds",
    "judge",
    "load_rules",
    "plan",
    "play",
    "revise",
    "simulate",
    "to_toml",
]
_NEED_NUMPY = {"exact_odds": "odds", "plan": "plan", "simulate": "simulate"}

Fell = str | Sequence[int]
"""Faces, or a throw as people type it."""


def __getattr__(name: str) -> Any:
    if name not in _NEED_NUMPY:
        raise AttributeError(name)
    return getattr(import_module("dicebowl.odds"), _NEED_NUMPY[name])


def judge(dice: Fell, rules: Rules | str | Path = "bobing") -> Verdict:
    """What a Bobing throw is, and what it pays.

    >>> judge("4 4 1 2 3 5").pays
    {'erju': 1}
    """
    rules = shipped_rules(str(rules)) if rules in SHIPPED else _loaded(rules)
    if not isinstance(rules, BobingRules):
        raise Refusal("Only a Bobing throw can be judged by itself.")
    verdict = rules.judge(_read(dice, rules).dice or ())
    return verdict._replace(pays=dict(verdict.pays))


def play(
    rules: Rules | str | Path = "bobing",
    players: int | None = None,
    *,
    seed: int | None = None,
    dice: Iterable[Fell] | None = None,
) -> Game:
    """Play to the end, or until `dice` runs out. Players are numbered from 1."""
    rules = _loaded(rules)
    players = rules.usual_players if players is None else players
    check_players(players)
    if seed is not None and dice is not None:
        raise Refusal("Give a seed or the dice, not both.")
    game = begin(rules, range(1, players + 1))
    throws = _drawn(rules, seed) if dice is None else (_read(each, rules) for each in dice)
    while not game.finished and (throw := next(throws, None)) is not None:
        game = game.throw(throw)[0]
    return game


def _loaded(rules: Rules | str | Path) -> Rules:
    return load_rules(rules) if isinstance(rules, str | Path) else rules


def _read(dice: Fell, rules: Rules) -> Throw:
    return read_throw(dice, rules.dice_per_throw) if isinstance(dice, str) else Throw(tuple(dice))


def _drawn(rules: Rules, seed: int | None) -> Iterator[Throw]:
    size = rules.dice_per_throw
    for number in count(1):
        yield Throw(system_dice(size) if seed is None else seeded_dice(size, seed, number))
