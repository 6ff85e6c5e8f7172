"""How long the form's game takes, and the planner. Both run in the workers, which have NumPy."""

from math import ceil, floor
from typing import Any

from dicebowl.errors import Refusal
from dicebowl.games.bobing.tiers import TIERS
from dicebowl.party.seating import MAX_GUESTS
from dicebowl.text.games import rule_sheet
from dicebowl.views.rendering import render
from dicebowl.views.setup.fields import Fields, about
from dicebowl.web.pages.setup.evening import Evening, read_evening


def preview(fields: Fields) -> dict[str, Any]:
    from dicebowl.odds import SECONDS_PER_THROW, game_length

    evening = read_evening(fields)
    length = game_length(evening.rules, evening.players)
    pace = _pace(fields) or SECONDS_PER_THROW[evening.rules.game]
    minutes = length.minutes(pace)
    return {
        "length": render(
            "setup/length.html",
            evening=evening,
            length=length,
            pace=pace,
            usual=max(round(minutes.mean), 1),
            longest=max(ceil(minutes.p90), round(minutes.mean), 1),
        ),
        "sheet": render("setup/sheet.html", sheet=rule_sheet(evening.rules)),
    }


def plan(fields: Fields) -> dict[str, Any]:
    """The planner's answer, and the fields that would put it into effect."""
    from dicebowl import odds
    from dicebowl.odds.bobing.pricing import LEAST_SPENT
    from dicebowl.odds.bobing.stocking import MARK
    from dicebowl.odds.planning import MAX_MINUTES

    evening = read_evening(fields)
    with about("minutes"):
        if not (minutes := fields.amount("minutes", 1, MAX_MINUTES)):
            raise Refusal("Say how many minutes there are for play.")
    found = odds.plan(evening.rules, evening.players, minutes, **_wishes(fields, evening))
    # Rounded down, so that nothing in doubt looks certain.
    shown = {"plan": found, "chance": floor(found.chance * 100), "tight": found.chance < MARK}
    if isinstance(found, odds.BeetlePlan):
        return {"html": render("setup/drive_plan.html", **shown), "apply": {"rounds": found.rounds}}
    return {
        "html": render("setup/plan.html", **shown, least_spent=LEAST_SPENT),
        "reserve": found.reserve,
        "apply": {"max_rounds": found.max_rounds}
        | {f"pool.{tier}": count for tier, count in found.pool.items()}
        | {f"value.{tier}": price for tier, price in found.values.items()},
    }


def _wishes(fields: Fields, evening: Evening) -> dict[str, Any]:
    wishes: dict[str, Any] = {"seconds_per_throw": _pace(fields)}
    if evening.kind != "one":
        wishes |= {name: fields.whole(name, 1, MAX_GUESTS) for name in ("guests", "tables")}
        with about("guests"):
            if not (wishes["guests"] or wishes["tables"]):
                raise Refusal("Say how many guests are coming, or how many tables there are.")
    if evening.rules.game == "bobing":
        prices = {tier: fields.amount(f"price.{tier}", 0.01) for tier in TIERS}
        wishes |= {
            "budget": fields.amount("budget"),
            "reserve": (evening.kind == "hall" and fields.amount("reserve")) or 0,
            "prices": {tier: price for tier, price in prices.items() if price},
            "keep_pool": fields.ticked("keep_pool"),
        }
    return wishes


def _pace(fields: Fields) -> float | None:
    return fields.amount("pace", 0.1, 3600)
