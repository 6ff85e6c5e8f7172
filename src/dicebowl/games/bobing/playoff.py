"""The play-off: one throw each, for a 状元 that nobody holds or a place on the podium."""

from itertools import groupby
from typing import NamedTuple

from dicebowl.games.bobing.chase import Claim

Group = tuple[Claim, ...]


class Playoff(NamedTuple):
    contenders: Group
    """In turn order, each with the throw that left them tied, if any."""
    thrown: Group = ()
    behind: tuple[Group, ...] = ()
    """Those already beaten, best first: a podium is filled from them without throwing again."""

    def waiting(self, away: frozenset[int]) -> list[int]:
        out = away | {claim.player for claim in self.thrown}
        return [claim.player for claim in self.contenders if claim.player not in out]

    def ranked(self, away: frozenset[int], *, later_wins: bool) -> list[Group] | None:
        """Everyone still in, best first, in groups that are level. None while throws are due."""
        if len(_here(self.contenders, away)) <= 1:
            first = [_here(self.thrown, away) or _here(self.contenders, away)]
        elif self.waiting(away):
            return None
        else:
            thrown = _here(self.thrown, away)
            by_tie = reversed(thrown) if later_wins else thrown
            hands = sorted((c for c in by_tie if c.strength), key=lambda claim: -claim.strength)
            rest = sorted((c for c in thrown if not c.strength), key=_total, reverse=True)
            first = [(claim,) for claim in hands] + [tuple(g) for _, g in groupby(rest, _total)]
        return [here for group in (*first, *self.behind) if (here := _here(group, away))]


def _here(group: Group, away: frozenset[int]) -> Group:
    return tuple(claim for claim in group if claim.player not in away)


def _total(claim: Claim) -> int:
    return sum(claim.dice or ())
