"""The addresses of the sheets."""

from fastapi import APIRouter, Response
from starlette.responses import HTMLResponse

from dicebowl.errors import Missing
from dicebowl.web.printing.papers import Order, papers
from dicebowl.web.printing.press import draw, draw_saved
from dicebowl.web.rendering import page
from dicebowl.web.visit import TheHost

router = APIRouter(prefix="/host/{code}/print")


@router.get("")
async def index(visit: TheHost, code: str) -> Response:
    party = visit.party(code)
    game = party.stage.rules.game
    return page(visit.request, "print/index.html", party=party, game=game, papers=papers(party))


@router.get("/{name}")
async def sheet(
    visit: TheHost,
    code: str,
    name: str,
    table: int | None = None,
    batch: int = 1,
    blank: bool = False,
) -> Response:
    party, venue = visit.party(code), visit.venue
    if name not in papers(party):
        raise Missing("This party has no such sheet to print.")
    order = Order(name, venue.root, visit.link(""), table, batch, blank)
    if name == "rules":
        return HTMLResponse(draw(party, order))
    # Drawing a whole hall here would keep every table waiting.
    folder = venue.host.store.path.parent
    return HTMLResponse(await venue.workers.run(draw_saved, folder, party.code, order))
