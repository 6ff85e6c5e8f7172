"""The stock-take: every prize is won, left, or at a table on paper."""

from collections import Counter
from collections.abc import Sequence

from dicebowl.export.sheets.sheet import Cell, Column, Sheet, tabulate
from dicebowl.games import Bobing, BobingRules
from dicebowl.games.bobing.tiers import Tier
from dicebowl.party.results.lines import Results, held, on_paper
from dicebowl.party.state import Stage
from dicebowl.text import _


def prizes_left(games: Sequence[Results]) -> Sheet:
    number, tier, name = Column(_("Game no.")), Column(_("Tier")), Column(_("Prize"))
    each = Column(_("Worth of one"), money=True)
    counts = [
        Column(h, summed=True)
        for h in (_("Stocked"), _("Prizes won"), _("Left over"), _("On paper"))
    ]
    worths = [
        Column(heading, summed=True, money=True)
        for heading in (_("Total worth"), _("Worth won"), _("Worth left"), _("Worth on paper"))
    ]
    rows = []
    for game in games:
        for stage in reversed(game.stages):
            if not isinstance(stage.rules, BobingRules):
                continue
            tallies = _tallies(stage, stage.rules)
            for prize in held(stage, tallies[0]):
                row: dict[Column, Cell] = {
                    number: game.game if len(games) > 1 else None,
                    tier: prize.title,
                    name: prize.name,
                    each: prize._replace(number=1).worth or None,
                }
                for count, worth, tally in zip(counts, worths, tallies, strict=False):
                    row[count] = n = tally[prize.tier]
                    row[worth] = prize._replace(number=n).worth if prize.worth else None
                rows.append(row)
    return tabulate(_("Prizes left"), (number, tier, name, each, *counts, *worths), rows, tier)


def _tallies(stage: Stage, rules: BobingRules) -> list[Counter[Tier]]:
    """Stocked, won and left; then, if any table is on paper, what only its tally accounts for."""
    stocked, left, paper = Counter[Tier](), Counter[Tier](), Counter[Tier]()
    for table in stage.tables.values():
        if table.seats:
            stocked.update(rules.pool)
            unheld = table.game.pool if isinstance(table.game, Bobing) else rules.pool
            (paper if on_paper(table) else left).update(unheld)
    return [stocked, stocked - left - paper, left, *([paper] if paper.total() else [])]
