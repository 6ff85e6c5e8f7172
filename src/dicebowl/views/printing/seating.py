"""Showing guests where to sit: the cards on the tables, and the plan at the door."""

from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from dicebowl.party.state import Party
from dicebowl.text.names import table_name
from dicebowl.views.printing.common import Batch, PrintOptions, batches, chosen_tables
from dicebowl.views.shared.look import picture_path

_LOCAL_NAMES = (".local", ".localhost", ".lan", ".home", ".home.arpa", ".internal")


class TableCards(NamedTuple):
    titles: list[tuple[str, str, str]]
    """Each table's name: the words before its number, the number, and the words after."""
    batches: list[Batch]
    address: str | None
    local: bool
    logo: str | None
    fewest_tables: int | None
    """None once no more tables can be added."""


class Plan(NamedTuple):
    tables: dict[int, list[str]]
    places: list[tuple[str, str | None, int]]
    """Name, group and table, in order of name."""


def table_cards(party: Party, options: PrintOptions) -> TableCards:
    stage = [stage for stage in party.stages_of() if stage.open_to_all][-1]
    return TableCards(
        [table_name(t.number).partition(str(t.number)) for t in chosen_tables(stage, options)],
        batches(stage, options),
        options.address,
        options.address is not None and _on_one_network(options.address),
        picture_path(party, "logo", "large"),
        max(stage.tables, default=1) if stage.phase == "seating" and stage.round == 1 else None,
    )


def plan(party: Party, options: PrintOptions) -> Plan:
    tables = {
        number: names
        for number, seats in party.stage.seating.items()
        if (names := [party.name(guest) for guest in seats if party.guest(guest).playing])
    }
    # Each of a pair looks for their own name.
    places = [
        (guest.name, guest.group, table.number)
        for guest in party.guests
        if not guest.away and (table := party.table_of(guest.id))
    ]
    return Plan(tables, sorted(places, key=lambda place: place[0].casefold()))


def _on_one_network(address: str) -> bool:
    """Whether an address means nothing on any other network.

    >>> [_on_one_network(f"http://{host}") for host in ("10.0.0.5:80", "mac.local", "example.org")]
    [True, True, False]
    """
    host = urlsplit(address).hostname or ""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(_LOCAL_NAMES)
