"""Beetle's parts of the reports of `odds`, `simulate` and `plan`."""

from collections.abc import Sequence

from dicebowl.cli.reports import page, sections
from dicebowl.cli.reports.documents import Document
from dicebowl.games import BeetleRules
from dicebowl.odds import BeetleOdds, BeetlePlan, Estimate, Simulation
from dicebowl.party.evenings.drive import TABLE_SIZE
from dicebowl.text import _, ngettext
from dicebowl.text.beetle import theme_words


def show_odds(rules: BeetleRules, odds: BeetleOdds, names: list[str]) -> None:
    solo = f"{odds.solo_throws:,.1f}"
    page.remark(_("One player alone needs {throws} throws on average.", throws=solo), "")
    sections.length(odds)
    chances = [sections.share(chance, odds.games) for chance in odds.win]
    _chances(rules, names, chances)


def show_simulation(rules: BeetleRules, result: Simulation, names: list[str]) -> None:
    _chances(rules, names, result.win)


def _chances(rules: BeetleRules, names: list[str], chances: Sequence[Estimate]) -> None:
    sections.seats(_("The chance of winning"), names, chances)
    if rules.partners and len(names) > 1:
        page.remark(_("Partners win together, so these add up to more than 100%."))


def show_plan(plan: BeetlePlan) -> None:
    page.say(
        ngettext(
            "In {minutes} minutes, play {n} round.",
            "In {minutes} minutes, play {n} rounds.",
            plan.rounds,
            minutes=format(plan.minutes, ",g"),
        ),
        "bold red",
    )
    chance = page.percent(plan.chance)
    page.say(
        _("The chance that the drive ends in time is {chance}.", chance=chance)
        if plan.exact
        else _("By simulation, the chance that the drive ends in time is {chance}.", chance=chance),
        "yellow" if plan.tight else "",
    )
    if plan.guests and plan.players == TABLE_SIZE:
        page.say(
            ngettext(
                "A drive is played in fours, so a head count of {guests} makes {n} table.",
                "A drive is played in fours, so a head count of {guests} makes {n} tables.",
                plan.tables,
                guests=format(plan.guests, ","),
            )
        )
    sections.setting(plan.rules, plan.players, plan.seconds_per_throw)
    page.heading(ngettext("A round with {n} table", "A round with {n} tables", plan.tables))
    mean, *within = plan.round_minutes
    page.table(
        ("", _("Average"), _("Half within"), _("9 in 10 within")),
        [(_("Minutes"), f"{mean:,.1f}", *map(page.minutes, within))],
    )
    page.remark(
        _(
            "The first {creature} in the room ends a round. "
            "The plan allows {minutes} min between rounds to score and change tables.",
            minutes=format(plan.changeover, "g"),
            **theme_words(plan.rules),
        )
    )


def odds_keys(odds: BeetleOdds) -> Document:
    return {"solo_throws": odds.solo_throws, "win": odds.win}


def simulation_keys(result: Simulation) -> Document:
    return {}


def plan_keys(plan: BeetlePlan) -> Document:
    return {"max_rounds": plan.rounds, "round_minutes": plan.round_minutes._asdict()}
