"""Finding one's name on the guest list."""

import re
from typing import NamedTuple

from dicebowl.name_search import name_key, search_names
from dicebowl.party.state import Guest, Party
from dicebowl.spelling import MAX_NAME, plain
from dicebowl.text import _
from dicebowl.text.names import listing, table_name

_SHOWN = 12
_NUMBER = re.compile(r" \(\d+\)$")


class Match(NamedTuple):
    id: int
    name: str
    about: str
    """Their group and table, which tell namesakes apart."""
    described: str
    free: bool


class Names(NamedTuple):
    typed: str
    advice: str | None
    matches: list[Match]
    more: bool
    locked: bool
    ask: bool
    """Whether joining under the typed name might take, or double, the wrong seat."""


def search(party: Party, typed: str, table: int | None) -> Names:
    """The free names that match what was typed, or else those of the table that was scanned."""
    typed = plain(typed[: MAX_NAME * 10])
    free = [guest for guest in party.guests if guest.unclaimed]
    places = party.stage.places
    if typed:
        ranked = [free[at] for at in search_names(typed, map(_bare, free))]
        # Someone back on a new phone should ask for their seat, not take a second one.
        key = name_key(typed)
        same = [guest for guest in party.guests if name_key(_bare(guest)) == key]
        same.sort(key=lambda guest: places.get(guest.id) != table)
        found = list(dict.fromkeys(same + ranked))
    else:
        found = [guest for guest in free if table and places.get(guest.id) == table]
        found = found or (free if len(free) <= _SHOWN else [])
    sure = len(found) == 1 and found[0].unclaimed and found[0].name.casefold() == typed.casefold()
    ask = bool(typed and found and not sure)
    matches, locked = [_match(party, guest) for guest in found[:_SHOWN]], party.settings.locked
    advice = _advice(typed, matches, locked) if free else None
    return Names(typed, advice, matches, len(found) > _SHOWN, locked, ask)


def _match(party: Party, guest: Guest) -> Match:
    table = party.table_of(guest.id) if len(party.stage.tables) > 1 else None
    about = listing(filter(None, (guest.group, table_name(table.number) if table else None)))
    described = _("{thing} ({detail})", thing=guest.name, detail=about) if about else guest.name
    return Match(guest.id, guest.name, about, described, guest.unclaimed)


def _advice(typed: str, matches: list[Match], locked: bool) -> str | None:
    if any(match.free for match in matches):
        return _("If your name is here, tap it.")
    if not typed:
        return _("Type part of your name to find it on the guest list.")
    if matches:
        return None
    if locked:
        return _("That name is not on the guest list.")
    return _("That name is not on the guest list. You can still join as a new guest.")


def _bare(guest: Guest) -> str:
    """Without the number that tells namesakes apart."""
    return _NUMBER.sub("", guest.name) if guest.name.endswith(")") else guest.name
