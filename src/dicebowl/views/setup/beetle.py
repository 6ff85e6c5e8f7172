"""Beetle's house rules on the form, and the plan of a drive."""

from typing import TYPE_CHECKING, Any, NamedTuple

from dicebowl.games import BeetleRules, Rules
from dicebowl.games.beetle.rules import MAX_COUNT, Part
from dicebowl.party.evenings.drive import TABLE_SIZE
from dicebowl.rulesets import revise
from dicebowl.views.rendering import render
from dicebowl.views.setup.fields import Fields
from dicebowl.views.setup.game_form import GameForm

if TYPE_CHECKING:
    from dicebowl.odds import BeetlePlan


class HouseRules(NamedTuple):
    again: bool
    parts: tuple[Part, ...]


class PlanView(NamedTuple):
    plan: "BeetlePlan"
    chance: str
    tight: bool


class BeetleForm(GameForm):
    template, ornament = "setup/beetle_rules.html", "leaf"
    hall_table = TABLE_SIZE

    def view(self, rules: BeetleRules) -> HouseRules:
        return HouseRules(rules.again, rules.parts)

    def read(self, fields: Fields, base: BeetleRules) -> Rules:
        parts = [
            {"id": part.id, "count": fields.whole(f"count.{part.id}", 1, MAX_COUNT) or part.count}
            for part in base.parts
        ]
        return revise(base, again=fields.ticked("again"), parts=parts)

    def plan(self, plan: "BeetlePlan", chance: str, tight: bool, least_spent: float) -> Any:
        html = render("setup/beetle_plan.html", view=PlanView(plan, chance, tight))
        return {"html": html, "apply": {"rounds": plan.rounds}}
