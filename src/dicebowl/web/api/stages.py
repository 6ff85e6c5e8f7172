"""Moving the evening on. Each route answers with the party's overview."""

from pydantic import Field, StrictBool, StrictInt

from dicebowl.commands import play, stages
from dicebowl.web.api.bodies import Body, Report, changing, party_router
from dicebowl.web.api.parties import party_report
from dicebowl.web.api.schemas import Overview
from dicebowl.web.request_context import TheHost

router = party_router("stages", answer=Overview)


class Cutting(Body):
    digits: str = Field(max_length=200)


class Final(Body):
    rounds: StrictInt = Field(stages.FINAL_ROUNDS, description="The limit, before a play-off.")
    one_throw: StrictBool = Field(False, description="One final for all, with one throw each.")
    prize: str | None = None
    value: float | None = None


@router.post("/seal")
async def seal(context: TheHost, code: str) -> Report:
    """Fix the rules and seating under a seal. Needed only before a cut: `start` seals too."""
    with changing(context, code) as draft:
        stages.seal(draft)
    return party_report(draft.party)


@router.post("/cut")
async def cut(context: TheHost, code: str, body: Cutting) -> Report:
    """Record the digits that a guest calls out once the seal is on show."""
    with changing(context, code) as draft:
        stages.cut(draft, body.digits)
    return party_report(draft.party)


@router.post("/start")
async def start(context: TheHost, code: str) -> Report:
    """Start every table."""
    with changing(context, code) as draft:
        stages.start(draft)
    return party_report(draft.party)


@router.post("/last-round")
async def call_last_round_for_all(context: TheHost, code: str) -> Report:
    with changing(context, code) as draft:
        play.call_last_round(draft)
    return party_report(draft.party)


@router.post("/stop")
async def stop(context: TheHost, code: str) -> Report:
    """End the stage as it stands, and reveal its secret."""
    with changing(context, code) as draft:
        stages.stop(draft)
    return party_report(draft.party)


@router.post("/final")
async def open_final(context: TheHost, code: str, body: Final) -> Report:
    """Seat the tables' 状元 in the final, or in heats if they outnumber a table. Then `start`."""
    with changing(context, code) as draft:
        stages.open_final(draft, **body.model_dump())
    return party_report(draft.party)


@router.post("/next-round")
async def next_round(context: TheHost, code: str) -> Report:
    """Move a drive's players to their next tables. Then `start`."""
    with changing(context, code) as draft:
        stages.next_round(draft)
    return party_report(draft.party)


@router.post("/again")
async def play_again(context: TheHost, code: str) -> Report:
    """Seat the same guests for a new game. Then `start`."""
    with changing(context, code) as draft:
        stages.play_again(draft)
    return party_report(draft.party)


@router.post("/back")
async def go_back(context: TheHost, code: str) -> Report:
    """Take back a final, a round or a new game that has not begun, to mend a slip before it."""
    with changing(context, code) as draft:
        stages.go_back(draft)
    return party_report(draft.party)
