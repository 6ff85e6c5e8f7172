"""Guests, and where they sit."""

import asyncio

from fastapi import Response
from pydantic import Field

from dicebowl.commands import guests, stages
from dicebowl.party.events import Left, Paired, Rekeyed
from dicebowl.party.seating import MAX_GUESTS, Listed
from dicebowl.party.state import Party
from dicebowl.web.api.bodies import Body, Number, Report, changing, party_router
from dicebowl.web.api.schemas import Link, Seat
from dicebowl.web.request_context import Anyone, RequestContext, TheHost

router = party_router("guests")

_BREATHER = 0.05


class Joining(Body):
    name: str
    table: Number | None = Field(None, description="By default, tables fill in order.")


class Naming(Body):
    name: str
    group: str | None = None


class Invited(Naming):
    table: Number | None = None


class Shuffling(Body):
    groups: guests.Groups = "mix"


class GuestList(Shuffling):
    guests: list[Invited] = Field(min_length=1, max_length=MAX_GUESTS)


class Place(Body):
    table: Number
    seat: Number | None = None


class Other(Body):
    guest: Number


class Laying(Body):
    count: int = Field(ge=1, le=1000)


@router.post("/guests", status_code=201, responses={201: {"model": Seat}})
async def join(context: Anyone, response: Response, code: str, body: Joining) -> Report:
    """Give a name and take a seat: `{id, token, table, name}`. A listed name claims its seat."""
    with changing(context, code) as draft:
        guest = guests.join(draft, body.name, body.table)
    return _seated(context, response, draft.party, guest)


@router.post("/guests/{id}/claim", status_code=201, responses={201: {"model": Seat}})
async def claim(context: Anyone, response: Response, code: str, id: int) -> Report:
    """Take the seat of a listed guest whom no phone has claimed."""
    with changing(context, code) as draft:
        guests.claim(draft, id)
    return _seated(context, response, draft.party, id)


@router.get("/guests", name="guests")
async def list_guests(context: Anyone, code: str) -> Report:
    party = context.party(code)
    return {"guests": [_guest(party, guest.id) for guest in party.guests]}


@router.post("/guest-list", status_code=201)
async def invite(context: TheHost, code: str, body: GuestList) -> Report:
    """Add guests, who may then claim their names. Those with no table are seated at random."""
    listed = [Listed(each.name, each.table, each.group) for each in body.guests]
    # Reading, seating and answering each take a while for a long list, so tables play in between.
    await asyncio.sleep(_BREATHER)
    with changing(context, code) as draft:
        added = guests.invite(draft, listed, body.groups)
    await asyncio.sleep(_BREATHER)
    return {"guests": [_guest(draft.party, guest) for guest in added]}


@router.put("/guests/{id}")
async def rename(context: TheHost, code: str, id: int, body: Naming) -> Report:
    with changing(context, code) as draft:
        given = "group" in body.model_fields_set
        guests.rename(draft, id, body.name, body.group if given else draft.party.guest(id).group)
    return _guest(draft.party, id)


@router.post("/guests/{id}/remove")
async def remove(context: TheHost, code: str, id: int) -> Report:
    """They are passed over until restored, and keep their prizes."""
    with changing(context, code) as draft:
        draft.record(Left(id))
    return _guest(draft.party, id)


@router.post("/guests/{id}/restore")
async def restore(context: TheHost, code: str, id: int) -> Report:
    """Bring back a leaver, or give the second of a pair their own seat again."""
    with changing(context, code) as draft:
        guests.restore(draft, id)
    return _guest(draft.party, id)


@router.post("/guests/{id}/move")
async def move(context: TheHost, code: str, id: int, body: Place) -> Report:
    with changing(context, code) as draft:
        guests.move(draft, id, body.table, body.seat)
    return _guest(draft.party, id)


@router.post("/guests/{id}/pair")
async def pair(context: TheHost, code: str, id: int, body: Other) -> Report:
    """`guest` gives up their seat, and plays as one with this guest."""
    with changing(context, code) as draft:
        draft.record(Paired(id, body.guest))
    return _guest(draft.party, id)


@router.post("/guests/{id}/replace")
async def replace(context: TheHost, code: str, id: int, body: Other) -> Report:
    """`guest` takes the place of this absent finalist."""
    with changing(context, code) as draft:
        guests.replace(draft, id, body.guest)
    return _guest(draft.party, body.guest)


@router.post("/guests/{id}/hand-over", responses={200: {"model": Link}})
async def hand_over(context: TheHost, code: str, id: int) -> Report:
    """A new token and link for the seat. The old token stops working."""
    with changing(context, code) as draft:
        draft.record(Rekeyed(id, unclaimed=False))
    token = context.state.keys.guest_token(draft.party, id)
    return {"token": token, "link": context.link(f"/p/{draft.party.code}#key={token}")}


@router.post("/guests/{id}/release")
async def release(context: TheHost, code: str, id: int) -> Report:
    """Let any phone claim this name again. The old token stops working."""
    with changing(context, code) as draft:
        draft.record(Rekeyed(id, unclaimed=True))
    return _guest(draft.party, id)


@router.post("/shuffle")
async def shuffle(context: TheHost, code: str, body: Shuffling) -> Report:
    """Seat everyone afresh, at random."""
    with changing(context, code) as draft:
        guests.shuffle(draft, body.groups)
    return {"tables": draft.party.stage.seating}


@router.post("/even-tables")
async def even_tables(context: TheHost, code: str) -> Report:
    """Move the fewest guests that leaves no table much smaller or larger than the rest."""
    with changing(context, code) as draft:
        stages.even_tables(draft)
    return {"tables": draft.party.stage.seating}


@router.post("/tables")
async def lay_tables(context: TheHost, code: str, body: Laying) -> Report:
    """Lay tables 1 to `count`, for guests to choose by scanning. Empty ones go at the start."""
    with changing(context, code) as draft:
        guests.lay_tables(draft, body.count)
    return {"tables": draft.party.stage.seating}


def _guest(party: Party, id: int) -> Report:
    guest, table = party.guest(id), party.table_of(id)
    return {
        "id": id,
        "name": guest.name,
        "table": table and table.number,
        "group": guest.group,
        "away": guest.away,
        "unclaimed": guest.unclaimed,
        "plays_with": guest.plays_with,
    }


def _seated(context: RequestContext, response: Response, party: Party, id: int) -> Report:
    token = context.state.keys.guest_token(party, id)
    context.remember(response, party.code, token)
    return _guest(party, id) | {"token": token}
