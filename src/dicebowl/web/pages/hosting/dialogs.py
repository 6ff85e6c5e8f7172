"""What the host's pages load only when it is asked for: a guest, a private link, a question."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query

from dicebowl.games import BobingRules
from dicebowl.party.state import Party
from dicebowl.text import _
from dicebowl.text.names import faces
from dicebowl.views.rendering import render
from dicebowl.web.pages.hosting import people
from dicebowl.web.pages.hosting.pages import Search, common
from dicebowl.web.request_context import RequestContext, TheHost

router = APIRouter(prefix="/host/{code}/dialogs")

Html = dict[str, str]

_SUGGESTIONS = 12


@router.get("/guests/{id}")
async def guest(context: TheHost, code: str, id: int) -> Html:
    party = context.party(code)
    return _dialog(context, party, "guest", guest=party.guest(id), table=party.table_of(id))


@router.get("/guests/{id}/link")
async def seat_link(context: TheHost, code: str, id: int) -> Html:
    party = context.party(code)
    link = context.link(f"/p/{party.code}#key={context.state.keys.guest_token(party, id)}")
    return _dialog(context, party, "link", purpose="seat", name=party.guest(id).name, link=link)


@router.get("/guests/{id}/{action}")
async def choose(
    context: TheHost, code: str, id: int, action: Literal["pair", "replace"], q: Search = ""
) -> Html:
    party = context.party(code)
    guest, others = party.guest(id), []
    if action == "pair":
        others = people.partners(party, id)
    elif not party.stage.open_to_all:
        others = people.stand_ins(party, party.player(id))
    others = people.find(others, q)[:_SUGGESTIONS]
    return _dialog(context, party, "choose", guest=guest, action=action, others=others)


@router.get("/tables/{number}/{purpose}")
async def table_link(
    context: TheHost, code: str, number: int, purpose: Literal["join", "scorekeeper"]
) -> Html:
    party = context.party(code)
    path = f"/p/{party.code}?table={party.stage.table(number).number}"
    if purpose == "scorekeeper":
        path += f"#key={context.state.keys.scorekeeper_token(party, number)}"
    return _dialog(context, party, "link", purpose=purpose, number=number, link=context.link(path))


@router.get("/winning-dice")
async def winning_dice(
    context: TheHost, code: str, face: Annotated[list[int], Query()]
) -> dict[str, str | None]:
    """What to ask before a paper table's 状元 is saved with these dice, if anything."""
    rules, dice = context.party(code).stage.rules, tuple(face)
    if not isinstance(rules, BobingRules) or rules.judge(dice).strength is not None:
        return {"question": None}
    question = _(
        "{dice} is not a Zhuangyuan 状元 hand. Save it only if it won a play-off. Save it?",
        dice=faces(dice),
    )
    return {"question": question}


def _dialog(context: RequestContext, party: Party, template: str, /, **values: Any) -> Html:
    return {"html": render(f"host/dialogs/{template}.html", **common(context, party), **values)}
