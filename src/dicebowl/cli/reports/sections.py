"""The parts that `odds` and `simulate` both show."""

from collections.abc import Sequence
from itertools import accumulate, count
from math import ceil

from dicebowl.cli.charts import Bar
from dicebowl.cli.reports import page
from dicebowl.games import Rules
from dicebowl.odds.results import Answer, Estimate, Simulation, Spread
from dicebowl.text import _, ngettext
from dicebowl.text.games import rules_title
from dicebowl.text.names import listing

_MOST_BARS = 14
_FEW_GAMES = 100


def opening(rules: Rules, answer: Answer) -> None:
    page.say(
        _(
            "Half of tables finish within {p50} minutes, nine in ten within {p90}.",
            p50=page.minutes(answer.minutes.p50),
            p90=page.minutes(answer.minutes.p90),
        ),
        "bold red",
    )
    setting(rules, answer.players, answer.seconds_per_throw)


def how_computed(answer: Answer) -> None:
    if answer.length.exact:
        page.remark(_("These figures are computed exactly, not sampled."))
        return
    page.remark(
        _(
            "These rules are beyond the exact method, so the length and chances are estimates "
            "from {games} simulated games. A figure after {sign} is one standard error.",
            games=format(answer.games, ","),
            sign=page.plus_minus(),
        ),
        "yellow",
    )


def how_simulated(result: Simulation) -> None:
    page.remark(
        ngettext(
            "Estimated from {games} game. A figure after {sign} is one standard error.",
            "Estimated from {games} games. A figure after {sign} is one standard error.",
            result.games,
            games=format(result.games, ","),
            sign=page.plus_minus(),
        )
    )
    page.say(_("For these figures again, add --seed {seed}.", seed=result.seed), "dim")
    if result.games < _FEW_GAMES:
        page.say(_("So few games say little, even about their own errors."), "yellow")


def void_throws(rules: Rules, percent: float) -> None:
    if percent:
        page.say(_("{percent}% of throws were void.", percent=format(percent, "g")), "dim")
    elif rules.void_costs_turn:
        page.say(_("No throw is taken to be void. For some, give simulate --void-percent."), "dim")


def setting(rules: Rules, players: int, seconds: float) -> None:
    page.say(
        ngettext(
            "{title}: {n} player at a table, {seconds} s a throw.",
            "{title}: {n} players at a table, {seconds} s a throw.",
            players,
            title=rules_title(rules),
            seconds=format(seconds, "g"),
        ),
        "dim",
    )


def length(answer: Answer, rounds: Spread | None = None) -> None:
    throws, minutes = answer.length, answer.minutes
    mean = f"{throws.mean:,.1f}"
    if not throws.exact:
        places = 2 if throws.stderr < 0.1 else 1
        mean = f"{throws.mean:,.{places}f} {page.plus_minus()}{page.error(throws.stderr, places)}"
    rows: list[Sequence[str]] = [(_("Throws"), mean, f"{throws.p50:,}", f"{throws.p90:,}")]
    if rounds:
        rows.append((_("Rounds"), f"{rounds.mean:,.1f}", f"{rounds.p50:,}", f"{rounds.p90:,}"))
    rows.append((_("Minutes"), f"{minutes.mean:,.1f}", *map(page.minutes, minutes[1:])))
    page.heading(_("How long a game takes"))
    page.table(("", _("Average"), _("Half within"), _("9 in 10 within")), rows)
    page.heading(_("Tables that finish in each span of minutes"))
    page.chart(_spans(answer), numbered=True)


def seats(title: str, names: Sequence[str], chances: Sequence[Estimate]) -> None:
    page.heading(title)
    places = 1 if any(chance.stderr >= 0.001 for chance in chances) else 2
    page.chart(
        [
            Bar(name, chance.value, page.percent(*chance, places=places))
            for name, chance in zip(seat_names(names), chances, strict=True)
        ]
    )


def seat_names(names: Sequence[str]) -> list[str]:
    return [
        _("Seat {number}", number=seat) if name == str(seat) else name
        for seat, name in enumerate(names, 1)
    ]


def share(chance: float, games: int) -> Estimate:
    """A chance with its error, if it was counted in so many games."""
    return Estimate(chance, (chance * (1 - chance) / max(games - 1, 1)) ** 0.5 if games else 0)


def _spans(answer: Answer) -> list[Bar]:
    """Round spans of minutes. The first and last take in the rare games beyond them."""
    pace, over = answer.seconds_per_throw / 60, list(accumulate(answer.length.chances))
    first, last = (next(t for t, done in enumerate(over) if done >= p) for p in (0.006, 0.99))
    steps = (digit * 10.0**power for power in count(-2) for digit in (1, 2, 5))
    step = next(s for s in steps if s >= max((last - first) / (_MOST_BARS - 2), 1) * pace)

    def span(throws: int) -> int:
        return ceil(throws * pace / step - 1e-9)

    def figure(edge: int) -> str:
        return f"{edge * step:,.2f}".rstrip("0").rstrip(".")

    low, high = span(first), span(last)
    sizes = dict.fromkeys(range(low, high + 1), 0.0)
    for throws, chance in enumerate(answer.length.chances):
        sizes[min(max(span(throws), low), high)] += chance
    labels = {edge: f"{figure(edge - 1)}-{figure(edge)}" for edge in sizes}
    if any(each for t, each in enumerate(over[:first]) if span(t) < low):
        labels[low] = f"0-{figure(low)}"
    if span(len(over) - 1) > high > low:
        labels[high] = f"{figure(high - 1)}+"
    marks = ((answer.length.p50, _("half")), (answer.length.p90, _("9 in 10")))
    return [
        Bar(
            labels[edge],
            size,
            page.percent(size),
            listing(mark for throws, mark in marks if span(throws) == edge),
        )
        for edge, size in sizes.items()
    ]
