"""`dicebowl simulate`: many games."""

from typing import Annotated

import typer

from dicebowl.cli.games import reports_for
from dicebowl.cli.options import (
    Json,
    Players,
    Prizes,
    RulesArgument,
    Seed,
    read_players,
    read_rules,
    read_seed,
)
from dicebowl.cli.output import print_json, warn
from dicebowl.cli.reports.flags import Pace, as_flags, limit_numpy_threads, read_flag, read_pace
from dicebowl.text import _


def register(app: typer.Typer) -> None:
    app.command(help=_("Play many games, and report how each seat fares."))(simulate)


def simulate(
    source: RulesArgument,
    players: Players = None,
    prizes: Prizes = None,
    games: Annotated[
        str | None,
        typer.Option(metavar="N", help=_("How many games: 100,000 unless told, up to a billion.")),
    ] = None,
    seed: Seed = None,
    void_percent: Annotated[
        str | None,
        typer.Option(metavar="P", help=_("How many throws in 100 are void, as with a real bowl.")),
    ] = None,
    pace: Pace = None,
    json: Json = False,
) -> None:
    rules = read_rules(source, prizes)
    names, seconds, number = read_players(players, rules), read_pace(pace), read_seed(seed)
    limit_numpy_threads()
    from dicebowl import odds
    from dicebowl.cli.progress import progress_bar
    from dicebowl.cli.reports import documents, sections
    from dicebowl.odds.tally import GAMES

    count = GAMES if games is None else read_flag("--games", games)
    void = read_flag("--void-percent", void_percent or "0")
    interrupted = False
    try:
        with as_flags(), progress_bar(_("Ctrl-C reports early"), count) as advance:
            result = odds.simulate(
                rules,
                len(names),
                games=count,  # type: ignore[arg-type]  # It refuses a fraction.
                seed=number,
                seconds_per_throw=seconds,
                void_percent=void,
                progress=advance,
            )
    except odds.Interrupted as stop:
        result, interrupted = stop.so_far, True
        played, asked = f"{result.games:,}", f"{count:,}"
        warn(_("Stopped after {played} of {asked} games.", played=played, asked=asked))
    reports = reports_for(rules.game)
    if json:
        own = {"seed": result.seed, "interrupted": interrupted, "void_percent": void}
        own |= reports.simulation_keys(result)
        print_json(documents.answer_document(result, own | documents.estimate_keys(result, "win")))
    else:
        sections.opening(rules, result)
        sections.length(result)
        reports.show_simulation(rules, result, names)
        sections.how_simulated(result)
        sections.void_throws(rules, void)
    if interrupted:
        raise typer.Exit(130)
