"""A row for each table in each stage."""

from collections.abc import Sequence

from dicebowl.export.sheets.sheet import Cell, Column, Sheet, remarks, tabulate
from dicebowl.games import Beetle, Bobing
from dicebowl.party.results.lines import Results, added, held, on_paper, players, table_status
from dicebowl.party.state import Party
from dicebowl.text import _
from dicebowl.text.bobing import claim_text
from dicebowl.text.names import listing
from dicebowl.text.results import paper_note, prize_list, stage_title, status_name


def by_table(party: Party, games: Sequence[Results]) -> Sheet:
    number, part, place = Column(_("Game no.")), Column(_("Stage")), Column(_("Table"))
    seats, throws = Column(_("Players")), Column(_("Throws"), summed=True)
    winner, hand, best = Column(_("Winner")), Column(_("Winning throw")), Column(_("Most points"))
    count, worth = Column(_("Prizes won"), summed=True), Column(_("Worth"), summed=True, money=True)
    left, note = Column(_("Prizes left")), Column(_("Note"))
    rows = []
    for each in games:
        for stage, table in ((s, t) for s in each.stages for t in s.tables.values() if t.seats):
            game, status = table.game, table_status(stage, table)
            said = [] if status == "finished" else [status_name(status)]
            row: dict[Column, Cell] = {
                number: each.game if len(games) > 1 else None,
                part: stage_title(party, stage) if len(each.stages) > 1 else None,
                place: table.number,
                seats: len(players(table)),
                throws: game.throws if game else 0,
            }
            if isinstance(game, Bobing):
                claims = dict.fromkeys(game.holders)
                known = [claim for claim in claims if claim.dice or not on_paper(table)]
                won = [w for guest in players(table) for w in held(stage, game.prizes(guest))]
                priced = any(w.worth for w in held(stage, game.rules.pool))
                row[winner] = listing(party.name(claim.player) for claim in claims)
                row[hand] = remarks(claim_text(game.rules, claim) for claim in known)
                row[count] = None if stage.kind == "heats" else sum(w.number for w in won)
                row[worth] = added(w.worth for w in won) if priced else None
                row[left] = None if on_paper(table) else prize_list(held(stage, game.pool))
                said += [paper_note()] if on_paper(table) else []
            elif on_paper(table):
                said.append(_("On paper"))
            elif isinstance(game, Beetle):
                row[winner] = listing(map(party.name, game.winners))
                row[best] = max(map(game.score, players(table)))
            rows.append(row | {note: remarks(said)})
    columns = (number, part, place, seats, throws, winner, hand, best, count, worth, left, note)
    return tabulate(_("By table"), columns, rows, place)
