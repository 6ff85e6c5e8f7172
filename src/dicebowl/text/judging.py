"""Settling an argument: which of two Bobing throws is the better, and why."""

from typing import NamedTuple

from dicebowl.games.bobing.hands import Verdict
from dicebowl.games.bobing.rules import BobingRules
from dicebowl.text.language import _
from dicebowl.text.names import N_, hand_name

_BY_TIEBREAK = {
    "face": N_("{better} beats {worse}: both are {hand}, and face {high} is higher than {low}."),
    "rest": N_(
        "{better} beats {worse}: both are {hand}, and the other dice total {high} against {low}."
    ),
}


class Entry(NamedTuple):
    label: str
    verdict: Verdict


def standing(rules: BobingRules, verdict: Verdict) -> tuple[int, int]:
    """A key that sorts the best throw first."""
    place = rules.hands.index(verdict.hand) if verdict.hand else len(rules.hands)
    return -(verdict.strength or 0), place


def compare(rules: BobingRules, better: Entry, worse: Entry) -> str:
    """`better` is the better throw, or either of two that are level."""
    first, second = better.verdict, worse.verdict
    names = {"better": better.label, "worse": worse.label, "hand": hand_name(first.hand)}
    if first.hand is None:
        return _("Neither {better} nor {worse} wins anything.", **names)
    if second.hand is None:
        return _("{better} beats {worse}, which wins nothing.", **names)
    if first.hand is not second.hand:
        other = hand_name(second.hand)
        if second.strength is None:
            return _(
                "{better} ranks above {worse}: {hand} is higher than {other}. "
                "Each wins its own prize.",
                other=other,
                **names,
            )
        return _("{better} beats {worse}: {hand} is higher than {other}.", other=other, **names)
    if first.strength is None:
        return _("{better} and {worse} are both {hand}. Each wins its own prize.", **names)
    for (key, high), (_key, low) in zip(first.tiebreak, second.tiebreak, strict=True):
        if high != low:
            return _(_BY_TIEBREAK[key], high=high, low=low, **names)
    if rules.ties == "later":
        return _("{better} and {worse} are equal, so the later throw takes it.", **names)
    return _("{better} and {worse} are equal, so the earlier throw keeps it.", **names)
