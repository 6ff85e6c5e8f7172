"""A row for each guest in each game."""

from collections.abc import Sequence

from dicebowl.export.sheets.sheet import Cell, Column, Sheet, remarks, tabulate
from dicebowl.games.bobing.tiers import TIERS
from dicebowl.party.results import Results
from dicebowl.text import _
from dicebowl.text.evenings import round_name
from dicebowl.text.names import listing, tier_name
from dicebowl.text.results import honours, notes, prize_list, won_title


def by_guest(games: Sequence[Results]) -> Sheet:
    number, table, name = Column(_("Game no.")), Column(_("Table")), Column(_("Name"))
    group, place, prizes = Column(_("Group")), Column(_("Place")), Column(_("Prizes"))
    tiers = [Column(title, summed=True) for title in (_("Champion 王中王"), *map(tier_name, TIERS))]
    worth, note = Column(_("Worth"), summed=True, money=True), Column(_("Note"))
    pieces, beetles = Column(_("Points"), summed=True), Column(_("Beetles called"), summed=True)
    played = {
        round
        for game in games
        if game.standings
        for line in game.standings.lines
        for round in line.scores
    }
    rounds = {round: Column(round_name(round), summed=True) for round in sorted(played)}
    rows = []
    for game in games:
        stocked = {
            (won.tier, won.final): won for table in game.tables for won in table.stocked
        }.values()
        for line in game.lines:
            row: dict[Column, Cell] = {
                number: game.game if len(games) > 1 else None,
                table: None if game.standings else line.table,
                name: line.name,
                group: line.group,
                place: line.place,
                prizes: prize_list(line.prizes) or listing(honours(game, line)),
                worth: line.worth if any(each.worth for each in stocked) else None,
                pieces: line.points,
                beetles: line.standing and line.standing.beetles,
                note: remarks(notes(line)),
            }
            for each in stocked:
                count = sum(
                    won.number
                    for won in line.prizes
                    if (won.tier, won.final) == (each.tier, each.final)
                )
                row[Column(won_title(each), summed=True)] = count
            scores = line.standing.scores if line.standing else {}
            rows.append(row | {rounds[round]: score for round, score in scores.items()})
    columns = (number, table, name, group, place, *tiers, worth, pieces, beetles, *rounds.values())
    return tabulate(_("By guest"), (*columns, prizes, note), rows, name)
