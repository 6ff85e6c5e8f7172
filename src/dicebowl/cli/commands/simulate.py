"""`dicebowl simulate`: many games."""

from typing import Annotated

import typer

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
from dicebowl.cli.reports.flags import Pace, as_flags, one_thread, read_flag, read_pace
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
    pace: Pace = None,
    json: Json = False,
) -> None:
    rules = read_rules(source, prizes)
    names, seconds, number = read_players(players, rules), read_pace(pace), read_seed(seed)
    one_thread()
    from dicebowl import odds
    from dicebowl.cli.reports.documents import simulation_document
    from dicebowl.cli.reports.simulation import progress_bar, show_simulation
    from dicebowl.odds.simulation import GAMES

    count = GAMES if games is None else read_flag("--games", games)
    interrupted = False
    try:
        with as_flags(), progress_bar(count) as advance:
            result = odds.simulate(
                rules,
                len(names),
                games=count,  # type: ignore[arg-type]  # It refuses a fraction.
                seed=number,
                seconds_per_throw=seconds,
                progress=advance,
            )
    except odds.Interrupted as stop:
        result, interrupted = stop.so_far, True
        played, asked = f"{result.games:,}", f"{count:,}"
        warn(_("Stopped after {played} of {asked} games.", played=played, asked=asked))
    if json:
        print_json(simulation_document(result, interrupted=interrupted))
    else:
        show_simulation(rules, result, names)
    if interrupted:
        raise typer.Exit(130)
