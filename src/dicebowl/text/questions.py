"""What to ask before an act that changes who wins, or what must be bought.

The act is tried on a draft, and the party before it is compared with the party after.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from dicebowl.games import Bobing
from dicebowl.party import events as e
from dicebowl.party.results import TableResult, Won, added, standings, table_result
from dicebowl.party.state import Party
from dicebowl.text.bobing import claim_text
from dicebowl.text.language import _, ngettext
from dicebowl.text.names import listing, money, table_name
from dicebowl.text.results import missing_rounds_note, place_name, prize_list

_MAX_SENTENCES = 12


def question(before: Party, after: Party, events: Sequence[e.Event]) -> str | None:
    """None if the act can go ahead unasked. A throw always can: it is the game itself."""
    if not events or isinstance(events[0], e.Thrown) or before.stage.number != after.stage.number:
        return None
    said = [*_new_tables(before, after), *_off_paper(before, after), *_standings(before, after)]
    for event in events:
        said += _consequences(before, after, event)
    said = list(dict.fromkeys(said))
    if len(said) > _MAX_SENTENCES:
        said[_MAX_SENTENCES:] = ["…"]
    return "\n".join([*said, _("Go ahead?")]) if said else None


def _consequences(before: Party, after: Party, event: e.Event) -> Iterator[str]:
    match event:
        case e.Declared(table=table):
            yield from _declared(after, *_results(before, after, table))
        case e.Corrected(table=table):
            old, new = _results(before, after, table)
            yield from (*_prizes_moved(after, old, new), *_ending(after, old, new))
        case e.Undone(table=table, and_later=True):
            old, new = _results(before, after, table)
            yield ngettext(
                "{n} throw is taken back, and must be entered again.",
                "{n} throws are taken back, and must be entered again.",
                old.game.throws - new.game.throws,
            )
            yield from _ending(after, old, new)
        case (
            e.Undone(table=table) | e.CorrectionUndone(table=table) | e.LastRoundCalled(table=table)
        ):
            yield from _ending(after, *_results(before, after, table))
        case e.Skipped(table=table) if after.stage.table(table).mode == "app":
            yield from _ending(after, *_results(before, after, table))
        case e.Left(guest=guest) if seat := before.table_of(guest):
            yield from _leaving(after, event, *_results(before, after, seat.number))
        case e.Stopped():
            yield from _stopping(after)


def _results(before: Party, after: Party, table: int) -> tuple[TableResult, TableResult]:
    old, new = (table_result(p.stage, p.stage.table(table)) for p in (before, after))
    return old, new


def _names(party: Party, guests: Sequence[int]) -> str:
    return listing(map(party.name, guests)) or _("nobody")


def _new_tables(before: Party, after: Party) -> Iterator[str]:
    """Not for the first guests, since seating them is what makes the tables."""
    stage, added_tables = after.stage, len(after.stage.tables) - len(before.stage.tables)
    if added_tables <= 0 or not before.stage.places or stage.phase != "seating":
        return
    new = [number for number in stage.tables if number not in before.stage.tables]
    stocked = table_result(stage, stage.tables[new[0]]).stocked
    if not stocked and len(after.guests) > len(before.guests):
        return
    yield ngettext(
        "There is no table {tables} yet. This adds it.",
        "This adds {n} tables: {tables}.",
        len(new),
        tables=listing(map(str, new[:20])),
    )
    if stocked:
        count = added_tables * sum(won.number for won in stocked)
        yield ngettext("That needs {n} more prize.", "That needs {n} more prizes.", count)
        if cost := added_tables * added(won.worth for won in stocked):
            yield _("They cost {cost}.", cost=money(cost, stocked[0].rules.currency))


def _off_paper(before: Party, after: Party) -> Iterator[str]:
    if before.stage.phase != "playing":
        return
    for number, table in before.stage.tables.items():
        if table.mode == "paper" and after.stage.tables.get(number, table).mode != "paper":
            yield _(
                "{table} is on paper. Play would go on from where it stood before that, so "
                "whatever was won on paper would not count.",
                table=table_name(number),
            )


def _declared(party: Party, old: TableResult, new: TableResult) -> Iterator[str]:
    game = new.game
    assert isinstance(game, Bobing)
    if old.game.finished:
        yield from _ending(party, old, new)
    weakest = min(new.holders, key=lambda claim: claim.strength, default=None)
    for leader in () if old.game.finished else old.holders:
        now = next((claim for claim in new.holders if claim.player == leader.player), weakest)
        unbeaten = now and now.strength < leader.strength + (
            now.player != leader.player and game.rules.ties == "earlier"
        )
        if now and unbeaten and (now.dice or now.player != leader.player):
            yield _(
                "{leader} led with {claim} before paper, and nothing entered here beats that.",
                leader=party.name(leader.player),
                claim=claim_text(game.rules, leader),
            )
    for claim in new.holders:
        if claim.dice and not claim.strength:
            yield _(
                "{claim} is not a Zhuangyuan 状元 hand. It can win only in a play-off.",
                claim=claim_text(game.rules, claim),
            )


def _prizes_moved(party: Party, old: TableResult, new: TableResult) -> Iterator[str]:
    for guest in new.players:
        name, had, has = party.name(guest), old.prizes(guest), new.prizes(guest)
        if lost := _more(had, has):
            yield _("{name} gives back {prizes}.", name=name, prizes=prize_list(lost))
        if gained := _more(has, had):
            yield _("{name} gets {prizes}.", name=name, prizes=prize_list(gained))


def _more(these: Sequence[Won], those: Sequence[Won]) -> list[Won]:
    counts = Counter({(won.tier, won.item.kind): won.number for won in those})
    extra = ((won, won.number - counts[won.tier, won.item.kind]) for won in these)
    return [won._replace(number=number) for won, number in extra if number > 0]


def _ending(party: Party, old: TableResult, new: TableResult) -> Iterator[str]:
    table, was, now = (
        table_name(new.table.number),
        _names(party, old.winners),
        _names(party, new.winners),
    )
    if new.game.finished and not old.game.finished:
        yield _("This ends the game at {table}. The winner is {name}.", table=table, name=now)
    elif old.game.finished and not new.game.finished:
        yield _("This reopens the game at {table}, which {name} had won.", table=table, name=was)
    elif old.winners != new.winners:
        yield _("The winner changes from {old} to {new}.", old=was, new=now)


def _leaving(party: Party, event: e.Left, old: TableResult, new: TableResult) -> Iterator[str]:
    name = party.name(event.guest)
    if event.forfeits and isinstance(old.game, Bobing):
        for claim in (each for each in old.game.claims if each.player == event.guest):
            hand = claim_text(old.game.rules, claim)
            yield _("{name} has thrown {claim}, and would lose it.", name=name, claim=hand)
    if old.game.in_playoff:
        yield _("{name} would be out of the play-off.", name=name)
    yield from _ending(party, old, new)
    if new.game.finished and not old.game.finished:
        yield _("Bringing {name} back afterwards will not change that.", name=name)


def _stopping(party: Party) -> Iterator[str]:
    if note := missing_rounds_note(standings(party)):
        yield note
    for table in party.stage.tables.values() if party.stage.evening.places else ():
        for place, claim in enumerate(table_result(party.stage, table).podium, 1):
            yield _("{place}: {cause}", place=place_name(place), cause=party.name(claim.player))


def _standings(before: Party, after: Party) -> Iterator[str]:
    """Scores change the lead all evening. That is news only at the end, or by a new measure."""
    if not before.finished and before.settings.rank_by == after.settings.rank_by:
        return
    old, new = standings(before), standings(after)
    if not old or not new or not old.scored:
        return
    was, now = ([line.guest for line in each.top(1)] for each in (old, new))
    # A roll-off only parts those who were level.
    if not set(now) <= set(was):
        yield _(
            "The winner changes from {old} to {new}.",
            old=_names(after, was),
            new=_names(after, now),
        )
    was, now = ([line.guest for line in each.booby] for each in (old, new))
    if was and not set(now) <= set(was):
        yield _(
            "The booby prize goes to {new}, not {old}.",
            old=_names(after, was),
            new=_names(after, now),
        )
