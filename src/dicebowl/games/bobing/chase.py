"""The chase (追饼): who has a claim to the 状元, and how a new hand changes that."""

from typing import Literal, NamedTuple

from dicebowl.games.bobing.rules import BobingRules
from dicebowl.games.throws import Dice


class Claim(NamedTuple):
    player: int
    dice: Dice | None
    strength: int = 0
    """Zero for a play-off won on its total, or without a throw."""


class Chase(NamedTuple):
    """What a 状元 hand did for its thrower.

    `takes` a prize, from `rival` if anyone held it. A holder `improves` their claim, `keeps` it,
    `weakens` it, or `loses` the prize to `rival`. Anyone else `ties` with `rival` or falls `short`.
    """

    change: Literal["takes", "improves", "keeps", "weakens", "loses", "ties", "short"]
    rival: Claim | None = None


def stake(
    rules: BobingRules, claims: tuple[Claim, ...], new: Claim
) -> tuple[tuple[Claim, ...], Chase | None]:
    """Add a 状元 hand to the claims, best first. With no 状元 prize there is no chase."""
    old = next((claim for claim in claims if claim.player == new.player), None)
    after = claims
    later = rules.ties == "later"
    if old is None or rules.counts == "last" or new.strength + later > old.strength:
        others = [claim for claim in claims if claim is not old]
        # The sort is stable, so of two equal claims the one put first here stays ahead.
        unsorted = (new, *others) if later else (*others, new)
        after = tuple(sorted(unsorted, key=lambda claim: -claim.strength))
    prizes = rules.pool["zhuangyuan"]
    if not prizes:
        return after, None
    held, holds = claims[:prizes], after[:prizes]
    still = any(claim.player == new.player for claim in holds)
    if old not in held:
        if still:
            return after, Chase("takes", held[-1] if len(held) == prizes else None)
        return after, Chase("ties" if new.strength == holds[-1].strength else "short", holds[-1])
    if not still:
        return after, Chase("loses", holds[-1])
    if new.strength > old.strength:
        return after, Chase("improves")
    return after, Chase("weakens" if new in holds and new.strength < old.strength else "keeps")
