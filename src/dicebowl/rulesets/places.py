"""Saying where in a rule file something is wrong."""

from typing import Any

from pydantic import ValidationError

from dicebowl.errors import Refusal
from dicebowl.games import RULES
from dicebowl.games.common import BadRule, Place
from dicebowl.spelling import quoted

TOP_LEVEL_KEYS = ("based_on", *{key: None for each in RULES.values() for key in each.model_fields})
_SHAPES = {
    "missing": Refusal("This key is missing."),
    "bool_type": Refusal("Use true or false, without quotation marks."),
    "string_type": Refusal("Use a text, in quotation marks."),
    "tuple_type": Refusal('Use a list: ["a", "b"], or sections headed with double brackets.'),
}
_TABLE = Refusal("Use a table of keys and values here.")


def located(error: BadRule | ValidationError, data: dict[str, Any]) -> Refusal:
    """The first thing wrong, as `hands.jinhua.match: the cause`."""
    place: Place = ()
    cause: Refusal
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        place = first["loc"]
        raised = first.get("ctx", {}).get("error")
        cause = raised if isinstance(raised, Refusal) else _SHAPES.get(first["type"], _TABLE)
    else:
        cause = error
    if isinstance(cause, BadRule):
        place += cause.place
        if cause.key in TOP_LEVEL_KEYS and place[0] != cause.key:
            cause = Refusal(
                "“{key}” does not belong under this heading. Move its line up, above the first "
                "heading in [brackets].",
                key=cause.key,
            )
    return Refusal("{place}: {cause}", place=_path(place, data), cause=cause)


def _path(place: Place, node: Any) -> str:
    """A hand or a part goes by its id, or else by its number, counting from 1."""
    steps = []
    for step in place:
        if isinstance(step, str):
            steps.append(quoted(step))
            node = node.get(step) if isinstance(node, dict) else None
        else:
            node = node[step] if isinstance(node, list) else None
            if isinstance(node, dict):
                steps.append(quoted(node.get("id") or f"#{step + 1}"))
    return ".".join(steps)
