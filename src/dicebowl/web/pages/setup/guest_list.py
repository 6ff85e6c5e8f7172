"""Importing a guest list. Nothing is kept here: the page sends the file again with each choice."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from dicebowl.files import ENCODINGS
from dicebowl.party.state import stem
from dicebowl.web.api.bodies import Report
from dicebowl.web.pages.setup.evening import HALL_TABLE, kind_of
from dicebowl.web.pages.setup.guest_preview import Choices, Room, preview
from dicebowl.web.request_context import TheHost
from dicebowl.web.responses import page
from dicebowl.web.server.limits import MAX_UPLOAD

router = APIRouter(prefix="/host/{code}/guest-list")


@router.get("")
async def choose(context: TheHost, code: str) -> Response:
    party = context.party(code)
    return page(
        context.request,
        "setup/guest_list.html",
        party=party,
        game=party.stage.rules.game,
        max_file=MAX_UPLOAD,
        encodings=ENCODINGS,
        choices=Choices(),
        read=None,
    )


@router.post("/preview")
async def read_list(context: TheHost, code: str, choices: Annotated[Choices, Query()]) -> Report:
    party = context.party(code)
    stage = party.stage
    room = Room(
        names=[stem(guest.name) for guest in party.guests],
        seated=list(stage.places.values()),
        kind=kind_of(party),
        seating=stage.phase == "seating" and stage.open_to_all,
        table_size=party.settings.table_size,
        usual_size=HALL_TABLE[stage.rules.game],
    )
    return await context.state.workers.run(preview, await context.request.body(), choices, room)
