"""Bobing's parts of the reports of `odds`, `simulate` and `plan`."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict

from dicebowl.cli.charts import Bar
from dicebowl.cli.games.bobing.plan_report import show_plan as show_plan
from dicebowl.cli.reports import page, sections
from dicebowl.cli.reports.documents import Document, estimate_keys
from dicebowl.games import BobingRules
from dicebowl.games.bobing.prizes import as_number
from dicebowl.games.bobing.tiers import ORDINARY
from dicebowl.odds import BobingOdds, BobingPlan, BobingSimulation, Endings, Estimate
from dicebowl.odds.bobing.throw_kinds import THROWS
from dicebowl.text import _, reading
from dicebowl.text.names import hand_name, item_name, tier_name


def show_odds(rules: BobingRules, odds: BobingOdds, names: list[str]) -> None:
    last = odds.endings.last_tier
    if len(last) > 1 and last[slowest := max(last, key=last.__getitem__)] >= 0.25:
        page.remark(
            _(
                "In {chance} of games, the last ordinary prize that everyone waits on is {tier}.",
                chance=format(min(last[slowest], 0.99), ".0%"),
                tier=tier_name(slowest, rules),
            ),
            "",
        )
    sections.length(odds, odds.rounds)
    _endings(rules, odds.endings, odds.games)
    page.heading(_("The chance of each hand"))
    hands = zip((*rules.hands, None), odds.hands.values(), strict=True)
    page.table(
        (_("Hand"), _("Of 46,656"), _("Chance")),
        [(hand_name(hand), f"{ways:,}", _one_in(ways)) for hand, ways in hands],
    )


def show_simulation(rules: BobingRules, result: BobingSimulation, names: Sequence[str]) -> None:
    if rules.pool["zhuangyuan"]:
        sections.seats(_("The chance of ending with a Zhuangyuan 状元"), names, result.win)
        mean, stderr = result.changes
        times = f"{mean:,.3f} {page.plus_minus()}{page.error(stderr, 3)}"
        page.remark(_("The Zhuangyuan 状元 changes hands {times} times a game.", times=times), "")

    # Two lines, so that five tiers fit a narrow terminal.
    prizes = {
        tier_name(tier, rules).replace(" ", "\n"): [seat[tier] for seat in result.prizes]
        for tier in ORDINARY
        if rules.pool[tier]
    }
    if prizes:
        page.heading(_("Ordinary prizes to expect"))
        _by_seat(names, prizes)
    nothing = [Estimate(100 * chance, 100 * stderr) for chance, stderr in result.nothing]
    heading = _("Worth to expect")
    if rules.currency:
        heading = _("{thing} ({detail})", thing=heading, detail=rules.currency)
    worth = {heading: result.worth} if result.worth else {}
    page.heading(_("What each seat takes home"))
    _by_seat(names, {**worth, _("Leaves with nothing (%)"): nothing})
    _endings(rules, result.endings, result.games)


def odds_keys(odds: BobingOdds) -> Document:
    return {"hands": odds.hands, "rounds": odds.rounds._asdict(), **asdict(odds.endings)}


def simulation_keys(result: BobingSimulation) -> Document:
    return asdict(result.endings) | estimate_keys(result, "prizes", "worth", "nothing", "changes")


def plan_keys(plan: BobingPlan) -> Document:
    prices = {"values": plan.values, "cost": plan.cost} if plan.values or plan.cost else {}
    with reading("en"):
        items = [
            {"tier": item.tier, "name": item_name(item), "count": item.stocked}
            | {"value": None if item.price is None else as_number(item.price)}
            for item in plan.items
        ]
    return {"shopping": plan.shopping, "items": items, "currency": plan.rules.currency, **prices}


def _by_seat(names: Sequence[str], columns: Mapping[str, Sequence[Estimate]]) -> None:
    """The last row has each column's largest error."""
    seats = zip(sections.seat_names(names), *columns.values(), strict=True)
    errors = [page.error(max(each.stderr for each in column), 2) for column in columns.values()]
    page.table(
        ("", *columns),
        [(name, *(f"{each.value:,.2f}" for each in row)) for name, *row in seats],
        [(page.plus_minus(), *errors)],
    )


def _endings(rules: BobingRules, chances: Endings, games: int) -> None:
    def shown(chance: float) -> str:
        return page.percent(*sections.share(chance, games))

    if any(chances.last_tier.values()):
        page.heading(_("Which ordinary prize is the last to go"))
        page.chart(
            [Bar(tier_name(t, rules), each, shown(each)) for t, each in chances.last_tier.items()]
        )
    lines = {
        _("The ordinary prizes go before any Zhuangyuan 状元"): chances.ordinary_first,
        _("A sweep ends the game"): chances.sweep,
    }
    if chances.leftover or chances.playoff:
        lines[_("The round limit leaves ordinary prizes unwon")] = chances.leftover
        lines[_("A play-off decides a Zhuangyuan 状元")] = chances.playoff
    page.heading(_("How a game ends"))
    page.table(("", _("Chance")), [(text, shown(chance)) for text, chance in lines.items()])


def _one_in(ways: int) -> str:
    if not ways:
        return _("never")
    return _("1 in {n}", n=format(THROWS / ways, ".1f" if ways > THROWS / 100 else ",.0f"))
