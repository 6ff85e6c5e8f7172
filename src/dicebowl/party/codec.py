"""Events as JSON, for the database and for exports."""

import re
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import PydanticSerializationError

from dicebowl.errors import Refusal
from dicebowl.party.events import Event

_KINDS = {re.sub(r"\B(?=[A-Z])", "_", cls.__name__).lower(): cls for cls in Event.__subclasses__()}
_NAMES = {cls: kind for kind, cls in _KINDS.items()}


def kind_of(event: Event) -> str:
    return _NAMES[type(event)]


def encode(event: Event) -> str:
    """Refuses what could not be read back, since one such event would spoil its whole log."""
    adapter = _adapter(kind_of(event))
    try:
        data = adapter.dump_json(event, warnings=False)
        adapter.validate_json(data)
    except (ValueError, PydanticSerializationError) as error:
        raise Refusal("That holds a value that cannot be saved, so nothing was changed.") from error
    return data.decode()


def decode(kind: str, data: str | bytes) -> Event:
    """Raises `ValueError` for an unknown kind, or data that does not fit it."""
    event: Event = _adapter(kind).validator.validate_json(data)
    return event


@cache
def _adapter(kind: str) -> TypeAdapter[Any]:
    if kind not in _KINDS:
        raise ValueError(kind)
    return TypeAdapter(_KINDS[kind])
