"""Adding a guest list. A long one is prepared in steps, so that tables play on meanwhile."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from typing import Annotated, TypeVar

from fastapi import Response
from fastapi.exceptions import RequestValidationError
from pydantic import AfterValidator, Field, SkipValidation, ValidationError
from pydantic_core import to_json

from dicebowl.commands import Draft, guests
from dicebowl.errors import Refusal
from dicebowl.party.seating import MAX_GUESTS, Listed
from dicebowl.party.state import Party
from dicebowl.spelling import plain
from dicebowl.web.api.bodies import Number, Report, change_for, party_router
from dicebowl.web.api.guests import Naming, Shuffling, guest_report
from dicebowl.web.request_context import RequestContext, TheHost

router = party_router("guests")

T = TypeVar("T")

_STEP = 200  # guests
_PAUSE = 0.01  # seconds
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
    # They are validated in steps.
    guests: list[SkipValidation[Invited]] = Field(min_length=1, max_length=MAX_GUESTS)


@router.post("/guest-list", status_code=201, response_model=Report)
async def invite(context: TheHost, code: str, body: GuestList) -> Response:
    """Add guests, who may then claim their names. Those with no table are seated at random."""
    listed = []
    async for part in _in_steps(list(enumerate(body.guests))):
        listed += [_listed(place, guest) for place, guest in part]
    ready = await _prepared(context, code, listed, body.groups) if listed[_STEP:] else None

    def add(draft: Draft) -> list[int]:
        if ready and ready.before is draft.party:
            draft.extend(ready)
            return [guest.id for guest in ready.party.guests[-len(listed) :]]
        latecomer = context.from_page and len(listed) == 1
        return guests.invite(draft, listed, body.groups, new_table=not latecomer)

    party, added = await change_for(context, code, add)
    reports = []
    async for ids in _in_steps(added):
        reports += [to_json(guest_report(party, id)) for id in ids]
    return Response(b'{"guests":[%s]}' % b",".join(reports), 201, media_type="application/json")


def _listed(place: int, given: object) -> Listed:
    try:
        guest = Invited.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        where = ("body", "guests", place, *first["loc"])
        raise RequestValidationError([first | {"loc": where}]) from error
    return Listed(guest.name, guest.table, guest.group, tuple(guest.details.items()))


async def _prepared(
    context: RequestContext, code: str, listed: list[Listed], groups: guests.Groups
) -> Draft | None:
    """It is of use only if the party has not changed by the time that it is ready."""
    draft = Draft(context.state.parties, context.party(code))
    tables = wishes = [each.table for each in listed]
    if guests.seats_at_random(draft.party):
        # The worker is sent only what it needs, since pickling holds up every table.
        party = draft.party._replace(guests=(), by_name={}, earlier=(), called_off=())
        in_groups = [each.group for each in listed]
        tables = await context.state.workers.run(_tables_for, party, wishes, in_groups, groups)
    try:
        async for part in _in_steps(list(zip(listed, tables, strict=True))):
            guests.add(draft, [each._replace(table=at) for each, at in part], unclaimed=True)
    except Refusal:
        return None  # This may be a repeated request, which must get its first answer.
    return draft


def _tables_for(
    party: Party, wishes: list[int | None], in_groups: list[str | None], groups: guests.Groups
) -> list[int | None]:
    listed = [Listed("", table, group) for table, group in zip(wishes, in_groups, strict=True)]
    return [each.table for each in guests.seat_list(party, listed, groups)]


async def _in_steps(items: Sequence[T]) -> AsyncIterator[Sequence[T]]:
    for start in range(0, len(items), _STEP):
        await asyncio.sleep(_PAUSE if len(items) > _STEP else 0)
        yield items[start : start + _STEP]
