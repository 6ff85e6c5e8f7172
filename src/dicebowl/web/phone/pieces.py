"""Markup that outlasts a throw, made once. Drawing a table is mostly putting these together."""

import zlib
from functools import lru_cache
from typing import Any, NamedTuple

from markupsafe import Markup

from dicebowl.games import BeetleRules, BobingRules, Rules
from dicebowl.games.beetle.rules import Drawing
from dicebowl.games.bobing.chase import Claim
from dicebowl.games.bobing.tiers import TIERS, Tier
from dicebowl.games.throws import FACES, Dice
from dicebowl.text import _
from dicebowl.text.bobing import prizes_text, verdict_name
from dicebowl.text.names import listing, part_name
from dicebowl.text.rule_sheet import rule_sheet
from dicebowl.text.throws import tell
from dicebowl.web.phone.caching import Itself, remembered
from dicebowl.web.rendering import render

# Enough for the largest hall.
_MANY = 8192


class Seat(NamedTuple):
    id: int
    name: str
    tickets: str
    """Two, for a pair."""
    colour: int
    away: bool


def compact(template: str, /, **values: Any) -> Markup:
    """Without the template's line breaks and indents, so keep each tag on one line."""
    return Markup("".join(map(str.strip, render(f"phone/{template}.html", **values).split("\n"))))


def dice(faces: Dice | None) -> Markup:
    """Fours first, then like beside like, as people sort them to read a hand."""
    return _dice(tuple(sorted(faces or (), key=lambda face: (face != 4, face))))


@lru_cache(512)
def _dice(faces: Dice) -> Markup:
    return compact("pieces/dice", faces=faces)


@remembered(_MANY)
def beetle(rules: BeetleRules, drawing: Drawing, colour: int, added: str | None) -> Markup:
    return compact("pieces/beetle", rules=rules, drawing=drawing, colour=colour, added=added)


@remembered(_MANY)
def beetle_seat(rules: BeetleRules, seat: Seat, drawing: Drawing | None) -> Markup:
    picture = drawing and beetle(rules, drawing, seat.colour, None)
    score = drawing and f"{sum(drawing)}/{sum(rules.complete)}"
    return compact("pieces/seat", seat=seat, picture=picture, holds=score, worth=0)


@remembered(_MANY)
def bobing_seat(rules: BobingRules, seat: Seat, counts: tuple[int, ...]) -> Markup:
    """`counts` is by tier, and empty where the app does not know the prizes."""
    prizes = dict(zip(TIERS, counts, strict=False))
    holds = any(counts) and prizes_text(prizes)
    return compact("pieces/seat", seat=seat, picture=None, holds=holds, worth=rules.worth(prizes))


@remembered(_MANY)
def leader(rules: BobingRules, claim: Claim, name: str) -> Markup:
    hand = rules.judge(claim.dice).hand if claim.dice and claim.strength else None
    return compact("pieces/leader", name=name, dice=dice(claim.dice), hand=hand)


@remembered(_MANY)
def stock(rules: BobingRules, tier: Tier, left: int) -> Markup:
    return compact("pieces/stock", tier=tier, left=left) if rules.pool[tier] else Markup()


@remembered(_MANY)
def turn(rules: Rules, move: Itself, name: str) -> Markup:
    outcome = move.thing.outcome
    result = tell(rules, outcome, str).result if outcome else _("Skipped")
    return compact(
        "pieces/turn", name=name, dice=dice(outcome and outcome.throw.dice), result=result
    )


@remembered(64)
def rule_parts(rules: Rules) -> dict[str, Markup]:
    """The parts of the page that only the rules decide, by the id of their element."""
    results, tiers, adds = {}, [], {}
    if isinstance(rules, BobingRules):
        # The commonest first, and those that carry last.
        commonest = sorted(rules.results.values(), key=lambda each: not each.carry)[::-1]
        results = {each.result: verdict_name(each) for each in commonest}
        tiers = list(filter(rules.pool.get, TIERS))
    else:
        adds = {n: listing(part_name(p) for p in rules.parts if p.face == n) for n in FACES}
    return {
        "rules": compact("rules", sheet=rule_sheet(rules)),
        "keys": compact("keys", rules=rules, results=results, adds=adds),
        "tiers": compact("tiers", rules=rules, tiers=tiers),
    }


@remembered(64)
def digest(rules: Rules) -> int:
    return zlib.crc32(rules.model_dump_json().encode())
