"""What the host's pages load only when it is asked for: a guest, a private link, a question."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query

from dicebowl.games import BobingRules
from dicebowl.party.state import Party
from dicebowl.text import _
from dicebowl.text.names import faces
from dicebowl.web.hosting import people
from dicebowl.web.hosting.pages import Search, common
from dicebowl.web.rendering import render
from dicebowl.web.visit import TheHost, Visit

router = APIRouter(prefix="/host/{code}/dialogs")

Html = dict[str, str]

_SUGGESTIONS = 12


@router.get("/guests/{id}")
async def guest(visit: TheHost, code: str, id: int) -> Html:
    party = visit.party(code)
    return _dialog(visit, party, "guest", guest=party.guest(id), table=party.table_of(id))


@router.get("/guests/{id}/link")
async def seat_link(visit: TheHost, code: str, id: int) -> Html:
    party = visit.party(code)
    link = visit.link(f"/p/{party.code}#key={visit.venue.keys.guest_token(party, id)}")
    return _dialog(visit, party, "link", purpose="seat", name=party.guest(id).name, link=link)


@router.get("/guests/{id}/{action}")
async def choose(
    visit: TheHost, code: str, id: int, action: Literal["pair", "replace"], q: Search = ""
) -> Html:
    party = visit.party(code)
    guest, others = party.guest(id), []
    if action == "pair":
        others = people.partners(party, id)
    elif not party.stage.open_to_all:
        others = people.stand_ins(party, party.player(id))
    others = people.find(others, q)[:_SUGGESTIONS]
    return _dialog(visit, party, "choose", guest=guest, action=action, others=others)


@router.get("/tables/{number}/{purpose}")
async def table_link(
    visit: TheHost, code: str, number: int, purpose: Literal["join", "scorekeeper"]
) -> Html:
    party = visit.party(code)
    path = f"/p/{party.code}?table={party.stage.table(number).number}"
    if purpose == "scorekeeper":
        path += f"#key={visit.venue.keys.scorekeeper_token(party, number)}"
    return _dialog(visit, party, "link", purpose=purpose, number=number, link=visit.link(path))


@router.get("/winning-dice")
async def winning_dice(
    visit: TheHost, code: str, face: Annotated[list[int], Query()]
) -> dict[str, str | None]:
    """What to ask before a paper table's 状元 is saved with these dice, if anything."""
    rules, dice = visit.party(code).stage.rules, tuple(face)
    if not isinstance(rules, BobingRules) or rules.judge(dice).strength is not None:
        return {"question": None}
    question = _(
        "{dice} is not a Zhuangyuan 状元 hand. Save it only if it won a play-off. Save it?",
        dice=faces(dice),
    )
    return {"question": question}


def _dialog(visit: Visit, party: Party, template: str, /, **values: Any) -> Html:
    return {"html": render(f"host/dialogs/{template}.html", **common(visit, party), **values)}
