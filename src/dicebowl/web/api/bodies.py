"""What the routes share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictInt

from dicebowl.commands import Draft
from dicebowl.party.seating import MAX_GUESTS
from dicebowl.web.request_context import RequestContext

Number = Annotated[StrictInt, Field(ge=1, le=MAX_GUESTS)]
"""A guest's id, a table or a seat."""
Faces = Annotated[tuple[Annotated[StrictInt, Field(ge=1, le=6)], ...], Field(max_length=6)]
Report = dict[str, Any]
_MAX_DEPTH = 10


def _shallow(value: Any, depth: int = 1) -> Any:
    """Nesting that Python can only just parse, it cannot then quote in a refusal."""
    if depth > _MAX_DEPTH:
        raise ValueError
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            _shallow(inner, depth + 1)
    return value


RuleKeys = Annotated[dict[str, Any], AfterValidator(_shallow)]
"""Part of a rule file, which the rules themselves check."""


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Problem(BaseModel):
    detail: str = Field(description="The cause, in the language of `lang` or `Accept-Language`.")


def party_router(
    tag: str, prefix: str = "/api/parties/{code}", answer: type[BaseModel] | None = None
) -> APIRouter:
    """`answer` describes what its routes give. It is not checked, so it costs a request nothing."""
    responses: dict[int | str, dict[str, Any]] = {200: {"model": answer}} if answer else {}
    responses["4XX"] = {"model": Problem, "description": "Refused. Nothing has changed."}
    responses[503] = {"model": Problem, "description": "It could not be saved, so did not happen."}
    return APIRouter(prefix=prefix, tags=[tag], responses=responses)


@contextmanager
def changing(context: RequestContext, code: str) -> Iterator[Draft]:
    with context.state.parties.change(context.party(code).code) as draft:
        yield draft
