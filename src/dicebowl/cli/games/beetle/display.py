"""Showing Beetle: a throw, and the beetles side by side."""

from collections.abc import Sequence
from typing import Any

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from dicebowl.cli.games.beetle.picture import WIDTH, picture_for
from dicebowl.cli.games.display import Blocks, Display
from dicebowl.cli.layout import bands, frame, page_width
from dicebowl.cli.pips import draw_dice
from dicebowl.games import Beetle, BeetleRules, Growth, NameOf
from dicebowl.text import _, ngettext
from dicebowl.text.beetle import theme_words, why_ended
from dicebowl.text.games import tell
from dicebowl.text.names import part_name

_CARD = WIDTH + 4

Team = tuple[int, ...]


class BeetleDisplay(Display[BeetleRules, Beetle, Growth]):
    def menu_remark(self) -> str:
        return _("one die, a race to draw")

    def contents(self, rules: BeetleRules) -> list[str]:
        return [ngettext("{n} piece to draw", "{n} pieces to draw", sum(rules.complete))]

    def typing_help(self) -> str:
        return _("Type the face, or x if the die leaves the bowl. Or type a key:")

    def throw(self, game: Beetle, outcome: Growth, name_of: NameOf) -> Blocks:
        telling = tell(game.rules, outcome, name_of)
        words = Group(Text(telling.line, "bold green" if outcome.added else ""), *telling.notes)
        if outcome.throw.dice:
            beside = Table.grid(padding=(0, 2))
            beside.add_column(no_wrap=True)
            beside.add_column(vertical="middle", overflow="fold")
            beside.add_row(draw_dice(outcome.throw.dice), words)
            yield beside
        else:
            yield words
        if outcome.added and not outcome.won:
            # At a large table, only the thrower's row: the rest have not changed.
            band = next(row for row in _rows(game) if any(outcome.player in team for team in row))
            yield _cards(game, band, name_of, outcome)

    def standings(self, game: Beetle, name_of: NameOf) -> Blocks:
        for band in _rows(game):
            yield _cards(game, band, name_of)

    def results(self, game: Beetle, name_of: NameOf) -> Blocks:
        yield from self.standings(game, name_of)
        shout = theme_words(game.rules)["shout"]
        cheer = Text(f"{shout}\n{why_ended(game, name_of)}", "bold red", justify="center")
        yield Panel(cheer, frame(), border_style="yellow", width=page_width())

    def move_keys(self, outcome: Growth) -> dict[str, Any]:
        return {"part": outcome.part and outcome.part.id, "added": outcome.added}


def _rows(game: Beetle) -> list[Sequence[Team]]:
    """Partners share a card."""
    pairs = ({player, game.partner(player) or player} for player in game.order.players)
    return bands([*dict.fromkeys(tuple(sorted(pair)) for pair in pairs)], _CARD)


def _cards(
    game: Beetle, teams: Sequence[Team], name_of: NameOf, growth: Growth | None = None
) -> Table:
    row = Table.grid()
    row.add_row(*(_card(game, team, " + ".join(map(name_of, team)), growth) for team in teams))
    return row


def _card(game: Beetle, team: Team, name: str, growth: Growth | None) -> Panel:
    player, picture = team[0], picture_for(game.rules)
    now, before = game.parts(player), game.parts(player)
    if growth and growth.part and growth.player in team:
        before[growth.part.id] -= growth.added
    lines: list[RenderableType] = [*picture.draw(now, before)]
    counted = [
        part for part in game.rules.parts if part.count > len(picture.pieces.get(part.id, ""))
    ]
    if counted:
        counters = Table.grid(padding=(0, 1), expand=True)
        counters.add_column(overflow="fold")
        counters.add_column(justify="right", no_wrap=True)
        for part in counted:
            count = now[part.id]
            style = "bold yellow" if count > before[part.id] else None if count else "dim"
            counters.add_row(part_name(part), f"{count}/{part.count}", style=style)
        lines.append(counters)
    title = Text(name, "bold", justify="center", overflow="fold")
    fits = title.cell_len <= WIDTH - 2
    return Panel(
        Group(*lines) if fits else Group(title, *lines),
        frame(),
        title=title if fits else None,
        subtitle=Text(f"{game.score(player)}/{sum(game.rules.complete)}"),
        border_style="yellow" if now != before or player in game.winners else "dim",
        width=_CARD,
    )


DISPLAY = BeetleDisplay()
