"""How `based_on` lays a file over its base."""

from typing import Any

from dicebowl.games.bobing.hands import tier_keys
from dicebowl.games.common import BadRule, check_ids


def merge(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    merged = base | own
    for key, lay in (("pool", _by_tier), ("prizes", _by_tier), ("parts", _by_id)):
        if key in base and key in own:
            try:
                merged[key] = lay(base[key], own[key])
            except BadRule as error:
                raise error.at(key) from None
    return {key: value for key, value in merged.items() if value is not None}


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
