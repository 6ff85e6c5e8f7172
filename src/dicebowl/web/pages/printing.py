"""The addresses of the sheets."""

from fastapi import APIRouter, Response
from starlette.responses import HTMLResponse

from dicebowl.errors import Missing
from dicebowl.views.printing.papers import Order, papers
from dicebowl.views.printing.press import draw, draw_saved
from dicebowl.web.request_context import TheHost
from dicebowl.web.responses import page

router = APIRouter(prefix="/host/{code}/print")


@router.get("")
async def index(context: TheHost, code: str) -> Response:
    party = context.party(code)
    game = party.stage.rules.game
    return page(context.request, "print/index.html", party=party, game=game, papers=papers(party))


@router.get("/{name}")
async def sheet(
    context: TheHost,
    code: str,
    name: str,
    table: int | None = None,
    batch: int = 1,
    blank: bool = False,
) -> Response:
    party, state = context.party(code), context.state
    if name not in papers(party):
        raise Missing("This party has no such sheet to print.")
    order = Order(name, state.root, context.link(""), table, batch, blank)
    if name == "rules":
        return HTMLResponse(draw(party, order))
    # Drawing a whole hall here would keep every table waiting.
    folder = state.parties.store.path.parent
    return HTMLResponse(await state.workers.run(draw_saved, folder, party.code, order))
