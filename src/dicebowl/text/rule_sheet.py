"""A rule sheet that a guest can follow, made from the rules themselves."""

from dicebowl.games import Rules
from dicebowl.games.bobing.rules import BobingRules
from dicebowl.text import beetle_sheet, bobing_sheet
from dicebowl.text.language import _
from dicebowl.text.names import rules_title
from dicebowl.text.telling import Row, RuleSheet

__all__ = ["Row", "RuleSheet", "rule_sheet", "starting_point"]


def rule_sheet(rules: Rules) -> RuleSheet:
    if isinstance(rules, BobingRules):
        introduction, headings = bobing_sheet.introduction(), bobing_sheet.headings()
        rows, paragraphs = tuple(bobing_sheet.rows(rules)), tuple(bobing_sheet.paragraphs(rules))
    else:
        introduction, headings = beetle_sheet.introduction(), beetle_sheet.headings()
        rows, paragraphs = tuple(beetle_sheet.rows(rules)), tuple(beetle_sheet.paragraphs(rules))
    used = {key: text for key, text in headings.items() if any(getattr(r, key) for r in rows)}
    return RuleSheet(rules_title(rules), introduction, used, rows, paragraphs, starting_point())


def starting_point() -> str:
    return _(
        "Regions and families disagree, so any rule set is a starting point: "
        "agree the rules before you play."
    )
