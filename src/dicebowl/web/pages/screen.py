"""The screen's page, and the stream that fills it."""

from fastapi import APIRouter, Response

from dicebowl.party.state import Party
from dicebowl.views.screen.frame import draw_screen
from dicebowl.views.screen.page import screen_page
from dicebowl.views.shared.links import linked_number
from dicebowl.web import responses
from dicebowl.web.live import streams
from dicebowl.web.request_context import Anyone

router = APIRouter(prefix="/p/{code}/screen")


@router.get("")
async def screen(context: Anyone, code: str, table: str = "") -> Response:
    view = screen_page(context.party(code), linked_number(table), for_host=context.is_host)
    return responses.page(context.request, "screen/page.html", view=view)


@router.get("/events")
async def events(
    context: Anyone, code: str, table: str = "", page: str = "", once: bool = False
) -> Response:
    """`page` holds a long list at one page. Without it, the pages turn by themselves."""
    party, number, held = context.party(code), linked_number(table), linked_number(page)
    address = context.link("")

    def draw(party: Party) -> str:
        # The host may choose another address while the screen is open.
        return draw_screen(party, context.state.address or address, number, held)

    usual = not held and (not number or number in party.stage.tables)
    shared = f"screen {number} {address}" if usual else None
    return streams.page_events(context, party, draw, once=once, shared=shared)
