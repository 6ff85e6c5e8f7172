"""What the Undo button says, so that nobody takes back the wrong thing."""

from dicebowl.party.events import Skipped, Thrown
from dicebowl.party.state import Party
from dicebowl.party.table import Correction, Table
from dicebowl.text import _
from dicebowl.text.games import tell


def undo_label(party: Party, table: Table) -> str | None:
    """None if there is nothing to undo."""
    if (last := table.last_act) is None:
        return None
    move = last.was if isinstance(last, Correction) else last
    if not isinstance(move.action, Thrown | Skipped):
        return _("Undo the result")
    name = party.name(move.action.guest)
    if move is not last:
        return _("Undo the correction for {name}", name=name)
    if not move.outcome:
        return _("Undo the skip of {name}", name=name)
    result = tell(party.stage.rules, move.outcome, party.name).result
    return _("Undo {name}: {result}", name=name, result=result)
