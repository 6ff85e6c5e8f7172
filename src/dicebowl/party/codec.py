"""Events as JSON, for the database and for exports."""

import re
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from dicebowl.party.events import Event

_KINDS = {re.sub(r"\B(?=[A-Z])", "_", cls.__name__).lower(): cls for cls in Event.__subclasses__()}
_NAMES = {cls: kind for kind, cls in _KINDS.items()}


def kind_of(event: Event) -> str:
    return _NAMES[type(event)]


def encode(event: Event) -> str:
    return _adapter(kind_of(event)).dump_json(event).decode()


def decode(kind: str, data: str | bytes) -> Event:
    """Raises `ValueError` for an unknown kind, or data that does not fit it."""
    event: Event = _adapter(kind).validate_json(data, strict=False)
    return event


@cache
def _adapter(kind: str) -> TypeAdapter[Any]:
    if kind not in _KINDS:
        raise ValueError(kind)
    return TypeAdapter(_KINDS[kind])
