"""Reading a link that has been through a QR code or a chat."""

from dicebowl.errors import Refusal
from dicebowl.party.seating import MAX_GUESTS
from dicebowl.spelling import read_number


def linked_number(text: str) -> int | None:
    """A table's or a page's number. A mangled link has none, and still leads to the party."""
    try:
        return read_number(text, 1, MAX_GUESTS)
    except Refusal:
        return None
