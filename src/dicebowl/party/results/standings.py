"""Who is winning a drive."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from dicebowl.errors import Missing
from dicebowl.games import Beetle, BeetleRules
from dicebowl.party.state import Card, Party, Stage


class Standing(NamedTuple):
    guest: int
    scores: Mapping[int, int]
    """By round. A round that they missed is absent."""
    total: int
    beetles: int
    complete: bool
    """Whether they played every round so far, as the booby prize requires."""
    roll_off: int | None
    place: int = 0
    """From 1. Those who are level on every count share it."""


def played_scores(stages: Sequence[Stage]) -> dict[int, dict[int, int]]:
    """Each guest's pieces by round, in finished rounds that the app refereed."""
    scores: dict[int, dict[int, int]] = {}
    for stage in stages:
        if stage.phase != "finished" or not stage.started_at:
            continue
        for table in stage.tables.values():
            if isinstance(table.game, Beetle) and table.mode != "paper":
                for guest in table.game.order.players:
                    scores.setdefault(guest, {})[stage.round] = table.game.score(guest)
    return scores


def standings(party: Party, game: int | None = None) -> list[Standing]:
    """Best first. A tie goes to the other measure, then the later rounds, then a roll-off."""
    stages = party.stages_of(game)
    if not stages:
        raise Missing("There is no such game.")
    last, played = stages[-1], played_scores(stages)
    if last.kind != "drive" or not isinstance(last.rules, BeetleRules):
        return []
    full, lines = sum(last.rules.complete), []
    rounds = {round for scores in played.values() for round in scores}
    rounds |= {round for card in last.cards.values() for round in card.scores}
    for guest in sorted({*played, *last.cards, *(g for stage in stages for g in stage.places)}):
        card = last.cards.get(guest, Card())
        scores = dict(sorted({**card.scores, **played.get(guest, {})}.items()))
        if card.total is None:
            total, beetles = sum(scores.values()), list(scores.values()).count(full)
            complete = bool(scores) and scores.keys() == rounds
        else:
            total, beetles, complete = card.total, card.beetles, not party.guest(guest).away
        lines.append(Standing(guest, scores, total, beetles, complete, card.roll_off))
    by_total = (last.ranked_by or party.settings.rank_by) == "total"

    def merit(line: Standing) -> tuple[int, ...]:
        measures = (line.total, line.beetles)[:: 1 if by_total else -1]
        countback = (line.scores.get(round, 0) for round in sorted(rounds, reverse=True))
        return (*measures, *countback, line.roll_off or 0)

    ranked: list[Standing] = []
    for _, level in groupby(sorted(lines, key=merit, reverse=True), merit):
        ranked += [line._replace(place=len(ranked) + 1) for line in level]
    return ranked


def booby(lines: Sequence[Standing]) -> list[Standing]:
    """The last of those who played throughout: coming late does not earn it."""
    place = max((line.place for line in lines if line.complete), default=1)
    return [line for line in lines if line.complete and line.place == place > 1]


def group_winners(party: Party, lines: Sequence[Standing]) -> dict[str, list[Standing]]:
    winners: dict[str, list[Standing]] = {}
    for line in lines:
        if (group := party.guest(line.guest).group) and line.total:
            best = winners.setdefault(group, [])
            if not best or best[0].place == line.place:
                best.append(line)
    return winners
