"""Commands that move the evening on."""

from dataclasses import replace
from itertools import count
from typing import Any

from dicebowl.commands import guests
from dicebowl.commands.parties import Draft
from dicebowl.errors import Conflict
from dicebowl.games import Rules
from dicebowl.games.bobing.tiers import TIERS
from dicebowl.games.order import MAX_PLAYERS
from dicebowl.party import drive, hall
from dicebowl.party.events import Cut, Opened, Seated, SettingsChanged, Started, Stopped, Withdrawn
from dicebowl.party.state import Party, Stage
from dicebowl.rulesets import revise
from dicebowl.spelling import fold

FINAL_ROUNDS = 5


def change_settings(draft: Draft, **changes: Any) -> None:
    settings = replace(draft.party.settings, **changes)
    if settings != draft.party.settings:
        draft.record(SettingsChanged(settings))
    stage = draft.party.stage
    if stage.kind == "drive" and stage.phase == "seating" and stage.round > settings.rounds:
        go_back(draft)


def seal(draft: Draft) -> None:
    stage = draft.party.stage
    if stage.kind == "drive" and stage.phase == "seating":
        seating = drive.evened(stage.seating)
        if seating and seating != stage.seating:
            draft.record(Seated(seating, whole=True))
    draft.seal()


def cut(draft: Draft, digits: str) -> None:
    draft.record(Cut("".join(fold(digits).split())))


def start(draft: Draft) -> None:
    """Start every table. A party's dice are sealed first, if the host has not done so."""
    if draft.party.served and draft.party.stage.phase == "seating":
        seal(draft)
    draft.record(Started())
    change_settings(draft, paused=False)


def stop(draft: Draft) -> None:
    """End the stage as it stands, which reveals its secret."""
    draft.record(Stopped())
    draft.wrap_up()


def open_final(
    draft: Draft,
    *,
    rounds: int = FINAL_ROUNDS,
    one_throw: bool = False,
    prize: str | None = None,
    value: float | None = None,
) -> None:
    """Seat the tables' 状元 in the final, or in heats if they outnumber a table."""
    draft.wrap_up()
    party = draft.party
    if not hall.can_hold_final(party):
        raise Conflict("A final follows once several Bobing tables have all finished.")
    here = [guest for guest in hall.finalists(party.stage) if party.guest(guest).playing]
    size = MAX_PLAYERS if one_throw else guests.table_size(party) or party.stage.rules.usual_players
    seating = hall.draw_heats(here, size)
    heats = len(seating) > 1
    rules = _final_rules(party.stage.rules, rounds, *((None, None) if heats else (prize, value)))
    draft.record(Opened("heats" if heats else "final", rules, seating, one_throw=one_throw))


def next_round(draft: Draft) -> None:
    """Seat a drive for its next round."""
    draft.wrap_up()
    party = draft.party
    if party.stage.kind != "drive" or party.finished:
        raise Conflict("There are no more rounds. To play on, add some in the settings.")
    draft.record(Opened("drive", party.stage.rules, drive.next_seating(party)))


def play_again(draft: Draft) -> None:
    """A new game for the same guests, who keep their phones and their first tables.

    Between the seal and the start, it gives up the seal and seats the same stage again.
    """
    if draft.party.stage.phase == "sealed":
        _give_up_seal(draft)
        return
    if draft.party.stage.phase != "finished":
        draft.record(Stopped())
    draft.wrap_up()
    party = draft.party
    first = party.stages_of()[0]
    draft.record(Opened(first.kind, first.rules, _seating_as(party, first), again=True))


def go_back(draft: Draft) -> None:
    """Take back a final, a round or a new game that has not begun, to mend a slip before it."""
    draft.record(Withdrawn())
    party = draft.party
    for guest in party.guests if party.stage.open_to_all else ():
        if guest.playing and guest.id not in party.stage.places:
            guests.restore(draft, guest.id)


def _give_up_seal(draft: Draft) -> None:
    stop(draft)
    party, stage = draft.party, draft.party.stage
    seating = drive.next_seating(party) if stage.kind == "drive" else _seating_as(party, stage)
    draft.record(Opened(stage.kind, stage.rules, seating, one_throw=stage.one_throw))


def _seating_as(party: Party, stage: Stage) -> dict[int, tuple[int, ...]]:
    seating = {
        number: tuple(guest for guest in seats if party.guest(guest).playing)
        for number, seats in stage.seating.items()
    }
    for guest in party.guests if stage.open_to_all else ():
        if guest.playing and guest.id not in stage.places:
            smallest = min(seating, key=lambda number: len(seating[number]))
            if len(seating[smallest]) == MAX_PLAYERS:
                smallest = next(number for number in count(1) if number not in seating)
            seating[smallest] = (*seating.get(smallest, ()), guest.id)
    return seating


def _final_rules(rules: Rules, rounds: int, prize: str | None, value: float | None) -> Rules:
    about = {key: given for key, given in (("name", prize), ("value", value)) if given}
    bare = revise(rules, prizes=None, take_back=None)
    return revise(
        bare,
        pool={tier: int(tier == "zhuangyuan") for tier in TIERS},
        prizes={"zhuangyuan": about} if about else None,
        ending="finish_round",
        max_rounds=rounds,
    )
