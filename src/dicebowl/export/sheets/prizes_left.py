"""The stock-take: every prize is won, left, or at a table on paper."""

from collections import Counter
from collections.abc import Sequence

from dicebowl.export.sheets.sheet import Cell, Column, Sheet, tabulate
from dicebowl.games.bobing.tiers import Tier
from dicebowl.party.results import Results, TableResult
from dicebowl.text import _
from dicebowl.text.results import won_name, won_title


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
            tables = [each for each in game.tables if each.stage is stage]
            tallies = _tallies(tables)
            for prize in tables[0].stocked if tables else ():
                row: dict[Column, Cell] = {
                    number: game.game if len(games) > 1 else None,
                    tier: won_title(prize),
                    name: won_name(prize),
                    each: prize._replace(number=1).worth or None,
                }
                for count, worth, tally in zip(counts, worths, tallies, strict=False):
                    row[count] = n = tally[prize.tier]
                    row[worth] = prize._replace(number=n).worth if prize.worth else None
                rows.append(row)
    return tabulate(_("Prizes left"), (number, tier, name, each, *counts, *worths), rows, tier)


def _tallies(tables: Sequence[TableResult]) -> list[Counter[Tier]]:
    """Stocked, won and left; then, if any table is on paper, what only its tally accounts for."""
    stocked, left, paper = Counter[Tier](), Counter[Tier](), Counter[Tier]()
    for table in tables:
        stocked.update({won.tier: won.number for won in table.stocked})
        (paper if table.on_paper else left).update({won.tier: won.number for won in table.left})
    return [stocked, stocked - left - paper, left, *([paper] if paper.total() else [])]
