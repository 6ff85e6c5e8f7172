"""A Bobing table's tally sheet, filled in as far as the game has been recorded."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from dicebowl.games import Bobing, BobingRules
from dicebowl.games.bobing.chase import Claim
from dicebowl.games.bobing.tiers import ORDINARY, Tier
from dicebowl.games.throws import Dice
from dicebowl.party.state import Party
from dicebowl.party.table import Table
from dicebowl.text import _
from dicebowl.text.bobing import claim_text, notice
from dicebowl.text.names import faces, hand_name
from dicebowl.text.patterns import example
from dicebowl.views.printing.papers import Order, run

MOST_BOXES = 100
"""For one tier. More would push the names off the page."""
_TICK = "✓"


class Stock(NamedTuple):
    tier: Tier
    left: int
    boxes: list[str]
    """What is written in each. There are none if too many prizes are left."""


class Player(NamedTuple):
    name: str
    away: bool
    held: Mapping[Tier, int]


class Tally(NamedTuple):
    number: int
    progress: list[str]
    stocks: list[Stock]
    players: list[Player]
    spare: int
    """Empty lines, for those who are not seated yet."""
    claims: list[tuple[str, Dice | None, str]]
    """Name, dice and hand, best first."""


def tally_sheets(party: Party, order: Order) -> dict[str, Any]:
    stage, rules = party.stage, party.stage.rules
    assert isinstance(rules, BobingRules)
    tables = run(stage, order)
    examples: dict[Tier, tuple[Dice, int]] = {}
    for hand in rules.hands:
        if len(hand.pays) == 1:
            examples[next(iter(hand.pays))] = example(rules, hand)
    return {
        "run": tables,
        "rules": rules,
        "examples": examples,
        "chased": [hand_name(hand) for hand in rules.hands if "zhuangyuan" in hand.pays],
        "places": 3 if stage.kind == "final" else rules.pool["zhuangyuan"],
        "tallies": [_tally(party, rules, table) for table in tables.tables],
    }


def _tally(party: Party, rules: BobingRules, table: Table) -> Tally:
    game = table.game if isinstance(table.game, Bobing) else None
    stocks = [_stock(rules, game, tier) for tier in ORDINARY if rules.pool[tier]]
    if game is None:
        players = [Player(party.name(guest), False, {}) for guest in table.seats]
        seats = party.settings.table_size or rules.usual_players
        spare = max(seats - len(players), 1) if party.stage.open_to_all else 0
        return Tally(table.number, [], stocks, players, spare, [])
    players = [
        Player(party.name(guest), guest in game.order.away, game.prizes(guest))
        for guest in game.order.players
    ]
    claims = [
        (party.name(claim.player), claim.dice, _hand(rules, claim))
        for claim in (*game.ranking, *(game.playoff.thrown if game.playoff else ()))
    ]
    progress = list(_progress(party, table, game))
    return Tally(table.number, progress, stocks, players, int(party.stage.open_to_all), claims)


def _stock(rules: BobingRules, game: Bobing | None, tier: Tier) -> Stock:
    left = game.pool[tier] if game else rules.pool[tier]
    won = [_TICK] * (rules.pool[tier] - left)
    if game and tier in rules.take_back:
        # Taking one back needs to know who won the latest.
        won = [str(seat + 1) for seat in game.ordinary.winners[ORDINARY.index(tier)]]
    return Stock(tier, left, [*won, *[""] * left][-MOST_BOXES:] if left <= MOST_BOXES else [])


def _hand(rules: BobingRules, claim: Claim) -> str:
    return claim_text(rules, claim).removeprefix(faces(claim.dice or ())).strip()


def _progress(party: Party, table: Table, game: Bobing) -> Iterator[str]:
    if party.stage.over(table):
        yield _("The game is over.")
        return
    if table.moves.last and game.turn:
        yield _(
            "Carry on in round {round}, starting with {name}.",
            round=game.order.round,
            name=party.name(game.turn),
        )
    if said := notice(game):
        yield said
    elif game.last_round and game.last_round != game.rules.max_rounds:
        yield _("Play stops after round {number} at the latest.", number=game.last_round)
