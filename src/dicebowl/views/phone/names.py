"""Finding one's name on the guest list."""

import re
from functools import lru_cache
from typing import NamedTuple

from dicebowl.party.seating import MAX_GUESTS
from dicebowl.party.state import Guest, Party
from dicebowl.spelling import MAX_NAME, fold, plain, searchable

_SHOWN = 12


class Names(NamedTuple):
    party: Party
    typed: str
    listed: bool
    """Whether any listed name is still free."""
    guests: list[Guest]
    more: bool
    ask: bool
    """Whether joining under the typed name might take, or double, the wrong seat."""


def search(party: Party, typed: str, table: int | None) -> Names:
    """The free names that hold what was typed, or else those of the table that was scanned."""
    typed = plain(typed[: MAX_NAME * 10])
    free = [guest for guest in party.guests if guest.unclaimed]
    whole, places = _bare(typed), party.stage.places
    if whole:
        found = free
        for word in {_bare(word) for word in typed.split()}:
            found = [guest for guest in found if word in _bare(guest.name)]
        # Someone back on a new phone should ask for their seat, not take a second one.
        found += [g for g in party.guests if not g.unclaimed and _bare(g.name) == whole]
        found.sort(key=lambda g: (_bare(g.name) != whole, places.get(g.id) != table))
    else:
        found = [guest for guest in free if table and places.get(guest.id) == table]
        found = found or (free if len(free) <= _SHOWN else [])
    sure = len(found) == 1 and found[0].unclaimed and found[0].name.casefold() == typed.casefold()
    ask = bool(whole and found and not sure)
    return Names(party, typed, bool(free), found[:_SHOWN], len(found) > _SHOWN, ask)


@lru_cache(2 * MAX_GUESTS)
def _bare(name: str) -> str:
    """Without the number that tells namesakes apart.

    >>> _bare("Zoë O’Neil (2)"), _bare("陈　伟")
    ('zoeoneil', '陈伟')
    """
    return searchable(re.sub(r" \(\d+\)$", "", fold(name)))
