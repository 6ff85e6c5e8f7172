"""The venue check: can a guest's phone reach this computer, and at which address?"""

from urllib.parse import urlsplit
from zlib import crc32

from fastapi import APIRouter, Response

from dicebowl.views.rendering import render
from dicebowl.web.api.bodies import Body, Report
from dicebowl.web.request_context import Anyone, RequestContext, TheHost
from dicebowl.web.responses import page
from dicebowl.web.server.addresses import interfaces, is_local

router = APIRouter()


class Choice(Body):
    address: str


@router.get("/host/venue")
async def venue(context: TheHost) -> Response:
    return page(context.request, "server/venue.html", **_state(context))


@router.get("/host/venue/state")
async def state(context: TheHost) -> Report:
    return {"html": render("server/state.html", **_state(context))}


@router.put("/host/venue/address")
async def choose(context: TheHost, body: Choice) -> Report:
    context.state.addresses.choose(body.address)
    return await state(context)


@router.delete("/host/venue/checks")
async def check_again(context: TheHost) -> Report:
    context.state.addresses.checked.clear()
    return await state(context)


@router.get("/check")
async def check(context: Anyone, at: str = "") -> Response:
    """`at` tells the addresses apart, since a proxy may hide which one was used."""
    own = context.is_host or _from_this_machine(context)
    if not own:
        context.state.addresses.checked.update(
            each for each in _addresses(context) if _mark(each) == at
        )
    return page(context.request, "server/check.html", own=own)


def _from_this_machine(context: RequestContext) -> bool:
    ours = (*map(str, interfaces()), context.request.scope["server"][0])
    return is_local(context.address) or context.address.removeprefix("::ffff:") in ours


def _addresses(context: RequestContext) -> dict[str, str]:
    link = context.link("")
    return context.state.addresses.known or ({link: ""} if link else {})


def _mark(address: str) -> str:
    return f"{crc32(address.encode()):x}"


def _state(context: RequestContext) -> Report:
    addresses, address = context.state.addresses, context.link("")
    return {
        "address": address,
        "addresses": _addresses(context),
        "link": address and f"{address}/check?at={_mark(address)}",
        "public_url": addresses.public_url,
        "plain_http": urlsplit(address or "").scheme == "http",
        "checked": addresses.checked,
    }
