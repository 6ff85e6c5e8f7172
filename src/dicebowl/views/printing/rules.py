"""The rule sheet."""

from typing import NamedTuple

from dicebowl.party.state import Party
from dicebowl.text.games import rule_sheet
from dicebowl.text.telling import RuleSheet
from dicebowl.views.printing.common import PrintOptions
from dicebowl.views.printing.registry import EVENING_RULES, GAMES


class RulesPage(NamedTuple):
    sheet: RuleSheet
    occasion: str | None
    diagram: str
    paragraphs: list[str]


def sheet(party: Party, options: PrintOptions) -> RulesPage:
    rules = party.stages_of()[0].rules
    words, evening = rule_sheet(rules), EVENING_RULES.get(party.stage.kind)
    paragraphs = [*words.paragraphs, *(evening(party.settings, rules) if evening else ())]
    return RulesPage(words, party.settings.title, GAMES[rules.game].diagram(rules), paragraphs)
