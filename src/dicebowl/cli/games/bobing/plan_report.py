"""The report of Bobing's plan."""

from functools import partial
from operator import itemgetter

from dicebowl.cli.reports import page, sections
from dicebowl.games.bobing.tiers import TIERS
from dicebowl.odds import BobingPlan
from dicebowl.text import _, ngettext
from dicebowl.text.names import item_name, money, tier_name


def show_plan(plan: BobingPlan) -> None:
    page.say(
        ngettext(
            "In {minutes} minutes, play {n} round, with a pool of {prizes} at each table.",
            "In {minutes} minutes, play up to {n} rounds, with a pool of {prizes} at each table.",
            plan.max_rounds,
            minutes=format(plan.minutes, ",g"),
            prizes=format(sum(plan.pool.values()), ","),
        ),
        "bold red",
    )
    page.say(
        _(
            "The chance that a table wins every ordinary prize by then is {chance}. "
            "Time for one more round is kept, in case the Zhuangyuan 状元 needs a play-off.",
            chance=page.percent(plan.chance, plan.stderr),
        )
    )
    sections.setting(plan.rules, plan.players, plan.seconds_per_throw)
    if plan.tight:
        page.remark(_advice(plan), "yellow")
    _pools(plan)
    _shopping(plan)
    if plan.stderr or plan.usual_stderr:
        sign = page.plus_minus()
        page.remark(
            _("A chance with {sign} is simulated, and shows its standard error.", sign=sign)
        )


def _advice(plan: BobingPlan) -> str:
    if plan.kept:
        return _(
            "That is short of nine tables in ten. Allow more time, agree what to do with prizes "
            "left over, or let the planner choose the pool."
        )
    return _(
        "In so few throws, even one prize of each tier would be too many for more than one table "
        "in ten. Allow more time, or agree what to do with prizes left over."
    )


def _pools(plan: BobingPlan) -> None:
    rows = [
        (
            tier_name(tier, plan.rules),
            f"{plan.usual_pool[tier]:,}",
            f"{plan.pool[tier]:,}",
            page.percent(max(plan.late[tier], 1e-9)) if tier in plan.late else "",
        )
        for tier in TIERS
        if plan.pool[tier] or plan.usual_pool[tier]
    ]
    totals = [
        (_("Total"), f"{sum(plan.usual_pool.values()):,}", f"{sum(plan.pool.values()):,}", ""),
        (
            _("Cleared in time"),
            page.percent(plan.usual_chance, plan.usual_stderr),
            page.percent(plan.chance, plan.stderr),
            "",
        ),
    ]
    headings = (_("Tier"), _("Usual"), _("Planned"), _("Risk of leftovers"))
    shown = itemgetter(0, 2, 3) if plan.kept else itemgetter(0, 1, 2, 3)
    page.heading(_("The pool at each table"))
    page.table(shown(headings), map(shown, rows), map(shown, totals))
    if plan.usual_minutes:
        minutes = page.minutes(plan.usual_minutes)
        page.remark(
            _(
                "For nine tables in ten to clear this pool, allow {minutes} minutes.",
                minutes=minutes,
            )
            if plan.kept
            else _(
                "For nine tables in ten to clear the usual pool, allow {minutes} minutes. "
                "To plan with that pool, add --keep-pool.",
                minutes=minutes,
            ),
            "",
        )


def _shopping(plan: BobingPlan) -> None:
    rules, rows = plan.rules, []
    amount = partial(money, currency=rules.currency)
    for item in plan.items:
        count, name = item.stocked * plan.tables, item_name(item)
        costs = ("", "") if item.price is None else (amount(item.price), amount(item.worth(count)))
        label = tier_name(item.tier, rules) + (f"\n  {name}" if name else "")
        rows.append((label, f"{count:,}", *costs))
    totals = [(_("Total"), f"{sum(plan.shopping.values()):,}", "", amount(plan.cost))]
    if plan.reserve:
        totals.append((_("Kept for the final"), "", "", amount(plan.reserve)))
    if plan.budget is not None:
        totals.append((_("Left over"), "", "", amount(abs(plan.budget - plan.reserve - plan.cost))))
        totals.append((_("Budget"), "", "", amount(plan.budget)))
    shown = 4 if plan.cost else 2
    page.heading(
        ngettext("Shopping list for {n} table", "Shopping list for {n} tables", plan.tables)
    )
    page.table(
        (_("Tier"), _("To buy"), _("Price"), _("Cost"))[:shown],
        [row[:shown] for row in rows],
        [row[:shown] for row in totals],
    )
    if plan.underspent:
        page.remark(
            _(
                "No higher prices would fit, so much is left. "
                "A fixed price caps the tiers below it."
            ),
            "yellow",
        )
    elif any(item.price is None for item in plan.items):
        page.remark(_("For prices, add --budget with the sum for the whole party."))
