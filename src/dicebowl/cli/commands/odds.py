"""`dicebowl odds`: exact odds and game length."""

import typer

from dicebowl.cli.options import Json, Players, Prizes, RulesArgument, read_players, read_rules
from dicebowl.cli.output import print_json
from dicebowl.cli.reports.flags import Pace, as_flags, one_thread, read_pace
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
    one_thread()
    from dicebowl.odds import odds as work_out

    with as_flags():
        answer = work_out(rules, len(names), seconds_per_throw=seconds)
    if json:
        from dicebowl.cli.reports.documents import odds_document

        print_json(odds_document(answer))
    else:
        from dicebowl.cli.reports.odds import show_odds

        show_odds(rules, answer, names)
