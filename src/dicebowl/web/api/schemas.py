"""The fixed answers, as the OpenAPI document describes them. Tests hold real answers to these."""

from typing import Any

from pydantic import BaseModel, Field

from dicebowl.games.bobing.tiers import Tier
from dicebowl.party.settings import Mode


class Player(BaseModel):
    id: int
    name: str
    away: bool
    prizes: dict[Tier, int] | None = Field(None, description="Bobing: by all six tiers.")
    parts: dict[str, int] | None = Field(None, description="Beetle: by all part ids.")


class LastThrow(BaseModel):
    seq: int = Field(description="Names the throw, for a correction.")
    id: int = Field(description="The thrower.")
    dice: list[int] | None = Field(description="Null for a void throw, or a result alone.")
    result: str | None = Field(description="What was entered in place of the faces.")


class Claim(BaseModel):
    id: int
    faces: list[int] | None


class View(BaseModel):
    """One table of the party's current stage."""

    version: int = Field(description="The party's sequence number at this table's last change.")
    game: str = Field(description="`bobing` or `beetle`.")
    stage: int
    table: int
    mode: Mode
    started: bool
    paused: bool
    finished: bool
    turn: int | None = Field(description="The id of the guest who throws next.")
    round: int
    throws: int = Field(description="A count, with void and play-off throws.")
    players: list[Player] = Field(description="In seat order.")
    last: LastThrow | None
    seal: str | None
    cut: str | None
    secret: str | None = Field(description="Null until the stage has ended.")
    pool: dict[Tier, int] | None = Field(None, description="Bobing: the prizes left.")
    zhuangyuan: list[Claim] | None = Field(None, description="Bobing: the leading claims.")
    winner: str | None = Field(None, description="Beetle: the winner's name.")


class Seat(BaseModel):
    id: int
    token: str = Field(description="The guest's bearer token.")
    table: int | None = Field(description="Null for someone who comes during a final.")
    name: str = Field(description="A namesake is given a number.")


class Link(BaseModel):
    token: str
    link: str | None = Field(description="Null if no other device can reach the server.")


class Overview(BaseModel):
    code: str
    version: int
    game: str = Field(description="`bobing` or `beetle`.")
    finished: bool
    guests: int
    settings: dict[str, Any]
    stage: dict[str, Any] = Field(description="Its number, kind, round, phase, seal, cut, secret.")
    tables: list[dict[str, Any]] = Field(description="Each one's table, guests and finished.")
