"""The parts of the page that only the rules decide, and telling when they have changed."""

import zlib

from markupsafe import Markup

from dicebowl.games import BobingRules, Rules
from dicebowl.games.bobing.tiers import TIERS
from dicebowl.games.throws import FACES
from dicebowl.party.state import Stage
from dicebowl.text import _
from dicebowl.text.bobing import verdict_name
from dicebowl.text.games import rule_sheet
from dicebowl.text.names import listing, part_name
from dicebowl.text.telling import RuleSheet
from dicebowl.views.shared.caching import cached_fragment
from dicebowl.views.shared.pictures import compact


def edition(stage: Stage) -> str:
    """A final can be taken back and opened again with the same rules, as one throw each."""
    return f"{stage.number}.{_digest(stage.rules)}.{stage.one_throw:d}"


@cached_fragment(64)
def rule_parts(rules: Rules, one_throw: bool) -> dict[str, Markup]:
    """Markup by the id of its element."""
    sheet, results, tiers, adds = rule_sheet(rules), {}, [], {}
    if isinstance(rules, BobingRules):
        # The commonest first, and those that carry last.
        commonest = sorted(rules.results.values(), key=lambda each: not each.carry)[::-1]
        results = {each.result: verdict_name(each) for each in commonest}
        tiers = list(filter(rules.pool.get, TIERS))
        sheet = _for_one_throw(sheet, rules) if one_throw else sheet
    else:
        adds = {n: listing(part_name(p) for p in rules.parts if p.face == n) for n in FACES}
    return {
        "rules": compact("phone/rules", sheet=sheet),
        "keys": compact("phone/keys", rules=rules, results=results, adds=adds),
        "tiers": compact("phone/tiers", rules=rules, tiers=tiers),
    }


def _for_one_throw(sheet: RuleSheet, rules: BobingRules) -> RuleSheet:
    """Such a final is a play-off: it has no rounds, and its throws pay and sweep nothing."""
    hands = zip(sheet.rows, rules.hands, strict=True)
    ties = _(
        "A hand higher on the list is stronger. Between equal hands, the earlier throw wins. "
        "Players who tie on the top total throw again."
    )
    return sheet._replace(
        introduction=_("One throw each. A Zhuangyuan 状元 hand wins, or else the top total."),
        headings={key: sheet.headings[key] for key in ("example", "name", "description")},
        rows=tuple(row for row, hand in hands if "zhuangyuan" in hand.pays),
        paragraphs=(ties,),
    )


@cached_fragment(64)
def _digest(rules: Rules) -> int:
    return zlib.crc32(rules.model_dump_json().encode())
