"""A round's throws, what is left in the pool, and who has won what."""

from collections.abc import Iterator, Sequence
from math import ceil

from rich.cells import cell_len
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from dicebowl.cli.layout import ruled_table
from dicebowl.cli.output import console, plain_console
from dicebowl.cli.pips import digits
from dicebowl.games import Bobing, BobingRules, NameOf, Ruling
from dicebowl.games.bobing.prizes import Item
from dicebowl.games.bobing.tiers import TIERS
from dicebowl.text import _
from dicebowl.text.bobing import awards_text, claim_text, prizes_text, verdict_name
from dicebowl.text.names import item_name, listing, money, prize_name, tier_name

_MOST_CAKES = 32
_GAP = 2


def round_end(game: Bobing, rulings: Sequence[Ruling], name_of: NameOf) -> Iterator[RenderableType]:
    table = ruled_table()
    table.add_column(_("Round {number}", number=rulings[0].round), overflow="fold")
    table.add_column(_("Dice"), no_wrap=True)
    table.add_column(_("Prize"), overflow="fold")
    for ruling in rulings:
        dice = digits(ruling.throw.dice or ()) or Text("x" if ruling.throw.void else "-", "dim")
        table.add_row(name_of(ruling.player), dice, _prize(game, ruling))
    yield table
    yield ""
    yield from pool(game, name_of)


def pool(game: Bobing, name_of: NameOf) -> Iterator[RenderableType]:
    bars = Table.grid(padding=(0, _GAP))
    bars.add_column(no_wrap=True)
    bars.add_column(justify="right", no_wrap=True)
    bars.add_column(overflow="crop")
    for tier, left in game.pool.items():
        if total := game.rules.pool[tier]:
            row = tier_name(tier, game.rules), f"{left}/{total}", _cakes(left, total)
            bars.add_row(*row, style=None if left else "dim")
    yield Text(_("Left in the pool"), "bold")
    yield bars
    for claim in () if game.finished else game.holders:
        hand = claim_text(game.rules, claim)
        holder = _(
            "{name} holds the Zhuangyuan 状元: {hand}", name=name_of(claim.player), hand=hand
        )
        yield Text(holder, "bold red")


def _cakes(left: int, total: int) -> Text:
    """A mooncake for each prize left, or for each share of a large tier."""
    size = min(total, _MOST_CAKES)
    cakes = ceil(left * size / total)
    cake, crumb = "o." if plain_console() else "●·"
    return Text.assemble((cake * cakes, "yellow"), (crumb * (size - cakes), "dim"))


def _prize(game: Bobing, ruling: Ruling) -> Text:
    verdict = ruling.verdict
    if verdict is None:
        return Text(_("Void"), "dim")
    if ruling.sweep == "all":
        return Text(_("every prize"), "bold red")
    hand, lines = verdict_name(verdict, game.rules), []
    if any((c.player, c.dice) == (ruling.player, ruling.throw.dice) for c in game.holders):
        lines.append(Text(hand, "bold red"))
    elif ruling.chase:
        lines.append(Text(_("{hand}, not the strongest", hand=hand), "dim"))
    awards = (awards_text(game.rules, [award]) for award in ruling.awards)
    lines += [Text(text, "green") for text in awards if text]
    missed = _("{hand}, none left", hand=hand) if verdict.pays else hand
    return Text("\n").join(lines) or Text(missed, "dim")


def by_player(game: Bobing, name_of: NameOf) -> Table:
    """A column for each tier if there is room, or else a line for each. Named prizes need lines."""
    rules, players = game.rules, game.order.players
    held = {player: game.prizes(player) for player in players}
    tiers = [tier for tier in TIERS if rules.pool[tier]]
    items = {player: _items(game, player) for player in players}
    valued = any(item.price is not None for tier in tiers for item in rules.items[tier])
    sums = {player: sum(item.worth(n) for item, n in items[player]) for player in players}
    worth = {p: [money(sums[p], rules.currency)] if valued else [] for p in players}
    tail = [_("Worth")] if valued else []

    headings = [_("Player"), *(tier_name(tier, rules).replace(" ", "\n") for tier in tiers), *tail]
    rows = [[name_of(p), *(str(held[p][t] or "-") for t in tiers), *worth[p]] for p in players]
    named = any(prize_name(rules, tier) for tier in tiers)
    listed = named or _width([headings, *rows]) > console().width
    if listed:
        headings = [_("Player"), _("Prizes"), *tail]
        rows = [[name_of(p), _lines(rules, items[p]), *worth[p]] for p in players]

    table = ruled_table()
    for index, heading in enumerate(headings):
        words = index <= listed
        table.add_column(heading, justify="left" if words else "right", overflow="fold")
    for player, row in zip(players, rows, strict=True):
        table.add_row(*row, style="bold red" if held[player]["zhuangyuan"] else None)
    return table


def item_text(rules: BobingRules, item: Item, count: int, *, with_price: bool = False) -> str:
    """Such as "一秀 (Soap, ¥4) × 12"."""
    price = money(item.price, rules.currency) if with_price and item.price is not None else None
    thing = tier_name(item.tier, rules)
    if detail := listing(filter(None, (item_name(item), price))):
        thing = _("{thing} ({detail})", thing=thing, detail=detail)
    return _("{thing} × {n}", thing=thing, n=count)


def _items(game: Bobing, player: int) -> list[tuple[Item, int]]:
    return [
        (game.rules.items[tier][kind], count)
        for tier in TIERS
        for kind, count in sorted(game.kinds_held(player, tier).items())
        if count
    ]


def _lines(rules: BobingRules, items: list[tuple[Item, int]]) -> str:
    return "\n".join(item_text(rules, *each) for each in items) or prizes_text({})


def _width(rows: Sequence[Sequence[str]]) -> int:
    columns = ("\n".join(column).split("\n") for column in zip(*rows, strict=True))
    return sum(max(map(cell_len, lines)) + _GAP for lines in columns) - _GAP
