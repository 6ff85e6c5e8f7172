"""`dicebowl odds`: exact odds and game length."""

import typer

from dicebowl.cli.games import reports_for
from dicebowl.cli.options import Json, Players, Prizes, RulesArgument, read_players, read_rules
from dicebowl.cli.output import print_json
from dicebowl.cli.reports.flags import Pace, as_flags, limit_numpy_threads, read_pace
from dicebowl.text import _


def register(app: typer.Typer) -> None:
    app.command(help=_("Work out the exact odds, and how long a game takes."))(odds)


def odds(
    source: RulesArgument,
    players: Players = None,
    prizes: Prizes = None,
    pace: Pace = None,
    json: Json = False,
) -> None:
    rules = read_rules(source, prizes)
    names, seconds = read_players(players, rules), read_pace(pace)
    limit_numpy_threads()
    from dicebowl.cli.reports import documents, sections
    from dicebowl.odds import odds as work_out

    with as_flags():
        answer = work_out(rules, len(names), seconds_per_throw=seconds)
    reports = reports_for(rules.game)
    if json:
        print_json(documents.answer_document(answer, reports.odds_keys(answer)))
    else:
        sections.opening(rules, answer)
        reports.show_odds(rules, answer, names)
        sections.how_computed(answer)
        sections.void_throws(rules, 0)
