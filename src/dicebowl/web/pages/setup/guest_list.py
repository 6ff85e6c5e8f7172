"""Importing a guest list. Nothing is kept here: the page sends the file again with each choice."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from dicebowl.spelling import quoted
from dicebowl.text import _
from dicebowl.views.setup.guest_list import Choices, ImportView, Room, preview, room_of
from dicebowl.web.api.bodies import Report
from dicebowl.web.request_context import TheHost
from dicebowl.web.responses import page
from dicebowl.web.server.limits import MAX_UPLOAD

router = APIRouter(prefix="/host/{code}/guest-list")


@router.get("")
async def choose(context: TheHost, code: str) -> Response:
    party = context.party(code)
    view = ImportView(party.code, party.stage.rules.game, MAX_UPLOAD)
    return page(context.request, "setup/guest_list.html", view=view)


@router.post("/preview")
async def read_list(context: TheHost, code: str, choices: Annotated[Choices, Query()]) -> Report:
    room = room_of(context.party(code))
    return await context.state.workers.run(_preview, await context.request.body(), choices, room)


def _preview(content: bytes, choices: Choices, room: Room) -> Report:
    from dicebowl.lists.guests import read_guests

    names = (choices.name_column, choices.surname_column) if choices.name_column else ()
    read = read_guests(
        content,
        quoted(choices.name) or _("The pasted list"),
        encoding=(choices.encoding or None) if choices.name else "UTF-8",
        sheet=choices.sheet,
        name_column="+".join(dict.fromkeys(filter(None, names))),
        table_column=choices.table_column,
        group_column=choices.group_column,
    )
    return preview(read, choices, room)
