"""Showing guests where to sit: the cards on the tables, and the plan at the door."""

from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from dicebowl.party.state import Party
from dicebowl.views.printing.papers import Order, run

_LOCAL_NAMES = (".local", ".localhost", ".lan", ".home", ".home.arpa", ".internal")


def table_cards(party: Party, order: Order) -> dict[str, Any]:
    stage = [stage for stage in party.stages_of() if stage.open_to_all][-1]
    return {
        "run": run(stage, order),
        "local": order.address is not None and _on_one_network(order.address),
        "can_lay": stage.phase == "seating" and stage.round == 1,
    }


def seating_plan(party: Party, order: Order) -> dict[str, Any]:
    tables = {
        number: names
        for number, seats in party.stage.seating.items()
        if (names := [party.name(guest) for guest in seats if party.guest(guest).playing])
    }
    # Each of a pair looks for their own name.
    places = [
        (guest, table.number)
        for guest in party.guests
        if not guest.away and (table := party.table_of(guest.id))
    ]
    return {"tables": tables, "places": sorted(places, key=lambda place: place[0].name.casefold())}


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
