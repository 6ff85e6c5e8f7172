"""A Bobing rule set."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, BeforeValidator, model_validator

from dicebowl.errors import Refusal
from dicebowl.games.bobing.hands import ByTier, Hand, Verdict, judge_all
from dicebowl.games.bobing.patterns import DICE
from dicebowl.games.bobing.tiers import MAX_PRIZES, TIERS, Tier, read_tier
from dicebowl.games.common import (
    BadRule,
    OneOrMany,
    Section,
    Text,
    check_ids,
    one_of,
    whole,
)
from dicebowl.games.protocol import Rules
from dicebowl.games.throws import Dice, Throw, check_dice
from dicebowl.spelling import quoted

if TYPE_CHECKING:
    from dicebowl.games.bobing.game import Bobing

MAX_ROUNDS = 1_000_000
MAX_VALUE = 1_000_000_000

Ending = Literal["at_once", "finish_round", "extra_lap"]


def _value(given: object) -> object:
    if isinstance(given, bool) or not isinstance(given, int | float) or not 0 <= given <= MAX_VALUE:
        raise BadRule(
            "“{text}” is out of range: use a number from 0 to {most}, without quotation marks.",
            text=quoted(given),
            most=MAX_VALUE,
        )
    return given


def _all_tiers(pool: dict[Tier, int]) -> dict[Tier, int]:
    return {tier: pool.get(tier, 0) for tier in TIERS}


class Prize(Section):
    """What one prize of a tier is, and its worth."""

    name: Text | None = None
    value: Annotated[int | float, BeforeValidator(_value)] | None = None


class BobingRules(Rules):
    dice_per_throw: ClassVar[int] = DICE
    usual_players: ClassVar[int] = 10

    game: Literal["bobing"]
    counts: Annotated[Literal["best", "last"], one_of("best", "last")] = "best"
    ending: Annotated[Ending, one_of("at_once", "finish_round", "extra_lap")] = "at_once"
    take_back: Annotated[tuple[Annotated[Tier, BeforeValidator(read_tier)], ...], OneOrMany] = ()
    max_rounds: Annotated[int, whole(1, MAX_ROUNDS)] | None = None
    pool: Annotated[ByTier[Annotated[int, whole(0, MAX_PRIZES)]], AfterValidator(_all_tiers)] = {}
    prizes: ByTier[Prize] = {}
    hands: tuple[Hand, ...] = ()

    @cached_property
    def verdicts(self) -> dict[Dice, Verdict]:
        """Every different throw, by its sorted faces."""
        return judge_all(self.hands)

    @cached_property
    def results(self) -> dict[str, Verdict]:
        """What may be recorded without faces: ordinary hands, with each carry, and nothing."""
        return {each.result: each for each in self.verdicts.values() if each.strength is None}

    def new_game(self, players: Sequence[int]) -> "Bobing":
        from dicebowl.games.bobing.game import Bobing

        return Bobing.seated(self, players)

    def check_table(self, players: int) -> None:
        super().check_table(players)
        if self.pool["zhuangyuan"] > players:
            raise Refusal(
                "There are more Zhuangyuan 状元 prizes ({prizes}) than players ({players}).",
                prizes=self.pool["zhuangyuan"],
                players=players,
            )

    def judge(self, dice: Dice) -> Verdict:
        verdict = self.verdicts.get(tuple(sorted(dice)))
        if verdict is None:
            check_dice(dice, DICE)
        assert verdict
        return verdict

    def judge_throw(self, throw: Throw) -> Verdict | None:
        """None for a void throw."""
        if throw.dice is not None:
            return self.judge(throw.dice)
        if throw.result is None:
            return None
        if throw.result not in self.results:
            raise Refusal(
                "“{text}” cannot be recorded by name: enter the six faces.",
                text=quoted(throw.result),
            )
        return self.results[throw.result]

    def worth(self, prizes: dict[Tier, int]) -> float:
        values = {tier: prize.value or 0 for tier, prize in self.prizes.items()}
        return round(sum(count * values.get(tier, 0) for tier, count in prizes.items()), 2)

    @model_validator(mode="after")
    def _check(self) -> Self:
        check_ids((hand.id for hand in self.hands), "hands")
        if "zhuangyuan" in self.take_back:
            raise BadRule("The zhuangyuan is chased, so it cannot be in take_back.").at("take_back")
        if not any(self.pool.values()):
            raise BadRule("The pool is empty: stock at least one prize.").at("pool")
        paid = {tier for verdict in self.verdicts.values() for tier in verdict.pays}
        for tier, count in self.pool.items():
            if count and tier not in paid:
                raise BadRule("The pool stocks {tier}, but no throw pays it.", tier=tier).at(
                    "pool", tier
                )
        return self
