"""A row for each table in each stage."""

from collections.abc import Sequence

from dicebowl.export.sheets.sheet import Cell, Column, Sheet, remarks, tabulate
from dicebowl.games import Bobing
from dicebowl.party.results import Results, added
from dicebowl.party.state import Party
from dicebowl.text import _
from dicebowl.text.bobing import claim_text
from dicebowl.text.evenings import stage_title
from dicebowl.text.names import listing
from dicebowl.text.results import paper_note, prize_list, status_name


def by_table(party: Party, games: Sequence[Results]) -> Sheet:
    number, part, place = Column(_("Game no.")), Column(_("Stage")), Column(_("Table"))
    seats, throws = Column(_("Players")), Column(_("Throws"), summed=True)
    winner, hand, best = Column(_("Winner")), Column(_("Winning throw")), Column(_("Most points"))
    count, worth = Column(_("Prizes won"), summed=True), Column(_("Worth"), summed=True, money=True)
    left, note = Column(_("Prizes left")), Column(_("Note"))
    rows = []
    for each in games:
        for result in each.tables:
            stage, table, game = result
            said = [] if result.status == "finished" else [status_name(result.status)]
            row: dict[Column, Cell] = {
                number: each.game if len(games) > 1 else None,
                part: stage_title(party, stage) if len(each.stages) > 1 else None,
                place: table.number,
                seats: len(result.players),
                throws: game.throws,
            }
            if table.game and isinstance(game, Bobing):
                known = [claim for claim in result.holders if claim.dice or not result.on_paper]
                won = [w for guest in result.players for w in result.prizes(guest)]
                row[winner] = listing(party.name(claim.player) for claim in result.holders)
                row[hand] = remarks(claim_text(game.rules, claim) for claim in known)
                row[count] = sum(w.number for w in won) if stage.evening.gives_prizes else None
                priced = any(w.worth for w in result.stocked)
                row[worth] = added(w.worth for w in won) if priced else None
                row[left] = None if result.on_paper else prize_list(result.left)
                said += [paper_note()] if result.on_paper else []
            elif result.on_paper:
                said.append(_("On paper"))
            elif table.game:
                row[winner] = listing(map(party.name, game.winners))
                row[best] = max(game.score(guest) or 0 for guest in result.players)
            rows.append(row | {note: remarks(said)})
    columns = (number, part, place, seats, throws, winner, hand, best, count, worth, left, note)
    return tabulate(_("By table"), columns, rows, place)
