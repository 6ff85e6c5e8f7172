"""One table on one screen. Everything here needs the host's key."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Response
from starlette.responses import HTMLResponse

from dicebowl.party.state import Party
from dicebowl.views.one_screen import messages
from dicebowl.views.one_screen.message import read_message
from dicebowl.views.one_screen.page import draw_page, state
from dicebowl.views.shared.links import linked_number
from dicebowl.web import static_files
from dicebowl.web.api.bodies import change
from dicebowl.web.live import streams
from dicebowl.web.request_context import RequestContext, TheHost

router = APIRouter()


@router.get("/play")
async def new_game(context: TheHost) -> Response:
    return _page(context, None, 1)


@router.get("/p/{code}/play")
async def one_screen(context: TheHost, code: str, table: str = "") -> Response:
    return _page(context, context.party(code), linked_number(table) or 1)


@router.get("/p/{code}/play/events")
async def events(context: TheHost, code: str, table: int = 1, once: bool = False) -> Response:
    party = context.party(code)
    return streams.page_events(context, party, lambda now: state(now, table)["html"], once=once)


@router.post("/api/one-screen")
async def message(
    context: TheHost, data: Annotated[dict[str, Any], Body()], party: str = "", table: int = 1
) -> messages.Answer:
    code = context.party(party).code if party else None
    if code and (command := messages.command_for(table, read_message(data))):
        return {"state": state(await change(context, code, command), table)}
    return messages.answer(context.state.parties, code, table, data, served=True)


def _page(context: RequestContext, party: Party | None, table: int) -> Response:
    root = context.state.root
    return HTMLResponse(draw_page(root, party, table, static=root + static_files.prefix()))
