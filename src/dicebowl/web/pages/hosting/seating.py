"""Evening out the tables before a start."""

from fastapi import APIRouter

from dicebowl.party.events import Seated
from dicebowl.views.shared.seating import evened, odd_table
from dicebowl.web.api.bodies import Report, changing
from dicebowl.web.request_context import TheHost

router = APIRouter(prefix="/host/{code}")


@router.post("/even-tables")
async def even_tables(context: TheHost, code: str) -> Report:
    with changing(context, code) as draft:
        if odd_table(stage := draft.party.stage):
            draft.record(Seated(evened(stage)))
    return {"tables": draft.party.stage.seating}
