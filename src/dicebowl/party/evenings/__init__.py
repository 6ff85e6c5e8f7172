"""The kinds of evening. Each stage of a party is of one kind.

One table is a hall of one, since a second table may be added until play starts.
"""

from dicebowl.errors import Refusal
from dicebowl.party.evenings.drive import Drive
from dicebowl.party.evenings.final import Final, Heats
from dicebowl.party.evenings.protocol import Evening
from dicebowl.party.evenings.tables import Tables
from dicebowl.party.events import StageKind
from dicebowl.spelling import quoted

__all__ = ["EVENINGS", "Evening", "evening_named"]

EVENINGS: dict[StageKind, Evening] = {
    each.kind: each for each in (Tables(), Heats(), Final(), Drive())
}


def evening_named(kind: StageKind) -> Evening:
    if kind not in EVENINGS:
        raise Refusal("“{text}” is not a kind of evening.", text=quoted(kind))
    return EVENINGS[kind]
