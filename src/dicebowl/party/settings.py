"""What the host may change during the evening."""

from dataclasses import dataclass
from typing import Literal

from dicebowl.errors import Refusal
from dicebowl.games.order import check_players
from dicebowl.spelling import plain

MAX_DRIVE_ROUNDS = 100
TURN_SECONDS = range(3, 601)

Mode = Literal["app", "real", "own", "paper"]
"""The app's dice; a real bowl with a scorekeeper; a bowl each; or a tally on paper."""


@dataclass(frozen=True, slots=True)
class Settings:
    title: str | None = None
    mode: Mode = "app"
    table_size: int | None = None
    """None seats everyone at one table."""
    turn_seconds: int | None = None
    """How long the app waits before it throws for someone."""
    locked: bool = False
    paused: bool = False
    rounds: int = 12
    """This and the rest are for a Beetle Drive."""
    lowest_moves_down: bool = False
    rank_by: Literal["total", "beetles"] = "total"

    def __post_init__(self) -> None:
        object.__setattr__(self, "title", plain(self.title or "") or None)

    def check(self) -> None:
        if self.table_size is not None:
            check_players(self.table_size)
        if self.turn_seconds is not None and self.turn_seconds not in TURN_SECONDS:
            raise Refusal(
                "A turn timer is {least} to {most} seconds.",
                least=TURN_SECONDS[0],
                most=TURN_SECONDS[-1],
            )
        if not 1 <= self.rounds <= MAX_DRIVE_ROUNDS:
            raise Refusal("A drive has 1 to {most} rounds.", most=MAX_DRIVE_ROUNDS)
