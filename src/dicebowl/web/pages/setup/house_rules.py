"""The prizes and house rules of the form, laid over the rule set that it started from."""

from typing import Any

from dicebowl.games import BeetleRules, BobingRules, Rules
from dicebowl.games.beetle.rules import MAX_COUNT
from dicebowl.games.bobing.hands import Hand
from dicebowl.games.bobing.rules import MAX_ROUNDS
from dicebowl.games.bobing.tiers import MAX_PRIZES, ORDINARY, TIERS, Tier
from dicebowl.games.common import MAX_TEXT
from dicebowl.rulesets import parse_rules, revise, shipped_rules, to_data
from dicebowl.text.names import prize_name
from dicebowl.views.setup.fields import Fields, about

OWN = "own"
"""In place of a shipped set's name: the rule file in the field of this name."""


def may_sweep(hand: Hand) -> bool:
    """Houses differ over six alike, and over 状元插金花."""
    alike = all(len(set(pattern)) == 1 and "?" not in pattern for pattern in hand.match)
    return bool(hand.sweep) or alike or hand.id == "jinhua"


def may_carry(hand: Hand) -> bool:
    return hand.carries or any("?" in pattern and "4" not in pattern for pattern in hand.match)


def read_base(fields: Fields) -> Rules:
    if fields.raw("base") == OWN:
        return parse_rules(fields.raw(OWN).encode(), "rules.toml")
    return shipped_rules(fields.raw("base"))


def read_rules(fields: Fields) -> Rules:
    base = read_base(fields)
    return _bobing(fields, base) if isinstance(base, BobingRules) else _beetle(fields, base)


def _bobing(fields: Fields, base: BobingRules) -> Rules:
    hands = to_data(base)["hands"]
    for hand, data in zip(base.hands, hands, strict=True):
        data["sweep"] = fields.raw(f"sweep.{hand.id}") or None
        data["carries"] = fields.ticked(f"carries.{hand.id}")
    changes = {
        "hands": hands,
        "pool": {tier: fields.whole(f"pool.{tier}", 0, MAX_PRIZES) or 0 for tier in TIERS},
        "prizes": {tier: prize for tier in TIERS if (prize := _prize(fields, base, tier))},
        "counts": fields.raw("counts"),
        "ending": fields.raw("ending"),
        "take_back": [tier for tier in ORDINARY if fields.ticked(f"take_back.{tier}")],
        "max_rounds": fields.whole("max_rounds", 1, MAX_ROUNDS),
    }
    with about("pool"):
        # Prizes merge key by key, so a name that was rubbed out would come back.
        return revise(revise(base, prizes=None), **changes)


def _prize(fields: Fields, base: BobingRules, tier: Tier) -> dict[str, Any]:
    name: object = fields.text(f"name.{tier}", MAX_TEXT)
    if name and name == prize_name(base, tier):
        name = base.prizes[tier].name  # with its other languages
    prize = {"name": name, "value": fields.amount(f"value.{tier}")}
    return {key: given for key, given in prize.items() if given is not None}


def _beetle(fields: Fields, base: BeetleRules) -> Rules:
    parts = [
        {"id": part.id, "count": fields.whole(f"count.{part.id}", 1, MAX_COUNT) or part.count}
        for part in base.parts
    ]
    return revise(base, again=fields.ticked("again"), parts=parts)
