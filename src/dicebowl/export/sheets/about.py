"""What the workbook is of: the party, its rules, its total worth and its seals."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from dicebowl.export.sheets.sheet import Cell, Column, Sheet
from dicebowl.party.results import Results
from dicebowl.party.state import Party, Stage
from dicebowl.text import _
from dicebowl.text.evenings import sealing, stage_title
from dicebowl.text.games import rules_title
from dicebowl.text.names import money
from dicebowl.text.results import status_name


def about(party: Party, games: Sequence[Results]) -> Sheet:
    created = datetime.fromtimestamp(party.created_at).isoformat(" ", "minutes")
    rows: list[tuple[Cell, Cell]] = [(_("Party"), party.settings.title), (_("Code"), party.code)]
    rows.append((_("Created"), created))
    for game in games:
        rows += [
            (_("Game no."), str(game.game) if len(games) > 1 else None),
            (_("Rules"), rules_title(game.stages[0].rules)),
            (_("Status"), status_name(game.status)),
            (_("Worth won"), money(game.worth) if game.worth else None),
        ]
        rows += _seals(party, game.stages)
    rows += _seals(party, party.called_off)
    columns = [Column(_("Item")), Column(_("Detail"))]
    return Sheet(_("About"), columns, [row for row in rows if row[1]])


def _seals(party: Party, stages: Sequence[Stage]) -> Iterator[tuple[Cell, Cell]]:
    for stage in stages:
        if stage.seal:
            yield stage_title(party, stage), sealing(stage)
            yield _("Seal"), stage.seal
            yield _("Secret"), stage.secret or _("Not yet revealed")
