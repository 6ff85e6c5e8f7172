"""The phone's pages, and what they fetch besides their table's stream."""

from itertools import islice

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse, RedirectResponse

from dicebowl.errors import Missing
from dicebowl.text import _
from dicebowl.web.drawing.links import linked_number
from dicebowl.web.phone.device import describe, parts
from dicebowl.web.phone.names import search
from dicebowl.web.phone.table import turns
from dicebowl.web.rendering import page, render
from dicebowl.web.visit import Anyone

router = APIRouter()

_THROWS_A_PAGE = 20


@router.get("/")
async def front_door(visit: Anyone, code: str = "") -> Response:
    problem = None
    if code.strip():
        try:
            return RedirectResponse(visit.url(f"/p/{visit.party(code).code}"), 303)
        except Missing:
            problem = _("No party has that code. It is the six letters beside the QR code.")
    response = page(
        visit.request, "phone/code.html", typed=code[:40], problem=problem, host=visit.is_host
    )
    response.status_code = 404 if problem else 200
    return response


@router.get("/p/{code}")
async def phone(visit: Anyone, code: str, table: str = "") -> Response:
    party, scanned = visit.party(code), linked_number(table)
    return page(
        visit.request,
        "phone/page.html",
        party=party,
        game=party.stage.rules.game,
        scanned=scanned,
        device=describe(visit, party),
        parts=parts(visit, party),
        names=search(party, "", scanned),
    )


@router.get("/p/{code}/device")
async def device(visit: Anyone, code: str, whole: bool = False) -> Response:
    party = visit.party(code)
    return JSONResponse(describe(visit, party) | {"parts": parts(visit, party) if whole else {}})


@router.get("/p/{code}/names")
async def names(visit: Anyone, code: str, name: str = "", table: int | None = None) -> Response:
    found = search(visit.party(code), name, table)
    return JSONResponse({"html": render("phone/names.html", names=found), "ask": found.ask})


@router.get("/p/{code}/throws")
async def throws(visit: Anyone, code: str, table: int, before: int | None = None) -> Response:
    """A table's throws, latest first, for the scorekeeper to choose one to correct."""
    party = visit.party(code)
    found = list(islice(turns(party, party.stage.table(table), before), _THROWS_A_PAGE + 1))
    shown = found[:_THROWS_A_PAGE]
    return JSONResponse({"html": render("phone/throws.html", turns=shown, more=found != shown)})
