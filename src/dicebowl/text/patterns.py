"""A pattern such as `aaaa??` for people: in words, and as example dice."""

from collections import Counter

from dicebowl.games.bobing.hands import Hand
from dicebowl.games.bobing.patterns import DICE, fits
from dicebowl.games.bobing.rules import BobingRules
from dicebowl.games.throws import Dice
from dicebowl.text.language import _
from dicebowl.text.names import N_

_OF_A_FACE = {
    1: N_("one {face}"),
    2: N_("two {face}s"),
    3: N_("three {face}s"),
    4: N_("four {face}s"),
    5: N_("five {face}s"),
    6: N_("six {face}s"),
}
_ALIKE = {
    1: N_("any face"),
    2: N_("two alike"),
    3: N_("three alike"),
    4: N_("four alike"),
    5: N_("five alike"),
    6: N_("six alike"),
}
_ANOTHER = {
    1: N_("one of another face"),
    2: N_("two of another face"),
    3: N_("three of another face"),
    4: N_("four of another face"),
    5: N_("five of another face"),
}


def describe(pattern: str) -> str:
    """
    >>> describe("444411"), describe("aaabbb")
    ('four 4s and two 1s', 'three alike and three of another face')
    """
    groups = Counter(pattern.replace("?", "")).most_common()
    if len(groups) == DICE:
        return _("one of each face")
    words = [_(_OF_A_FACE[count], face=face) for face, count in groups if face.isdigit()]
    for letter, count in groups:
        if letter.isalpha():
            words.append(_((_ANOTHER if words else _ALIKE)[count]))
    return _(" and ").join(words) or _("any throw")


def example(rules: BobingRules, hand: Hand) -> tuple[Dice, int]:
    """A throw that really is this hand, with the dice that make it first, and how many follow."""
    by_pattern = (
        [(dice, fit.rest) for dice, fit in fits(each).items() if rules.verdicts[dice].hand is hand]
        for each in hand.match
    )
    dice, rest = min(
        next(filter(None, by_pattern)),
        # The plainest: nothing red or repeated among the other dice to catch the eye.
        key=lambda found: (4 in found[1], -len(set(found[0])), 1 in found[1]),
    )
    named = (Counter(dice) - Counter(rest)).most_common()
    return (*(face for face, count in named for _each in range(count)), *rest), len(rest)
