"""The list of saved games and parties."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from rich.table import Table
from rich.text import Text

from dicebowl.cli.layout import shown_name
from dicebowl.cli.output import console
from dicebowl.store import Saved
from dicebowl.text import _, ngettext, reading
from dicebowl.text.games import game_name
from dicebowl.text.language import own_text
from dicebowl.text.names import listing


def print_saved(games: Sequence[Saved]) -> None:
    rows = Table.grid(padding=(0, 2))
    rows.add_column(style="bold cyan", no_wrap=True)
    rows.add_column(overflow="fold")
    for game in games:
        rows.add_row(game.code, Text.assemble((title(game), "bold"), "  ", _state(game)))
        rows.add_row("", Text(details(game), "dim"))
    console().print(rows)


def title(game: Saved) -> str:
    summary = game.summary
    return summary["title"] or own_text(summary["rules"]) or game_name(summary["game"])


def details(game: Saved) -> str:
    """When it was last played, and by whom."""
    names, count = game.summary["names"], game.summary["guests"]
    shown = [shown_name(name) for name in names]
    if not set(shown) & set(names):
        who = ngettext("{n} player", "{n} players", count)
    elif count > len(names):
        who = _("{names} and {n} more", names=listing(shown), n=count - len(names))
    else:
        who = listing(shown)
    return f"{datetime.fromtimestamp(game.changed_at):%Y-%m-%d %H:%M}  {who}"


def document(game: Saved) -> dict[str, Any]:
    summary = game.summary
    with reading("en"):
        return {
            "id": game.code,
            "game": summary["game"],
            "title": title(game),
            "served": summary["served"],
            "finished": summary["finished"],
            "players": summary["guests"],
            "created_at": _moment(summary["created_at"]),
            "changed_at": _moment(game.changed_at),
        }


def _state(game: Saved) -> Text:
    served = game.summary["served"]
    if game.summary["finished"]:
        return Text(_("party, finished") if served else _("finished"), "green")
    return Text(_("party, unfinished") if served else _("unfinished"), "yellow")


def _moment(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")
