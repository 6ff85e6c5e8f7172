"""Bobing on paper: tally sheets, filled in as far as play was recorded, and who won what."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, cast

from dicebowl.games import Bobing, BobingRules
from dicebowl.games.bobing.chase import Claim
from dicebowl.games.bobing.tiers import ORDINARY, Tier
from dicebowl.games.throws import Dice
from dicebowl.party.results import Line, Results, Won, added
from dicebowl.party.state import Party
from dicebowl.party.table import Table
from dicebowl.text import _
from dicebowl.text import results as wording
from dicebowl.text.bobing import claim_text, notice
from dicebowl.text.evenings import stage_name
from dicebowl.text.names import faces, hand_name, listing, prize_name, table_name, tier_name
from dicebowl.text.patterns import example
from dicebowl.views.printing.common import (
    Kind,
    PrintOptions,
    Receipt,
    Section,
    batches,
    chosen_tables,
    whereabouts,
)

MOST_BOXES = 100
"""For one tier. More would push the names off the page."""
_TICK = "✓"


class Stock(NamedTuple):
    tier: str
    prize: str
    left: int
    boxes: list[str]
    """What is written in each. There are none if too many prizes are left."""
    taken_back: bool


class Tally(NamedTuple):
    title: str
    stage_name: str | None
    progress: list[str]
    stocks: dict[Tier, Stock]
    players: list[tuple[str, bool, dict[Tier, int]]]
    """Name, whether they left, and prizes. The last are blank, for those not seated yet."""
    claims: list[tuple[str, Dice | None, str]]
    """Name, dice and hand, best first."""
    blank_claims: int


class Tallies(NamedTuple):
    tallies: list[Tally]
    batches: list[tuple[int, int, bool]]
    examples: dict[Tier, tuple[Dice, int]]
    chased: str
    places: int
    last_round: int | None


def kinds() -> dict[str, Kind]:
    purpose = _(
        "One for each table, to play without phones. It carries on from any game under way."
    )
    return {"tally": Kind(_("Tally sheets"), purpose, tally_sheets)}


def tally_sheets(party: Party, options: PrintOptions) -> Tallies:
    stage, rules = party.stage, cast(BobingRules, party.stage.rules)
    return Tallies(
        [_tally(party, table) for table in chosen_tables(stage, options)],
        batches(stage, options),
        {next(iter(h.pays)): example(rules, h) for h in rules.hands if len(h.pays) == 1},
        listing(hand_name(hand) for hand in rules.hands if "zhuangyuan" in hand.pays),
        stage.evening.places or rules.pool["zhuangyuan"],
        None if stage.one_throw else rules.max_rounds,
    )


def _tally(party: Party, table: Table) -> Tally:
    stage, game = party.stage, cast(Bobing, party.stage.game_at(table))
    rules, order = game.rules, game.order
    players = [(party.name(g), g in order.away, game.prizes(g)) for g in order.players]
    seats = 0 if table.game else party.settings.table_size or rules.usual_players
    players += [("", False, {})] * (max(seats - len(players), 1) if stage.open_to_all else 0)
    claims = [
        (party.name(claim.player), claim.dice, _hand(rules, claim))
        for claim in (*game.ranking, *(game.playoff.thrown if game.playoff else ()))
    ]
    title = stage_name(stage) if stage.evening.one_table else table_name(table.number)
    return Tally(
        title,
        stage_name(stage) if stage.round > 1 and not stage.evening.one_table else None,
        list(_progress(party, table, game)) if table.game else [],
        {tier: _stock(game, tier) for tier in ORDINARY if rules.pool[tier]},
        players,
        claims,
        max(6 - len(claims), 4 - len(claims) % 2),
    )


def _stock(game: Bobing, tier: Tier) -> Stock:
    rules, left = game.rules, game.pool[tier]
    won = [_TICK] * (rules.pool[tier] - left)
    if taken_back := tier in rules.take_back:
        # Taking one back needs to know who won the latest.
        won = [str(seat + 1) for seat in game.ordinary.winners[ORDINARY.index(tier)]]
    boxes = [*won, *[""] * left][-MOST_BOXES:] if left <= MOST_BOXES else []
    return Stock(tier_name(tier), prize_name(rules, tier) or "", left, boxes, taken_back)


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


def winners(game: Results) -> Iterator[Section]:
    podium = sorted((line for line in game.lines if line.place), key=lambda line: line.place or 0)
    yield Section(_("Final 王中王"), [], [_finalist(line) for line in podium])
    seated = (line for line in game.lines if line.table)
    for number, group in groupby(seated, lambda line: line.table or 0):
        lines = list(group)
        notes = [] if lines[0].status == "finished" else [wording.status_name(lines[0].status)]
        if paper := any(line.on_paper for line in lines):
            notes.append(_("Played on paper: copy the other prizes from the tally sheet."))
        receipts = [
            _receipt(line, line.group or "", [won for won in line.prizes if not won.final])
            for line in lines
        ]
        total = 0 if paper else added(receipt.worth for receipt in receipts)
        yield Section(table_name(number), notes, [r for r in receipts if r.prizes or paper], total)


def _finalist(line: Line) -> Receipt:
    receipt = _receipt(line, whereabouts(line), [won for won in line.prizes if won.final])
    titles = [wording.prize_title(won) for won in line.prizes if won.final]
    return receipt._replace(prizes=titles or [wording.runner_up(line)])


def _receipt(line: Line, about: str, prizes: Sequence[Won]) -> Receipt:
    titles = [wording.prize_list([won]) for won in prizes]
    return Receipt(line.name, about, titles, added(won.worth for won in prizes))
