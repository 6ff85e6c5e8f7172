"""The report of `simulate`, and its progress bar."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from time import monotonic

from dicebowl.cli.output import console
from dicebowl.cli.reports import page, sections
from dicebowl.games import BobingRules, Rules
from dicebowl.games.bobing.tiers import ORDINARY
from dicebowl.odds import BobingSimulation, Estimate, Simulation
from dicebowl.text import _, ngettext
from dicebowl.text.names import tier_name

_LONG_RUN = 0.7
"""Seconds before a progress bar is worth drawing."""
_FEW_GAMES = 100


@contextmanager
def progress_bar(games: float) -> Iterator[Callable[[int], None]]:
    """On standard error, and only if that is a terminal."""
    screen, started = console(stderr=True), monotonic()
    with ExitStack() as stack:
        bar = None

        def advance(played: int) -> None:
            nonlocal bar
            if bar is None and screen.is_terminal and monotonic() - started > _LONG_RUN:
                from rich.progress import Progress

                bar = stack.enter_context(Progress(console=screen, transient=True))
                bar.add_task(_("Ctrl-C reports early"), total=games, completed=played)
            if bar:
                bar.update(bar.task_ids[0], completed=played)

        yield advance


def show_simulation(rules: Rules, result: Simulation, names: Sequence[str]) -> None:
    sections.opening(rules, result)
    sections.length(result)
    if isinstance(result, BobingSimulation):
        assert isinstance(rules, BobingRules)
        _bobing(rules, result, names)
    else:
        sections.seats(_("The chance of winning"), names, result.win)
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


def _bobing(rules: BobingRules, result: BobingSimulation, names: Sequence[str]) -> None:
    if rules.pool["zhuangyuan"]:
        sections.seats(_("The chance of ending with a Zhuangyuan 状元"), names, result.win)
        mean, stderr = result.changes
        times = f"{mean:,.3f} {page.plus_minus()}{page.error(stderr, 3)}"
        page.remark(_("The Zhuangyuan 状元 changes hands {times} times a game.", times=times), "")

    # Two lines, so that five tiers fit a narrow terminal.
    prizes = {
        tier_name(tier).replace(" ", "\n"): [seat[tier] for seat in result.prizes]
        for tier in ORDINARY
        if rules.pool[tier]
    }
    if prizes:
        page.heading(_("Ordinary prizes to expect"))
        _by_seat(names, prizes)
    nothing = [Estimate(100 * chance, 100 * stderr) for chance, stderr in result.nothing]
    worth = {_("Worth to expect"): result.worth} if result.worth else {}
    page.heading(_("What each seat takes home"))
    _by_seat(names, {**worth, _("Leaves with nothing (%)"): nothing})
    sections.endings(result.endings, result.games)


def _by_seat(names: Sequence[str], columns: Mapping[str, Sequence[Estimate]]) -> None:
    """The last row has each column's largest error."""
    seats = zip(sections.seat_names(names), *columns.values(), strict=True)
    errors = [page.error(max(each.stderr for each in column), 2) for column in columns.values()]
    page.table(
        ("", *columns),
        [(name, *(f"{each.value:,.2f}" for each in row)) for name, *row in seats],
        [(page.plus_minus(), *errors)],
    )
