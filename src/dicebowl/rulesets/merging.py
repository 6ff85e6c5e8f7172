"""How `based_on` lays a file over its base."""

from collections.abc import Callable
from typing import Any

from dicebowl.games.bobing.hands import tier_keys
from dicebowl.games.bobing.prizes import listed_count, resized
from dicebowl.games.common import BadRule, check_ids


def merge(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    merged = base | own
    for key, lay in _LAYERS.items():
        if key in base and key in own:
            try:
                merged[key] = lay(base[key], own[key])
            except BadRule as error:
                raise error.at(key) from None
    if isinstance(merged.get("pool"), dict) and isinstance(merged.get("prizes"), dict):
        merged |= _agreed(merged["pool"], merged["prizes"], own)
    return {key: value for key, value in merged.items() if value is not None}


def _agreed(pool: dict[str, Any], prizes: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """A new list of prizes sets its tier's size, and a new size resizes the base's list."""
    try:
        own_pool, own_prizes = (tier_keys(own.get(key) or {}) for key in ("pool", "prizes"))
    except BadRule as error:
        raise error.at("prizes") from None
    assert isinstance(own_pool, dict) and isinstance(own_prizes, dict)
    pool, prizes = dict(pool), dict(prizes)
    for tier, kinds in own_prizes.items():
        if listed_count(kinds) and tier not in own_pool:
            pool.pop(tier, None)
    for tier, size in own_pool.items():
        if tier not in own_prizes and isinstance(prizes.get(tier), list) and type(size) is int:
            prizes[tier] = resized(prizes[tier], max(size, 0)) or None
    return {"pool": pool, "prizes": {tier: n for tier, n in prizes.items() if n is not None}}


def _by_tier(base: dict[str, Any], own: object) -> object:
    tiers = tier_keys(own)
    if not isinstance(tiers, dict):
        return own
    return base | {
        tier: base[tier] | new
        if isinstance(new, dict) and isinstance(base.get(tier), dict)
        else new
        for tier, new in tiers.items()
    }


def _by_id(base: list[dict[str, Any]], own: object) -> object:
    named = isinstance(own, list) and all(isinstance(part, dict) and "id" in part for part in own)
    if not named or not isinstance(own, list):
        return own  # The model says what is wrong with it.
    check_ids((str(part["id"]) for part in own), "parts")
    parts = {part["id"]: part for part in base}
    for part in own:
        parts[str(part["id"])] = parts.get(str(part["id"]), {}) | part
    return list(parts.values())


_LAYERS: dict[str, Callable[[Any, object], object]] = {
    "pool": _by_tier,
    "prizes": _by_tier,
    "parts": _by_id,
}
