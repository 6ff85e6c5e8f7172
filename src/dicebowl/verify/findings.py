"""What a replay can find."""

from typing import NamedTuple

from dicebowl.errors import Problem
from dicebowl.party.state import Party
from dicebowl.spelling import plain


class Mismatch(Problem):
    """The file can be read, but is not a true record. `details` may hold the event's `seq`."""


class Finding(NamedTuple):
    kind: str
    """For scripts."""
    text: str
    seq: int | None = None


def name_of(party: Party, guest: int) -> str:
    """A file from a stranger may hold anything in a name."""
    return plain(party.name(guest))
