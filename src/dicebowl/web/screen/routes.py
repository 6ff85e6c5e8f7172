"""The screen's page, and the stream that fills it."""

from fastapi import APIRouter, Response

from dicebowl.party.state import Party
from dicebowl.web import rendering, streams
from dicebowl.web.drawing.links import linked_number
from dicebowl.web.screen.scenes import draw_screen
from dicebowl.web.visit import Anyone

router = APIRouter(prefix="/p/{code}/screen")


@router.get("")
async def screen(visit: Anyone, code: str, table: str = "") -> Response:
    party = visit.party(code)
    return rendering.page(
        visit.request,
        "screen/page.html",
        party=party,
        game=party.stage.rules.game,
        table=linked_number(table),
    )


@router.get("/events")
async def events(
    visit: Anyone, code: str, table: str = "", page: str = "", once: bool = False
) -> Response:
    """`page` holds a long list at one page. Without it, the pages turn by themselves."""
    party, number, held = visit.party(code), linked_number(table), linked_number(page)
    address = visit.link("")

    def draw(party: Party) -> str:
        # The host may choose another address while the screen is open.
        return draw_screen(party, visit.venue.address or address, number, held)

    usual = not held and (not number or number in party.stage.tables)
    shared = f"screen {number} {address}" if usual else None
    return streams.page_events(visit, party, draw, once=once, shared=shared)
