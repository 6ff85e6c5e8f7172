"""The 王中王 final and its heats on a phone. Finalists play for a place, not for a pool."""

from typing import NamedTuple

from markupsafe import Markup

from dicebowl.games import Bobing, BobingRules
from dicebowl.party.results import TableResult, table_result
from dicebowl.party.state import Party
from dicebowl.party.table import Table
from dicebowl.text import _
from dicebowl.text.evenings import stage_name
from dicebowl.text.games import rule_sheet
from dicebowl.text.results import won_name
from dicebowl.text.telling import RuleSheet
from dicebowl.views.phone.bobing import by_playoff, holdings, joined, worth
from dicebowl.views.phone.seats import Holding, Seat, seat_row
from dicebowl.views.shared.pictures import compact, dice


class Placed(NamedTuple):
    name: str
    dice: Markup
    prize: str | None


class FinalView(NamedTuple):
    title: str
    summons: str
    """What a finalist is told before the start."""
    how: str | None
    rows: Markup
    podium: list[Placed]
    by_playoff: bool
    cheers: bool


class Kept(NamedTuple):
    name: str
    table: int
    holdings: list[Holding]
    worth: str | None


def final_view(party: Party, table: Table, seats: list[Seat]) -> FinalView:
    result = table_result(party.stage, table)
    return _view(party, result, seats, _("You are in the final!"), _("In the lead"))


def heats_view(party: Party, table: Table, seats: list[Seat]) -> FinalView:
    result, summons = (
        table_result(party.stage, table),
        _("Go to table {number}", number=table.number),
    )
    leading = _("Goes through") if party.stage.over(table) else _("In the lead")
    return _view(party, result, seats, summons, leading)


def sheet(rules: BobingRules, one_throw: bool) -> RuleSheet:
    """A final of one throw is a play-off: it has no rounds, and pays and sweeps nothing."""
    whole = rule_sheet(rules)
    if not one_throw:
        return whole
    hands = zip(whole.rows, rules.hands, strict=True)
    equal = (
        _("Between equal hands, the later throw wins.")
        if rules.ties == "later"
        else _("Between equal hands, the earlier throw wins.")
    )
    ties = _("A hand higher on the list is stronger. Players who tie on the top total throw again.")
    return whole._replace(
        introduction=_one_throw(),
        headings={key: whole.headings[key] for key in ("example", "name", "description")},
        rows=tuple(row for row, hand in hands if "zhuangyuan" in hand.pays),
        paragraphs=(ties, equal),
    )


def earlier_prizes(party: Party, players: list[int]) -> Markup:
    """What these players won at their first tables."""
    first, kept = party.stages_of()[0], []
    for player in filter(first.places.get, players):
        result = table_result(first, first.tables[first.places[player]])
        # Of a table on paper, the app knows only the start.
        if not result.on_paper and (prizes := result.prizes(player)):
            number = result.table.number
            kept.append(Kept(party.name(player), number, holdings(prizes), worth(prizes)))
    return compact("phone/parts/kept", kept=kept)


def _view(
    party: Party, result: TableResult, seats: list[Seat], summons: str, leading: str
) -> FinalView:
    game, podium = result.game, result.podium
    assert isinstance(game, Bobing)
    titles = {claim.player: leading for claim in result.holders}
    if podium:
        places = (_("Champion 王中王"), _("Second place"), _("Third place"))
        titles = {claim.player: place for claim, place in zip(podium, places, strict=False)}
        seats = sorted(seats, key=lambda seat: result.place(seat.id) or len(seats))

    def prize(player: int) -> str | None:
        return next(map(won_name, result.prizes(player)), None) if podium else None

    def row(seat: Seat) -> Markup:
        if seat.id not in titles:
            return seat_row(seat, [])
        value = worth(result.prizes(seat.id)) if podium else None
        return seat_row(seat, [Holding(titles[seat.id], prize(seat.id))], value)

    return FinalView(
        title=stage_name(party.stage),
        summons=summons,
        how=_one_throw() if party.stage.one_throw else None,
        rows=joined(map(row, seats)),
        podium=[Placed(party.name(c.player), dice(c.dice), prize(c.player)) for c in podium],
        by_playoff=bool(podium) and not party.stage.one_throw and by_playoff(game, podium[0]),
        cheers=bool(podium),
    )


def _one_throw() -> str:
    return _("One throw each. A Zhuangyuan 状元 hand wins, or else the top total.")
