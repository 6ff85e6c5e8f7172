"""Bobing's prizes and house rules on the form, and its plan."""

from math import ceil
from typing import TYPE_CHECKING, Any, NamedTuple

from dicebowl.games import BobingRules, Rules
from dicebowl.games.bobing.hands import Hand
from dicebowl.games.bobing.rules import MAX_ROUNDS
from dicebowl.games.bobing.tiers import MAX_PRIZES, ORDINARY, TIERS, Tier
from dicebowl.games.common import MAX_TEXT
from dicebowl.rulesets import revise, to_data
from dicebowl.text import _, ngettext
from dicebowl.text.names import money, prize_name, tier_name
from dicebowl.views.rendering import render
from dicebowl.views.setup.fields import Fields, about
from dicebowl.views.setup.game_form import GameForm

if TYPE_CHECKING:
    from dicebowl.odds import BobingPlan


class PrizeRow(NamedTuple):
    tier: Tier
    label: str
    number: int
    name: str | None
    value: float | None


class HouseRules(NamedTuple):
    prizes: list[PrizeRow]
    counts: str
    ending: str
    max_rounds: int | None
    may_sweep: list[Hand]
    may_carry: list[Hand]
    take_back: dict[Tier, bool]


class PlanView(NamedTuple):
    plan: "BobingPlan"
    chance: str
    warning: str
    usual_minutes: int
    shopping: list[PrizeRow]
    totals: dict[str, float]
    underspent: bool


class BobingForm(GameForm):
    template, hall_table, limiting_field = "setup/bobing_rules.html", 10, "pool.zhuangyuan"

    def view(self, rules: BobingRules) -> HouseRules:
        values = {tier: prize.value for tier, prize in rules.prizes.items()}
        return HouseRules(
            [_row(rules, tier, rules.pool[tier], values.get(tier)) for tier in TIERS],
            rules.counts,
            rules.ending,
            rules.max_rounds,
            [hand for hand in rules.hands if _may_sweep(hand)],
            [hand for hand in rules.hands if _may_carry(hand)],
            {tier: tier in rules.take_back for tier in ORDINARY},
        )

    def read(self, fields: Fields, base: BobingRules) -> Rules:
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
            # Prizes merge key by key, so a name that was deleted would come back.
            return revise(revise(base, prizes=None), **changes)

    def fewest_players(self, rules: BobingRules) -> int:
        return rules.pool["zhuangyuan"]

    def prize_summary(self, rules: BobingRules) -> list[str]:
        prizes, worth = sum(rules.pool.values()), rules.worth(rules.pool)
        said = [ngettext("A table has {n} prize.", "A table has {n} prizes.", prizes)]
        return [*said, _("The pool is worth {worth}.", worth=money(worth))] if worth else said

    def plan_options(self, fields: Fields, many_tables: bool) -> dict[str, Any]:
        prices = {tier: fields.amount(f"price.{tier}", 0.01) for tier in TIERS}
        return {
            "budget": fields.amount("budget"),
            "reserve": (many_tables and fields.amount("reserve")) or 0,
            "prices": {tier: price for tier, price in prices.items() if price},
            "keep_pool": fields.ticked("keep_pool"),
        }

    def plan(self, plan: "BobingPlan", chance: str, tight: bool, least_spent: float) -> Any:
        totals, spare = {_("Total"): plan.cost}, 0.0
        if plan.reserve:
            totals[_("Kept for the final")] = plan.reserve
        if plan.budget is not None:
            totals[_("Left over")] = spare = abs(round(plan.budget - plan.reserve - plan.cost, 2))
        view = PlanView(
            plan,
            chance,
            _warning(plan.kept) if tight else "",
            ceil(plan.usual_minutes or 0),
            [_row(plan.rules, tier, n, plan.values.get(tier)) for tier, n in plan.shopping.items()],
            totals,
            underspent=plan.cost < least_spent * (plan.cost + spare),
        )
        return {
            "html": render("setup/bobing_plan.html", view=view),
            "reserve": plan.reserve,
            "apply": {"max_rounds": plan.max_rounds}
            | {f"pool.{tier}": count for tier, count in plan.pool.items()}
            | {f"value.{tier}": price for tier, price in plan.values.items()},
        }


def _row(rules: BobingRules, tier: Tier, number: int, value: float | None) -> PrizeRow:
    return PrizeRow(tier, tier_name(tier), number, prize_name(rules, tier), value)


def _may_sweep(hand: Hand) -> bool:
    """Houses differ over six alike, and over 状元插金花."""
    alike = all(len(set(pattern)) == 1 and "?" not in pattern for pattern in hand.match)
    return bool(hand.sweep) or alike or hand.id == "jinhua"


def _may_carry(hand: Hand) -> bool:
    return hand.carries or any("?" in pattern and "4" not in pattern for pattern in hand.match)


def _prize(fields: Fields, base: BobingRules, tier: Tier) -> dict[str, Any]:
    name: object = fields.text(f"name.{tier}", MAX_TEXT)
    if name and name == prize_name(base, tier):
        name = base.prizes[tier].name  # with its other languages
    prize = {"name": name, "value": fields.amount(f"value.{tier}")}
    return {key: given for key, given in prize.items() if given is not None}


def _warning(pool_kept: bool) -> str:
    if pool_kept:
        return _(
            "That is short of nine tables in ten. Allow more time, "
            "agree what to do with prizes left over, or let the planner choose the pool."
        )
    return _(
        "In so few throws, even one prize of each tier would be too many for more than "
        "one table in ten. Allow more time, or agree what to do with prizes left over."
    )
