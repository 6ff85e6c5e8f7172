"""What the page sends."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StrictInt, ValidationError

from dicebowl.errors import Refusal
from dicebowl.games.throws import Throw
from dicebowl.views.setup.fields import Fields

Text = Annotated[str, Field(max_length=20_000)]


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    do: str = Field(max_length=20)
    version: StrictInt = 0
    """Of the table as the page last saw it, so that a double tap throws once."""
    dice: tuple[StrictInt, ...] | None = Field(None, max_length=6)
    result: Text | None = None
    void: bool = False
    seq: StrictInt = 0
    """The throw to correct, or to go back to."""
    guest: StrictInt = 0
    names: Text = ""
    fields: dict[Text, Text] = Field({}, max_length=2000)
    sure: bool = False
    """Whether the user has already said yes to the question that this act raises."""

    @property
    def typed(self) -> Throw | None:
        """What fell in a real bowl."""
        return Throw(self.dice, self.result) if self.dice or self.result or self.void else None

    @property
    def form(self) -> Fields:
        return Fields(self.fields)


def read_message(data: dict[str, Any]) -> Message:
    try:
        return Message.model_validate(data)
    except ValidationError:
        raise Refusal("That is too long, or not something that this page can do.") from None
