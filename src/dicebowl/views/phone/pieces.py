"""Markup that outlasts a throw, made once. Drawing a table is mostly putting these together."""

from typing import NamedTuple

from markupsafe import Markup

from dicebowl.games import BeetleRules, BobingRules, Rules
from dicebowl.games.beetle.rules import Drawing
from dicebowl.games.bobing.chase import Claim
from dicebowl.games.bobing.tiers import TIERS, Tier
from dicebowl.text import _
from dicebowl.text.bobing import prizes_text
from dicebowl.text.games import tell
from dicebowl.views.shared.caching import MAX_SEATS, IdentityKey, cached_fragment
from dicebowl.views.shared.pictures import beetle, compact, dice


class Seat(NamedTuple):
    id: int
    name: str
    tickets: str
    """Two, for a pair."""
    colour: int
    away: bool


@cached_fragment(MAX_SEATS)
def beetle_seat(rules: BeetleRules, seat: Seat, drawing: Drawing | None) -> Markup:
    picture = drawing and beetle(rules, drawing, seat.colour, None)
    score = drawing and f"{sum(drawing)}/{sum(rules.complete)}"
    return compact("phone/pieces/seat", seat=seat, picture=picture, holds=score, worth=0)


@cached_fragment(MAX_SEATS)
def bobing_seat(rules: BobingRules, seat: Seat, counts: tuple[int, ...]) -> Markup:
    """`counts` is by tier, and empty where the app does not know the prizes."""
    prizes = dict(zip(TIERS, counts, strict=False))
    holds = any(counts) and prizes_text(prizes)
    return compact(
        "phone/pieces/seat", seat=seat, picture=None, holds=holds, worth=rules.worth(prizes)
    )


@cached_fragment(MAX_SEATS)
def finalist_seat(rules: BobingRules, seat: Seat, title: str | None, worth: float) -> Markup:
    return compact("phone/pieces/seat", seat=seat, picture=None, holds=title, worth=worth)


@cached_fragment(MAX_SEATS)
def leader(rules: BobingRules, claim: Claim, name: str) -> Markup:
    hand = rules.judge(claim.dice).hand if claim.dice and claim.strength else None
    return compact("phone/pieces/leader", name=name, dice=dice(claim.dice), hand=hand)


@cached_fragment(MAX_SEATS)
def stock(rules: BobingRules, tier: Tier, left: int) -> Markup:
    return compact("phone/pieces/stock", tier=tier, left=left) if rules.pool[tier] else Markup()


@cached_fragment(MAX_SEATS)
def turn(rules: Rules, move: IdentityKey, name: str) -> Markup:
    outcome = move.value.outcome
    result = tell(rules, outcome, str).result if outcome else _("Skipped")
    return compact(
        "phone/pieces/turn", name=name, dice=dice(outcome and outcome.throw.dice), result=result
    )
