"""Commands that move the evening on."""

from dataclasses import replace
from typing import Any

from dicebowl.commands import guests
from dicebowl.commands.parties import Draft
from dicebowl.errors import Conflict
from dicebowl.games import Rules
from dicebowl.games.bobing.tiers import TIERS
from dicebowl.party.evenings import EVENINGS
from dicebowl.party.evenings.final import final_seating
from dicebowl.party.evenings.tables import same_seating
from dicebowl.party.events import Cut, Opened, Seated, SettingsChanged, Started, Stopped, Withdrawn
from dicebowl.rulesets import revise
from dicebowl.spelling import fold

FINAL_ROUNDS = 5


def change_settings(draft: Draft, **changes: Any) -> None:
    settings = replace(draft.party.settings, **changes)
    if settings != draft.party.settings:
        draft.record(SettingsChanged(settings))
    stage = draft.party.stage
    if stage.evening.score_cards and stage.phase == "seating" and stage.round > settings.rounds:
        go_back(draft)


def seal(draft: Draft) -> None:
    stage = draft.party.stage
    if stage.evening.evens_tables and stage.phase == "seating":
        seating = stage.evening.evened(stage.seating)
        if seating and seating != stage.seating:
            draft.record(Seated(seating, whole=True))
    draft.seal()


def even_tables(draft: Draft) -> None:
    if draft.party.stage.odd_table:
        draft.record(Seated(draft.party.stage.evened))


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
    draft.reveal_if_over()


def open_final(
    draft: Draft,
    *,
    rounds: int = FINAL_ROUNDS,
    one_throw: bool = False,
    prize: str | None = None,
    value: float | None = None,
) -> None:
    """Seat the tables' 状元 in the final, or in heats if they outnumber a table."""
    draft.reveal_if_over()
    party = draft.party
    if not EVENINGS["final"].may_follow(party):
        raise Conflict("A final follows once several Bobing tables have all finished.")
    seating = final_seating(party, one_throw=one_throw)
    heats = len(seating) > 1
    rules = _final_rules(party.stage.rules, rounds, *((None, None) if heats else (prize, value)))
    draft.record(Opened("heats" if heats else "final", rules, seating, one_throw=one_throw))


def next_round(draft: Draft) -> None:
    """Seat a drive for its next round."""
    draft.reveal_if_over()
    party = draft.party
    if not party.stage.evening.score_cards or party.finished:
        raise Conflict("There are no more rounds. To play on, add some in the settings.")
    draft.record(
        Opened(party.stage.kind, party.stage.rules, party.stage.evening.next_seating(party))
    )


def play_again(draft: Draft) -> None:
    """A new game for the same guests, who keep their phones and their first tables.

    Between the seal and the start, it gives up the seal and seats the same stage again.
    """
    if draft.party.stage.phase == "sealed":
        _give_up_seal(draft)
        return
    if draft.party.stage.phase != "finished":
        draft.record(Stopped())
    draft.reveal_if_over()
    party = draft.party
    first = party.stages_of()[0]
    draft.record(Opened(first.kind, first.rules, same_seating(party, first), again=True))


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
    seating = stage.evening.next_seating(party)
    draft.record(Opened(stage.kind, stage.rules, seating, one_throw=stage.one_throw))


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
