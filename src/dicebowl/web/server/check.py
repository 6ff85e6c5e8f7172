"""The venue check: can a guest's phone reach this computer, and at which address?"""

from urllib.parse import urlsplit
from zlib import crc32

from fastapi import APIRouter, Response

from dicebowl.web.api.bodies import Body, Report
from dicebowl.web.rendering import page, render
from dicebowl.web.server.addresses import interfaces, is_local
from dicebowl.web.visit import Anyone, TheHost, Visit

router = APIRouter()


class Choice(Body):
    address: str


@router.get("/host/venue")
async def venue(visit: TheHost) -> Response:
    return page(visit.request, "server/venue.html", **_state(visit))


@router.get("/host/venue/state")
async def state(visit: TheHost) -> Report:
    return {"html": render("server/state.html", **_state(visit))}


@router.put("/host/venue/address")
async def choose(visit: TheHost, body: Choice) -> Report:
    visit.venue.doors.choose(body.address)
    return await state(visit)


@router.delete("/host/venue/checks")
async def check_again(visit: TheHost) -> Report:
    visit.venue.doors.checked.clear()
    return await state(visit)


@router.get("/check")
async def check(visit: Anyone, at: str = "") -> Response:
    """`at` tells the addresses apart, since a proxy may hide which one was used."""
    own = visit.is_host or _from_this_machine(visit)
    if not own:
        visit.venue.doors.checked.update(each for each in _addresses(visit) if _mark(each) == at)
    return page(visit.request, "server/check.html", own=own)


def _from_this_machine(visit: Visit) -> bool:
    ours = (*map(str, interfaces()), visit.request.scope["server"][0])
    return is_local(visit.address) or visit.address.removeprefix("::ffff:") in ours


def _addresses(visit: Visit) -> dict[str, str]:
    link = visit.link("")
    return visit.venue.doors.addresses or ({link: ""} if link else {})


def _mark(address: str) -> str:
    return f"{crc32(address.encode()):x}"


def _state(visit: Visit) -> Report:
    doors, address = visit.venue.doors, visit.link("")
    return {
        "address": address,
        "addresses": _addresses(visit),
        "link": address and f"{address}/check?at={_mark(address)}",
        "public_url": doors.public_url,
        "plain_http": urlsplit(address or "").scheme == "http",
        "checked": doors.checked,
    }
