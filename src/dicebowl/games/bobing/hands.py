"""Hands, and the verdict on each of the 462 different throws."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import factorial, prod
from typing import Annotated, Literal, NamedTuple, Self, TypeVar

from pydantic import BeforeValidator, StrictBool, model_validator

from dicebowl.games.bobing.patterns import DICE, Fit, fits, read_pattern
from dicebowl.games.bobing.tiers import MAX_PRIZES, TIERS, Tier, read_tier
from dicebowl.games.common import BadRule, Id, OneOrMany, Section, Text, one_of, whole
from dicebowl.games.throws import Dice

T = TypeVar("T")
Tiebreak = Literal["face", "rest"]

_CARRIES: dict[int, Tier] = {1: "yixiu", 2: "erju"}


def tier_keys(given: object) -> object:
    if not isinstance(given, dict):
        return given
    by_tier = {}
    for key, value in given.items():
        try:
            tier = read_tier(key)
        except BadRule as error:
            error.key = key
            raise
        if tier in by_tier:
            raise BadRule("The tier “{tier}” is given twice.", tier=tier)
        by_tier[tier] = value
    return by_tier


ByTier = Annotated[dict[Tier, T], BeforeValidator(tier_keys)]


class Hand(Section):
    id: Id
    name: Text | None = None
    match: Annotated[tuple[Annotated[str, BeforeValidator(read_pattern)], ...], OneOrMany]
    pays: ByTier[Annotated[int, whole(1, MAX_PRIZES)]] = {}
    tiebreak: Annotated[tuple[Annotated[Tiebreak, one_of("face", "rest")], ...], OneOrMany] = ()
    carries: StrictBool = False
    sweep: Annotated[Literal["all", "remaining"], one_of("all", "remaining")] | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.pays.get("zhuangyuan", 1) != 1:
            raise BadRule("A hand pays exactly 1 zhuangyuan, or none.").at("pays", "zhuangyuan")
        for pattern in self.match:
            if "face" in self.tiebreak and "a" not in pattern:
                raise BadRule(
                    "The tie-break “face” needs the letter a, and the pattern {pattern} has none.",
                    pattern=pattern,
                ).at("tiebreak")
        return self


class Verdict(NamedTuple):
    """What a throw is, whatever the state of the pool."""

    hand: Hand | None
    pays: Mapping[Tier, int]
    """Prizes by tier, a carry included."""
    carry: Tier | None = None
    strength: int | None = None
    """For 状元 hands only; the larger wins."""
    tiebreak: tuple[tuple[Tiebreak, int], ...] = ()

    @property
    def result(self) -> str:
        """How a scorekeeper records it without faces: `none`, `erju` or `sijin+yixiu`."""
        if self.hand is None:
            return "none"
        return f"{self.hand.id}+{self.carry}" if self.carry else self.hand.id


NOTHING = Verdict(None, {})


def judge_all(hands: Sequence[Hand]) -> dict[Dice, Verdict]:
    """The verdict on every throw, by its sorted faces: best hand first, and nothing last."""
    verdicts: dict[Dice, Verdict] = {}
    for index, hand in enumerate(hands):
        before = len(verdicts)
        for pattern in dict.fromkeys(hand.match):
            for dice, fit in fits(pattern).items():
                if dice not in verdicts:
                    verdicts[dice] = _verdict(hand, len(hands) - index, fit)
        if len(verdicts) == before:
            raise BadRule(
                "The hand “{id}” can never be thrown: no throw fits it that does not fit "
                "an earlier hand.",
                id=hand.id,
            ).at("hands", index, "match")
    return verdicts | {dice: NOTHING for dice in fits("??????") if dice not in verdicts}


def ways(dice: Dice) -> int:
    """How many of the 46,656 throws show these faces."""
    return factorial(DICE) // prod(map(factorial, Counter(dice).values()))


def _verdict(hand: Hand, rank: int, fit: Fit) -> Verdict:
    carry = _CARRIES.get(fit.rest.count(4)) if hand.carries else None
    pays = {tier: n for tier in TIERS if (n := hand.pays.get(tier, 0) + (tier == carry))}
    if "zhuangyuan" not in pays:
        return Verdict(hand, pays, carry)
    keys = {key: fit.face if key == "face" else sum(fit.rest) for key in hand.tiebreak}
    first, second, *_ = (*keys.values(), 0, 0)
    return Verdict(hand, pays, carry, rank * 10_000 + first * 100 + second, tuple(keys.items()))
