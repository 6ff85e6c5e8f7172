"""Reading the numbers in a link, which a chat app or a typing slip may have damaged."""

from dicebowl.errors import Refusal
from dicebowl.party.seating import MAX_GUESTS
from dicebowl.spelling import read_number


def linked_number(text: str) -> int | None:
    """A table's or a page's number. None if it is unreadable, so the link still opens."""
    try:
        return read_number(text, 1, MAX_GUESTS)
    except Refusal:
        return None
