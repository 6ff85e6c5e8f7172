"""This is where each kind of evening's part of the host's pages is picked."""

from dicebowl.party.state import Stage
from dicebowl.views.hosting.evenings.drive import DrivePages
from dicebowl.views.hosting.evenings.final import FinalPages, HeatsPages
from dicebowl.views.hosting.evenings.tables import TablesPages

_EVENINGS = {"heats": HeatsPages(), "final": FinalPages(), "drive": DrivePages()}


def evening_pages(stage: Stage) -> TablesPages:
    return _EVENINGS.get(stage.kind) or TablesPages()
