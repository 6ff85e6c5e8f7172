"""The reports as JSON."""

from typing import Any

from dicebowl.odds.results import Answer, Estimate, Plan, Simulation

Document = dict[str, Any]


def estimate_keys(result: Simulation, *names: str) -> Document:
    """Each estimate, and its error under a key of its own."""
    parts = {"": "value", "_stderr": "stderr"}
    return {
        name + suffix: _part(getattr(result, name), part)
        for name in names
        for suffix, part in parts.items()
    }


def plan_document(plan: Plan, own: Document) -> Document:
    return {key: value for key, value in vars(plan).items() if key not in ("rules", "values")} | own


def answer_document(answer: Answer, own: Document) -> Document:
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
