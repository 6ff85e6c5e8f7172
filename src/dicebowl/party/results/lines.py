"""Who won what in one game of a party. Only `Won.title` and `Won.name` depend on the language."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from dicebowl.games import Beetle, Bobing, BobingRules
from dicebowl.games.bobing.tiers import Tier
from dicebowl.party import hall
from dicebowl.party.results.standings import booby, group_winners, standings
from dicebowl.party.state import Party, Stage
from dicebowl.party.table import Table
from dicebowl.text import _
from dicebowl.text.names import prize_name, tier_name

Status = Literal["not_started", "unfinished", "stopped", "finished"]


class Won(NamedTuple):
    """Some prizes of one tier."""

    rules: BobingRules
    tier: Tier
    number: int
    final: bool = False

    @property
    def title(self) -> str:
        return _("Champion 王中王") if self.final else tier_name(self.tier)

    @property
    def name(self) -> str | None:
        return prize_name(self.rules, self.tier)

    @property
    def worth(self) -> float:
        prize = self.rules.prizes.get(self.tier)
        return added([self.number * ((prize and prize.value) or 0)])


class Line(NamedTuple):
    """One guest, or a pair who play as one."""

    guest: int
    name: str
    group: str | None
    table: int | None
    """Where they first sat. None for someone who came only in time for the final."""
    status: Status
    """Of their table; in a drive, of the whole drive."""
    final: Status | None = None
    """Of the final, if they have a seat in it."""
    away: bool = False
    on_paper: bool = False
    """At a Bobing table on paper: only the 状元, and what was recorded before, are known."""
    prizes: tuple[Won, ...] = ()
    """Highest first. A heat's 状元 is no prize."""
    place: int | None = None
    """On a final's podium, or in a drive's standings; or 1 for the winner of a Beetle table."""
    pieces: int | None = None
    beetles: int | None = None
    scores: Mapping[int, int] = {}
    """This and the rest are for a drive. By round."""
    booby: bool = False
    best_of_group: bool = False

    @property
    def worth(self) -> float:
        return added(won.worth for won in self.prizes)


class Results(NamedTuple):
    game: int
    kind: Literal["bobing", "beetle", "drive"]
    status: Status
    stages: Sequence[Stage]
    lines: Sequence[Line]
    """By table and seat; in a drive, best first."""

    @property
    def worth(self) -> float:
        return added(line.worth for line in self.lines)


def results(party: Party, game: int | None = None) -> Results:
    """One game, by default the current one."""
    stages = party.stages_of(game)
    first, status = stages[0], _status(party, stages)
    lines: dict[int, Line] = {}
    seated = {guest for stage in stages for guest in stage.places}
    for stage in stages:
        for table in stage.tables.values():
            for guest in table.seats:
                first_table = table.number if stage.open_to_all else None
                line = lines.get(guest) or _line(party, guest, first_table, seated)
                lines[guest] = _played(line, stage, table)
        for place, claim in enumerate(hall.podium(stage), 1):
            lines[claim.player] = lines[claim.player]._replace(place=place)
    if first.kind != "drive":
        return Results(first.game, first.rules.game, status, stages, [*lines.values()])
    return Results(first.game, "drive", status, stages, [*_ranked(party, first, lines, status)])


def every_game(party: Party) -> list[Results]:
    return [results(party, game) for game in range(1, party.stage.game + 1)]


def table_status(stage: Stage, table: Table) -> Status:
    if not stage.started_at:
        return "not_started"
    if not stage.over(table):
        return "unfinished"
    # In a drive, a beetle at another table or on paper is the usual way for a round to end.
    usual = stage.kind == "drive" and (not stage.stopped or table.mode == "paper")
    return "finished" if table.finished or usual else "stopped"


def players(table: Table) -> tuple[int, ...]:
    return table.game.order.players if table.game else table.seats


def on_paper(table: Table) -> bool:
    game = table.game
    return table.mode == "paper" or (isinstance(game, Bobing) and game.end == "declared")


def held(stage: Stage, counts: Mapping[Tier, int]) -> tuple[Won, ...]:
    """What these counts of a stage's tiers amount to."""
    if stage.kind == "heats" or not isinstance(stage.rules, BobingRules):
        return ()
    final = stage.kind == "final"
    return tuple(Won(stage.rules, tier, n, final) for tier, n in counts.items() if n)


def added(amounts: Iterable[float]) -> float:
    """Without the dust of binary fractions, so that every way of adding up agrees."""
    return round(sum(amounts), 6)


def _status(party: Party, stages: Sequence[Stage]) -> Status:
    if not stages[0].started_at and not stages[-1].cards:
        return "not_started"
    if stages[-1] is party.stage and not party.finished:
        return "unfinished"
    stopped = (
        table_status(stage, table) == "stopped" or not (stage.started_at or stage.cards)
        for stage in stages
        for table in stage.tables.values()
    )
    return "stopped" if any(stopped) else "finished"


def _line(party: Party, id: int, table: int | None, seated: set[int]) -> Line:
    guest = party.guest(id)
    # Two who are a pair now may each have had a seat in this game.
    name = guest.name if guest.partner in seated else party.name(id)
    return Line(id, name, guest.group, table, "not_started")


def _played(line: Line, stage: Stage, table: Table) -> Line:
    game = table.game
    if stage.kind == "final":
        line = line._replace(final=table_status(stage, table))
    if game is None or stage.kind == "heats":
        return line
    if stage.open_to_all:
        line = line._replace(status=table_status(stage, table), away=line.guest in game.order.away)
    if line.guest not in game.order.players:  # they came after the table had finished
        return line
    if isinstance(game, Beetle):
        place = 1 if game.winner == line.guest else None
        return line._replace(pieces=game.score(line.guest), place=place)
    return line._replace(
        prizes=held(stage, game.prizes(line.guest)) + line.prizes,
        on_paper=line.on_paper or (on_paper(table) and stage.kind == "tables"),
    )


def _ranked(party: Party, first: Stage, lines: dict[int, Line], status: Status) -> Iterator[Line]:
    ranked = standings(party, first.game)
    last = {each.guest for each in booby(ranked)}
    best = {each.guest for group in group_winners(party, ranked).values() for each in group}
    scored, here = any(each.total for each in ranked), party.stages_of(first.game)[-1].places
    for each in ranked:
        line = lines.get(each.guest) or _line(party, each.guest, None, set())
        yield line._replace(
            status=status,
            away=line.away or each.guest not in here,
            place=each.place if scored else None,
            pieces=each.total,
            beetles=each.beetles,
            scores=each.scores,
            booby=each.guest in last,
            best_of_group=each.guest in best,
        )
