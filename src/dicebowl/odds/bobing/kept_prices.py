"""Putting prices into the rules. One that is there already is kept."""

from collections.abc import Mapping
from decimal import Decimal
from typing import cast

from dicebowl.errors import Refusal
from dicebowl.games import BobingRules
from dicebowl.games.bobing.prizes import as_number
from dicebowl.games.bobing.tiers import Tier
from dicebowl.odds.bobing.pricing import can_rise, price
from dicebowl.rulesets import revise
from dicebowl.text.names import money


def priced(
    rules: BobingRules,
    tables: int,
    fixed: Mapping[Tier, float],
    budget: float | None,
    reserve: float,
    *,
    keep: bool,
) -> BobingRules:
    """`fixed` prices every kind in a tier. With a budget, every other prize gets a price too."""
    stocked = [tier for tier, count in rules.pool.items() if count]
    if not keep:
        rules = _with_prices(rules, dict.fromkeys(stocked), replace=True)
    rules = _with_prices(rules, fixed, replace=True)
    if budget is None:
        return rules

    typed = {tier: tables * sum(i.worth(i.stocked) for i in rules.items[tier]) for tier in stocked}
    if (spent := sum(typed.values()) + Decimal(str(reserve))) > Decimal(str(budget)) >= reserve:
        raise Refusal(
            "A budget of {budget} is not enough: the prices already set come to {needed}. "
            "Raise the budget, or lower or clear some prices.",
            budget=money(budget, rules.currency),
            needed=money(spent, rules.currency),
        )
    unpriced = {
        tier: tables * count
        for tier in stocked
        if (count := sum(item.stocked for item in rules.items[tier] if item.price is None))
    }
    # New prices are fitted between the typed ones, unless those are out of order themselves.
    limits = {tier: value for tier, value in mean_prices(rules).items() if value}
    if not can_rise([tier for tier in stocked if tier in limits or tier in unpriced], limits):
        limits = dict(fixed)
    shopping = unpriced | {tier: tables * rules.pool[tier] for tier in limits}
    aside = reserve + float(sum(cost for tier, cost in typed.items() if tier not in limits))
    prices = price(rules, shopping, limits, budget, aside) if shopping else {}
    return _with_prices(rules, {tier: prices[tier] for tier in unpriced}, replace=False)


def mean_prices(rules: BobingRules) -> dict[Tier, float]:
    """For each stocked tier whose prizes all have a price."""
    return {
        tier: as_number(sum((item.worth(item.stocked) for item in items), Decimal()) / count)
        for tier, items in rules.items.items()
        if (count := rules.pool[tier]) and all(item.price is not None for item in items)
    }


def _with_prices(
    rules: BobingRules, prices: Mapping[Tier, float | None], *, replace: bool
) -> BobingRules:
    prizes = rules.model_dump(mode="json")["prizes"]
    for tier, value in prices.items():
        kinds = prizes.setdefault(tier, {})
        for kind in kinds if isinstance(kinds, list) else [kinds]:
            if replace or kind.get("value") is None:
                kind["value"] = value
    return cast(BobingRules, revise(rules, prizes=prizes)) if prices else rules
