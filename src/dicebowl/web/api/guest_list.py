"""Adding a guest list. A long one is prepared in steps, so that tables play on meanwhile."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from typing import Annotated, TypeVar

from pydantic import AfterValidator, Field

from dicebowl.commands import Draft, guests
from dicebowl.errors import Refusal
from dicebowl.party.seating import MAX_GUESTS, Listed
from dicebowl.spelling import plain
from dicebowl.web.api.bodies import Number, Report, change_for, party_router
from dicebowl.web.api.guests import Naming, Shuffling, guest_report
from dicebowl.web.request_context import RequestContext, TheHost

router = party_router("guests")

T = TypeVar("T")

_STEP = 500  # guests
_PAUSE = 0.02  # seconds
_MAX_DETAILS = 20
Detail = Annotated[str, Field(max_length=200), AfterValidator(plain)]


class Invited(Naming):
    details: dict[Detail, Detail] = Field(
        {},
        max_length=_MAX_DETAILS,
        description="Other columns, by heading. Only the host sees them.",
    )
    table: Number | None = None


class GuestList(Shuffling):
    guests: list[Invited] = Field(min_length=1, max_length=MAX_GUESTS)


@router.post("/guest-list", status_code=201)
async def invite(context: TheHost, code: str, body: GuestList) -> Report:
    """Add guests, who may then claim their names. Those with no table are seated at random."""
    listed = []
    async for part in _in_steps(body.guests):
        listed += [Listed(g.name, g.table, g.group, tuple(g.details.items())) for g in part]
    ready = await _prepared(context, code, listed, body.groups) if listed[_STEP:] else None

    def add(draft: Draft) -> list[int]:
        if ready and ready.before is draft.party:
            draft.party = ready.party
            draft.records += ready.records
            draft.private |= ready.private
            return [guest.id for guest in ready.party.guests[-len(listed) :]]
        latecomer = context.from_page and len(listed) == 1
        return guests.invite(draft, listed, body.groups, new_table=not latecomer)

    party, added = await change_for(context, code, add)
    reports = []
    async for ids in _in_steps(added):
        reports += [guest_report(party, id) for id in ids]
    return {"guests": reports}


async def _prepared(
    context: RequestContext, code: str, listed: list[Listed], groups: guests.Groups
) -> Draft | None:
    """It is of use only if the party has not changed by the time that it is ready."""
    draft = Draft(context.state.parties, context.party(code))
    seated = await context.state.workers.run(guests.seat_list, draft.party, listed, groups)
    try:
        async for part in _in_steps(seated):
            guests.add(draft, part, unclaimed=True)
    except Refusal:
        return None  # This may be a repeated request, which must get its first answer.
    return draft


async def _in_steps(items: Sequence[T]) -> AsyncIterator[Sequence[T]]:
    for start in range(0, len(items), _STEP):
        await asyncio.sleep(_PAUSE if len(items) > _STEP else 0)
        yield items[start : start + _STEP]
