"""The report of `odds`."""

from collections.abc import Sequence

from dicebowl.cli.reports import page, sections
from dicebowl.games import BobingRules, Rules
from dicebowl.odds import BeetleOdds, BobingOdds
from dicebowl.odds.bobing.kinds import THROWS
from dicebowl.text import _
from dicebowl.text.names import hand_name, tier_name


def show_odds(rules: Rules, odds: BobingOdds | BeetleOdds, names: Sequence[str]) -> None:
    sections.opening(rules, odds)
    if isinstance(odds, BobingOdds):
        assert isinstance(rules, BobingRules)
        _bobing(rules, odds)
    else:
        _beetle(odds, names)
    if odds.length.exact:
        page.remark(_("These figures are computed exactly, not sampled."))
    else:
        page.remark(
            _(
                "These rules are beyond the exact method, so the length and chances are estimates "
                "from {games} simulated games. A figure after {sign} is one standard error.",
                games=format(odds.games, ","),
                sign=page.plus_minus(),
            ),
            "yellow",
        )


def _bobing(rules: BobingRules, odds: BobingOdds) -> None:
    last = odds.endings.last_tier
    if len(last) > 1 and last[slowest := max(last, key=last.__getitem__)] >= 0.25:
        page.remark(
            _(
                "In {chance} of games, the last ordinary prize that everyone waits on is {tier}.",
                chance=format(min(last[slowest], 0.99), ".0%"),
                tier=tier_name(slowest),
            ),
            "",
        )
    sections.length(odds, odds.rounds)
    sections.endings(odds.endings, odds.games)
    page.heading(_("The chance of each hand"))
    hands = zip((*rules.hands, None), odds.hands.values(), strict=True)
    page.table(
        (_("Hand"), _("Of 46,656"), _("Chance")),
        [(hand_name(hand), f"{ways:,}", _one_in(ways)) for hand, ways in hands],
    )


def _beetle(odds: BeetleOdds, names: Sequence[str]) -> None:
    solo = f"{odds.solo_throws:,.1f}"
    page.remark(_("One player alone needs {throws} throws on average.", throws=solo), "")
    sections.length(odds)
    chances = [sections.share(chance, odds.games) for chance in odds.win]
    sections.seats(_("The chance of winning"), names, chances)


def _one_in(ways: int) -> str:
    if not ways:
        return _("never")
    return _("1 in {n}", n=format(THROWS / ways, ".1f" if ways > THROWS / 100 else ",.0f"))
