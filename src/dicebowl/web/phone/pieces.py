"""Markup that many drawings have in common, made once."""

import zlib
from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from markupsafe import Markup

from dicebowl.games import BeetleRules, BobingRules, Rules
from dicebowl.games.beetle.rules import Drawing
from dicebowl.games.bobing.tiers import TIERS
from dicebowl.games.throws import Dice
from dicebowl.text import language
from dicebowl.text.bobing import prizes_text, verdict_name
from dicebowl.text.rule_sheet import rule_sheet
from dicebowl.web.rendering import render

P, Frozen, T = ParamSpec("P"), TypeVar("Frozen"), TypeVar("T")


class _Itself:
    """Rules and parties hold dicts, so they have no hash. Being frozen, identity will do."""

    def __init__(self, thing: Any) -> None:
        self.thing = thing

    def __hash__(self) -> int:
        return id(self.thing)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Itself) and other.thing is self.thing


def remembered(
    most: int,
) -> Callable[[Callable[Concatenate[Frozen, P], T]], Callable[Concatenate[Frozen, P], T]]:
    """Cache a function of one frozen thing, of hashable values, and of the reader's language."""

    def decorate(
        function: Callable[Concatenate[Frozen, P], T],
    ) -> Callable[Concatenate[Frozen, P], T]:
        @lru_cache(most)
        def cached(first: _Itself, tag: str, *rest: Any) -> T:
            return function(first.thing, *rest)  # type: ignore[call-arg]

        @wraps(function)
        def call(first: Frozen, /, *rest: Hashable) -> T:
            return cached(_Itself(first), language(), *rest)

        return call  # type: ignore[return-value]

    return decorate


def compact(template: str, /, **values: Any) -> Markup:
    """Without the template's line breaks and indents, so keep each tag on one line."""
    return Markup("".join(map(str.strip, render(f"phone/{template}.html", **values).split("\n"))))


def dice(faces: Dice | None) -> Markup:
    """Fours first, then like beside like, as people sort them to read a hand."""
    return _dice(tuple(sorted(faces or (), key=lambda face: (face != 4, face))))


@lru_cache(512)
def _dice(faces: Dice) -> Markup:
    return compact("pieces/dice", faces=faces)


@remembered(4096)
def beetle(rules: BeetleRules, drawing: Drawing, colour: int, added: str | None) -> Markup:
    return compact("pieces/beetle", rules=rules, drawing=drawing, colour=colour, added=added)


@remembered(4096)
def holding(rules: BobingRules, counts: tuple[int, ...]) -> Markup:
    """One player's prizes, from their counts by tier."""
    prizes = dict(zip(TIERS, counts, strict=True))
    text = prizes_text(prizes) if any(counts) else None
    return compact("pieces/holding", text=text, worth=rules.worth(prizes))


@remembered(64)
def rule_parts(rules: Rules) -> dict[str, Markup]:
    """The parts of the page that only the rules decide, by the id of their element."""
    results, tiers = {}, []
    if isinstance(rules, BobingRules):
        # The commonest come first.
        results = {key: verdict_name(each) for key, each in reversed(rules.results.items())}
        tiers = list(filter(rules.pool.get, TIERS))
    return {
        "rules": compact("rules", sheet=rule_sheet(rules)),
        "keys": compact("keys", rules=rules, results=results),
        "tiers": compact("tiers", rules=rules, tiers=tiers),
    }


@remembered(64)
def digest(rules: Rules) -> int:
    return zlib.crc32(rules.model_dump_json().encode())
