"""The venue check: can a guest's phone reach this computer, and at which address?"""

from typing import NamedTuple
from zlib import crc32

from dicebowl.text import _


class Address(NamedTuple):
    url: str
    label: str
    chosen: bool
    works: bool


class VenueView(NamedTuple):
    link: str | None
    """None if no phone could reach this computer."""
    passed: bool
    plain_http: bool
    choices: list[Address]
    """Empty if there is only one address."""
    firewall: str | None = None


class CheckView(NamedTuple):
    hosts_device: bool


def venue_view(
    chosen: str | None, adapters: dict[str, str], public: str | None, checked: set[str]
) -> VenueView:
    choices = [
        Address(url, _("Public link") if url == public else adapter, url == chosen, url in checked)
        for url, adapter in adapters.items()
        if len(adapters) > 1
    ]
    link = chosen and f"{chosen}/check?at={address_id(chosen)}"
    return VenueView(link, chosen in checked, (chosen or "").lower().startswith("http:"), choices)


def address_id(address: str) -> str:
    return f"{crc32(address.encode()):x}"
