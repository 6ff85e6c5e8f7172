"""What one table has won. It is cheap enough to ask at every throw."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from dicebowl.games import Bobing, BobingRules, Game
from dicebowl.games.bobing.chase import Claim
from dicebowl.games.bobing.tiers import Tier
from dicebowl.party.state import Stage
from dicebowl.party.table import Table

Status = Literal["not_started", "unfinished", "stopped", "finished"]


class Won(NamedTuple):
    """Some prizes of one tier."""

    rules: BobingRules
    tier: Tier
    number: int
    final: bool = False

    @property
    def worth(self) -> float:
        prize = self.rules.prizes.get(self.tier)
        return added([self.number * ((prize and prize.value) or 0)])


class TableResult(NamedTuple):
    stage: Stage
    table: Table
    game: Game

    @property
    def players(self) -> tuple[int, ...]:
        """Everyone who has had a place in its game, in seat order."""
        return self.game.order.players

    @property
    def status(self) -> Status:
        if not self.stage.started_at:
            return "not_started"
        if not self.stage.over(self.table):
            return "unfinished"
        return (
            "finished" if self.stage.evening.ended_normally(self.stage, self.table) else "stopped"
        )

    @property
    def on_paper(self) -> bool:
        """If so, only the 状元, and what was recorded before, are known."""
        declared = isinstance(self.game, Bobing) and self.game.end == "declared"
        return declared or self.table.mode == "paper"

    @property
    def holders(self) -> tuple[Claim, ...]:
        """Who holds a 状元, each once, with their throw."""
        return tuple(dict.fromkeys(self.game.holders)) if isinstance(self.game, Bobing) else ()

    @property
    def podium(self) -> tuple[Claim, ...]:
        """First, second and third, once a final is over."""
        ranking = self.game.ranking if isinstance(self.game, Bobing) and self.game.finished else ()
        return ranking[: self.stage.evening.places]

    @property
    def stocked(self) -> tuple[Won, ...]:
        return self._prizes(self.stage.rules.new_game(()).pool)

    @property
    def left(self) -> tuple[Won, ...]:
        return self._prizes(self.game.pool)

    def prizes(self, guest: int) -> tuple[Won, ...]:
        """Highest first. A heat's 状元 is no prize."""
        return self._prizes(self.game.prizes(guest)) if guest in self.players else ()

    def place(self, guest: int) -> int | None:
        """On the podium, or 1 for the winner of a game without prizes."""
        ranked = [claim.player for claim in self.podium] if self.game.pool else self.game.winners
        return (ranked.index(guest) + 1 if self.game.pool else 1) if guest in ranked else None

    def _prizes(self, counts: Mapping[Tier, int]) -> tuple[Won, ...]:
        rules, evening = self.stage.rules, self.stage.evening
        if not evening.gives_prizes or not isinstance(rules, BobingRules):
            return ()
        return tuple(Won(rules, tier, n, bool(evening.places)) for tier, n in counts.items() if n)


def table_result(stage: Stage, table: Table) -> TableResult:
    return TableResult(stage, table, stage.game_at(table))


def podium(stage: Stage) -> tuple[Claim, ...]:
    """That of a final's one table."""
    return table_result(stage, next(iter(stage.tables.values()))).podium


def added(amounts: Iterable[float]) -> float:
    """Rounded, so that every way of adding up binary fractions agrees."""
    return round(sum(amounts), 6)
