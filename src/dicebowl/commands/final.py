"""Opening the 王中王 final."""

from collections.abc import Mapping, Sequence
from typing import Any

from dicebowl.commands.parties import Draft
from dicebowl.commands.prizes import checked_prize
from dicebowl.errors import Conflict
from dicebowl.games import Rules
from dicebowl.games.bobing.tiers import TIERS
from dicebowl.party.evenings import EVENINGS
from dicebowl.party.evenings.final import (
    HeatsFor,
    Way,
    final_seating,
    final_table_size,
    going_through,
)
from dicebowl.party.events import Opened
from dicebowl.rulesets import revise

ROUNDS = 5


def open_final(
    draft: Draft,
    *,
    way: Way = "round",
    heats: HeatsFor = "winners",
    rounds: int = ROUNDS,
    prizes: Sequence[Mapping[str, Any]] = (),
) -> None:
    """Seat the tables' 状元 in the final, or in heats.

    `prizes` are names and values, by place. By default they are those that were planned.
    """
    draft.reveal_if_over()
    party = draft.party
    if not EVENINGS["final"].may_follow(party):
        raise Conflict("A final follows once several Bobing tables have all finished.")
    seating, rules = final_seating(party, way, heats), _rules(party.stage.rules, way, rounds)
    how: dict[str, Any] = {"one_throw": way == "one_throw", "all_rounds": way == "rounds"}
    by_place = [checked_prize(rules, prize) for prize in prizes] or party.settings.final_prizes
    if len(seating) > 1:
        if heats != "winners":
            how["through"] = going_through(seating, final_table_size(party, way, heats))
        draft.record(Opened("heats", rules, seating, **how))
        return
    if by_place and (first := by_place[0].model_dump(exclude_none=True)):
        rules = revise(rules, prizes={"zhuangyuan": first})
    draft.record(Opened("final", rules, seating, runners_up=tuple(by_place[1:]), **how))


def _rules(rules: Rules, way: Way, rounds: int) -> Rules:
    return revise(
        revise(rules, prizes=None, take_back=None, tiers=None),
        pool={tier: int(tier == "zhuangyuan") for tier in TIERS},
        ending="extra_lap" if way == "chase" else "finish_round",
        max_rounds=None if way == "chase" else rounds,
    )
