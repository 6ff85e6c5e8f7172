"""How a drive stands: the standings, what is still to type in, and who moves."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from dicebowl.party import drive
from dicebowl.party.events import Seating
from dicebowl.party.results.standings import (
    Standing,
    booby,
    group_winners,
    played_scores,
    standings,
)
from dicebowl.party.score_cards import full_score
from dicebowl.party.state import Party

_PRIZE_PLACES = 3
_MAX_REMEMBERED = 16


class Round(NamedTuple):
    number: int
    scored: int
    missing: int
    """Players who are here, and have no score for it."""
    callers: list[int]
    typed: bool
    """Whether any of its scores came from a card."""

    @property
    def lacks_beetle(self) -> bool:
        return self.typed and not self.callers


class Changeover(NamedTuple):
    """The change of tables between two rounds."""

    seating: Seating
    before: Mapping[int, int]
    """Each guest's table in the round that is over."""
    after: Mapping[int, int]

    @property
    def movers(self) -> list[tuple[int, int, int]]:
        """Each guest who changes table, from where and to where."""
        moves = ((guest, old, self.after.get(guest, old)) for guest, old in self.before.items())
        return [(guest, old, new) for guest, old, new in moves if new != old]


class Scoreboard(NamedTuple):
    lines: list[Standing]
    by_guest: dict[int, Standing]
    played: dict[int, dict[int, int]]
    """The scores that came from the app, which cannot be typed over."""
    rounds: list[Round]
    full: int
    booby: list[Standing]
    groups: dict[str, list[Standing]]
    ties: list[list[Standing]]
    """Those whom only a roll-off can part, where a prize hangs on it."""
    changeover: Changeover | None
    gaps: dict[int, int]
    """By guest who is here: how many scores their card lacks, in the rounds that others have."""
    counted_back: set[int]
    """Those placed above or below someone with the same points and beetles."""


_latest: dict[str, tuple[object, Scoreboard]] = {}


def scoreboard(party: Party) -> Scoreboard:
    """It holds still while a round is played, so it is not added up again at every throw."""
    stage = party.stage
    moment = None if stage.phase == "playing" else party.version
    key = (stage.number, moment, stage.cards, party.guests, party.settings)
    known = _latest.pop(party.code, None)
    if known is None or known[0] != key:
        known = (key, _add_up(party))
    if len(_latest) >= _MAX_REMEMBERED:
        del _latest[next(iter(_latest))]
    _latest[party.code] = known
    return known[1]


def _changeover(party: Party) -> Changeover | None:
    stage = party.stage
    if stage.phase == "finished" and not party.finished:
        seating = drive.next_seating(party)
        after = {guest: number for number, seats in seating.items() for guest in seats}
        return Changeover(seating, stage.places, after)
    if stage.phase in ("seating", "sealed") and stage.round > 1:
        return Changeover(stage.seating, party.earlier[-1].places, stage.places)
    return None


def _add_up(party: Party) -> Scoreboard:
    lines, full = standings(party), full_score(party)
    here = [line for line in lines if party.guest(line.guest).playing]
    scored = Counter(round for line in lines for round in line.scores)
    scored_here = Counter(round for line in here for round in line.scores)
    typed = {round for card in party.stage.cards.values() for round in card.scores}
    callers = defaultdict(list)
    for line in lines:
        for round in (round for round, pieces in line.scores.items() if pieces == full):
            callers[round].append(line.guest)
    rounds = [
        Round(n, scored[n], len(here) - scored_here[n], callers[n], n in typed)
        for n in range(1, party.settings.rounds + 1)
    ]
    last, groups = booby(lines), group_winners(party, lines)
    prized = {
        line.guest for each in (lines[:_PRIZE_PLACES], last, *groups.values()) for line in each
    }
    ties = [level for level in _level(lines) if any(line.guest in prized for line in level)]
    by_guest, played = {line.guest: line for line in lines}, played_scores(party.stages_of())
    moves, parted = _changeover(party), _counted_back(lines)
    gaps = _gaps(party, here, len(scored))
    return Scoreboard(
        lines, by_guest, played, rounds, full, last, groups, ties, moves, gaps, parted
    )


def _counted_back(lines: list[Standing]) -> set[int]:
    places = defaultdict(set)
    for line in lines:
        places[line.total, line.beetles].add(line.place)
    return {line.guest for line in lines if len(places[line.total, line.beetles]) > 1}


def _gaps(party: Party, here: list[Standing], rounds: int) -> dict[int, int]:
    """The app misses no score. Where only totals are typed, a card without one lacks just that."""
    stage = party.stage
    if not stage.cards and all(table.mode != "paper" for table in stage.tables.values()):
        return {}
    return {line.guest: max(rounds - len(line.scores), 1) for line in here if not line.complete}


def _level(lines: list[Standing]) -> list[list[Standing]]:
    """In the order of the guest list, so that typing in a roll-off does not shuffle them."""
    alike = defaultdict(list)
    for line in lines:
        if line.total:
            scores = tuple((round, pieces) for round, pieces in line.scores.items() if pieces)
            alike[line.total, line.beetles, scores].append(line)
    return [sorted(each, key=lambda line: line.guest) for each in alike.values() if len(each) > 1]
