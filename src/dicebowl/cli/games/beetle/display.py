"""Showing Beetle: a throw, and the beetles side by side."""

from collections.abc import Sequence
from typing import Any

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from dicebowl.cli.games.beetle.pictures import PIECES, WIDTH, draw_beetle
from dicebowl.cli.games.display import Blocks, Display
from dicebowl.cli.layout import bands, frame, page_width
from dicebowl.cli.pips import draw_dice
from dicebowl.games import Beetle, BeetleRules, Growth, NameOf
from dicebowl.text import _, ngettext
from dicebowl.text.beetle import tell, why_ended
from dicebowl.text.names import part_name

_CARD = WIDTH + 4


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
            band = next(each for each in bands(game.order.players, _CARD) if outcome.player in each)
            yield _cards(game, band, name_of, outcome)

    def standings(self, game: Beetle, name_of: NameOf) -> Blocks:
        for band in bands(game.order.players, _CARD):
            yield _cards(game, band, name_of)

    def results(self, game: Beetle, name_of: NameOf) -> Blocks:
        yield from self.standings(game, name_of)
        cheer = Text(why_ended(game, name_of) or "", "bold red", justify="center")
        yield Panel(cheer, frame(), border_style="yellow", width=page_width())

    def move_keys(self, outcome: Growth) -> dict[str, Any]:
        return {"part": outcome.part and outcome.part.id, "added": outcome.added}


def _cards(
    game: Beetle, players: Sequence[int], name_of: NameOf, growth: Growth | None = None
) -> Table:
    row = Table.grid()
    row.add_row(*(_card(game, player, name_of(player), growth) for player in players))
    return row


def _card(game: Beetle, player: int, name: str, growth: Growth | None) -> Panel:
    now, before = game.parts(player), game.parts(player)
    if growth and growth.part and growth.player == player:
        before[growth.part.id] -= growth.added
    lines: list[RenderableType] = [*draw_beetle(now, before)]
    counted = [part for part in game.rules.parts if part.count > len(PIECES.get(part.id, ""))]
    if counted:
        counters = Table.grid(padding=(0, 1), expand=True)
        counters.add_column(overflow="fold")
        counters.add_column(justify="right", no_wrap=True)
        for part in counted:
            count = now[part.id]
            style = "bold yellow" if count > before[part.id] else None if count else "dim"
            counters.add_row(part_name(part), f"{count}/{part.count}", style=style)
        lines.append(counters)
    title = Text(name, "bold")
    title.truncate(WIDTH - 2, overflow="ellipsis")
    return Panel(
        Group(*lines),
        frame(),
        title=title,
        subtitle=Text(f"{game.score(player)}/{sum(game.rules.complete)}"),
        border_style="yellow" if now != before or player == game.winner else "dim",
        width=_CARD,
    )
