"""The phone's pages, and what they fetch besides their table's stream."""

from itertools import islice

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse, RedirectResponse

from dicebowl.errors import Missing
from dicebowl.text import _
from dicebowl.views.phone.device import describe, parts
from dicebowl.views.phone.names import search
from dicebowl.views.phone.table import turns
from dicebowl.views.rendering import render
from dicebowl.views.shared.links import linked_number
from dicebowl.web.request_context import Anyone
from dicebowl.web.responses import page

router = APIRouter()

_THROWS_A_PAGE = 20


@router.get("/")
async def front_door(context: Anyone, code: str = "") -> Response:
    problem = None
    if code.strip():
        try:
            return RedirectResponse(context.url(f"/p/{context.party(code).code}"), 303)
        except Missing:
            problem = _("No party has that code. It is the six letters beside the QR code.")
    response = page(
        context.request, "phone/code.html", typed=code[:40], problem=problem, host=context.is_host
    )
    response.status_code = 404 if problem else 200
    return response


@router.get("/p/{code}")
async def phone(context: Anyone, code: str, table: str = "") -> Response:
    party, scanned = context.party(code), linked_number(table)
    return page(
        context.request,
        "phone/page.html",
        party=party,
        game=party.stage.rules.game,
        scanned=scanned,
        device=describe(context, party),
        parts=parts(context, party),
        names=search(party, "", scanned),
    )


@router.get("/p/{code}/device")
async def device(context: Anyone, code: str, whole: bool = False) -> Response:
    party = context.party(code)
    return JSONResponse(
        describe(context, party) | {"parts": parts(context, party) if whole else {}}
    )


@router.get("/p/{code}/names")
async def names(context: Anyone, code: str, name: str = "", table: int | None = None) -> Response:
    found = search(context.party(code), name, table)
    return JSONResponse({"html": render("phone/names.html", names=found), "ask": found.ask})


@router.get("/p/{code}/throws")
async def throws(context: Anyone, code: str, table: int, before: int | None = None) -> Response:
    """A table's throws, latest first, for the scorekeeper to choose one to correct."""
    party = context.party(code)
    found = list(islice(turns(party, party.stage.table(table), before), _THROWS_A_PAGE + 1))
    shown = found[:_THROWS_A_PAGE]
    return JSONResponse({"html": render("phone/throws.html", turns=shown, more=found != shown)})
