"""The live pages. Each answers at its address, and streams its changes at `…/events`."""

import time
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from markupsafe import Markup

from dicebowl.commands.stages import FINAL_ROUNDS
from dicebowl.party.evenings.changeover import changeover
from dicebowl.party.evenings.drive import callers
from dicebowl.party.results import podium
from dicebowl.party.results import standings as scoreboard
from dicebowl.party.state import Party
from dicebowl.spelling import fold
from dicebowl.text import bobing
from dicebowl.text.games import tell, why_ended
from dicebowl.views import rendering
from dicebowl.web.live.streams import page_events
from dicebowl.web.pages.hosting import cards, people
from dicebowl.web.pages.hosting.forecast import drive_minutes, forecast
from dicebowl.web.pages.hosting.paging import paged
from dicebowl.web.pages.hosting.states import State, by_state, state_of
from dicebowl.web.request_context import RequestContext, TheHost

router = APIRouter(prefix="/host/{code}")

Values = dict[str, Any]
Search = Annotated[str, Query(max_length=200)]

_TABLES_A_PAGE, _GUESTS_A_PAGE, _CARDS_A_PAGE = 24, 60, 120
_HELPERS = (tell, why_ended, bobing.claim_text, bobing.prizes_text, bobing.notice)


@router.get("")
@router.get("/events")
async def evening(
    context: TheHost, code: str, show: State | None = None, page: int = 1
) -> Response:
    def values(party: Party) -> Values:
        stage = party.stage
        states = by_state(party, time.time())
        shown = states[show] if show else list(stage.tables.values())
        return {
            "states": states,
            "show": show,
            "tables": paged(shown, page, _TABLES_A_PAGE),
            "invitation": context.link(f"/p/{party.code}"),
            "front_door": context.link(""),
            "no_phone": sum(g.unclaimed and not g.away for g in party.guests),
            "finalists": people.finalists(party),
            "final_rounds": FINAL_ROUNDS,
            "odd_table": stage.odd_table,
            "podium": podium(stage),
        } | (_drive(party) if stage.kind == "drive" else {})

    return _live(context, code, "evening", values)


@router.get("/tables/{number}")
@router.get("/tables/{number}/events")
async def table(context: TheHost, code: str, number: int) -> Response:
    return _live(context, code, "table", lambda party: {"number": number})


@router.get("/guests")
@router.get("/guests/events")
async def guests(context: TheHost, code: str, q: Search = "", page: int = 1) -> Response:
    found: tuple[object, list[Any]] = (None, [])

    def values(party: Party) -> Values:
        nonlocal found
        if found[0] is not party.guests:
            found = (party.guests, people.find(party.guests, q))
        number = int(fold(q)) if fold(q).isdecimal() else 0
        return {
            "q": q,
            "guests": paged(found[1], page, _GUESTS_A_PAGE),
            "table": party.stage.tables.get(number),
        }

    return _live(context, code, "guests", values)


@router.get("/scores")
@router.get("/scores/events")
async def scores(context: TheHost, code: str, round: int | None = None, page: int = 1) -> Response:
    """Round 0 is the totals. Its address names the round, so the page stays on it."""
    party = context.party(code)
    if round is None:
        round = cards.round_to_type(party, scoreboard(party))
        address = context.url(f"/host/{party.code}/scores?round={round}")
        return Response(status_code=303, headers={"Location": address})

    def values(party: Party) -> Values:
        if party.stage.kind != "drive":
            return {"board": None}
        board = scoreboard(party)
        players = [g for g in party.guests if g.id in board.by_guest or g.playing]
        first = 0 if party.settings.mode == "paper" else 1
        return {
            "board": board,
            "round": min(max(round, first), party.settings.rounds),
            "players": paged(players, page, _CARDS_A_PAGE),
            "can_type": partial(cards.can_type, party, board),
        }

    return _live(context, code, "scores", values)


@router.get("/standings")
@router.get("/standings/events")
async def standings(context: TheHost, code: str, page: int = 1) -> Response:
    def values(party: Party) -> Values:
        board = scoreboard(party) if party.stage.kind == "drive" else None
        return {"board": board, "lines": paged(board.lines if board else [], page, _GUESTS_A_PAGE)}

    return _live(context, code, "standings", values)


def common(context: RequestContext, party: Party) -> Values:
    """What every template of the host's has. `api` is for scripts, which add the root."""
    return {
        "party": party,
        "stage": party.stage,
        "settings": party.settings,
        "game": party.stage.rules.game,
        "root": context.state.root,
        "home": context.url(f"/host/{party.code}"),
        "api": f"/api/parties/{party.code}",
    }


def _drive(party: Party) -> Values:
    return {
        "board": scoreboard(party),
        "changeover": changeover(party),
        "callers": callers(party.stage),
        "minutes": drive_minutes(party),
    }


def _live(
    context: RequestContext, code: str, name: str, values: Callable[[Party], Values]
) -> Response:
    def draw(party: Party) -> str:
        now = time.time()
        return rendering.render(
            f"host/pages/{name}.html",
            **common(context, party),
            **{each.__name__: each for each in _HELPERS},
            now=now,
            state_of=partial(state_of, party, now=now),
            forecast=forecast(party, context.state.workers),
            **values(party),
        )

    party, request = context.party(code), context.request
    path = request.scope["path"]
    if path.endswith("/events"):
        return page_events(context, party, draw, once="once" in request.query_params)
    frame = {"name": name, "path": path, "content": Markup(draw(party))}
    return Response(
        rendering.render("host/frame.html", **common(context, party), **frame),
        media_type="text/html",
    )
