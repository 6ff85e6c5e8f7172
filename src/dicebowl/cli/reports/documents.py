"""The reports as JSON."""

from dataclasses import asdict
from typing import Any

from dicebowl.odds import (
    BeetleOdds,
    BeetlePlan,
    BobingOdds,
    BobingPlan,
    BobingSimulation,
    Estimate,
    Simulation,
)
from dicebowl.odds.results import Answer

Document = dict[str, Any]


def odds_document(odds: BobingOdds | BeetleOdds) -> Document:
    if isinstance(odds, BobingOdds):
        own = {"hands": odds.hands, "rounds": odds.rounds._asdict(), **asdict(odds.endings)}
    else:
        own = {"solo_throws": odds.solo_throws, "win": odds.win}
    return _answer(odds, own)


def simulation_document(result: Simulation, *, interrupted: bool) -> Document:
    estimates: Document = {"win": result.win}
    own: Document = {"seed": result.seed, "interrupted": interrupted}
    if isinstance(result, BobingSimulation):
        estimates |= {
            key: getattr(result, key) for key in ("prizes", "worth", "nothing", "changes")
        }
        own |= asdict(result.endings)
    for key, each in estimates.items():
        own |= {key: _part(each, "value"), f"{key}_stderr": _part(each, "stderr")}
    return _answer(result, own)


def plan_document(plan: BobingPlan | BeetlePlan) -> Document:
    document = {key: value for key, value in vars(plan).items() if key != "rules"}
    if isinstance(plan, BeetlePlan):
        return document | {"max_rounds": plan.rounds, "round_minutes": plan.round_minutes._asdict()}
    document["shopping"] = plan.shopping
    if plan.values:
        return document | {"cost": plan.cost}
    del document["values"]
    return document


def _answer(answer: Answer, own: Document) -> Document:
    length = dict(vars(answer.length))
    chances = length.pop("chances")
    return {
        "players": answer.players,
        "seconds_per_throw": answer.seconds_per_throw,
        "games": answer.games,
        "length": length,
        "minutes": answer.minutes._asdict(),
        **own,
        "distribution": [round(chance, 13) for chance in chances],
    }


def _part(estimates: Any, part: str) -> Any:
    if isinstance(estimates, Estimate):
        return getattr(estimates, part)
    if isinstance(estimates, dict):
        return {key: _part(each, part) for key, each in estimates.items()}
    return estimates and [_part(each, part) for each in estimates]
