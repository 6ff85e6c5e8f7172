"""Rules as a file that people will edit."""

from collections.abc import Mapping
from typing import Any

import tomli_w

from dicebowl.games import Rules


def write(rules: Rules, comments: Mapping[str, str]) -> str:
    """Laid out as the manual shows it, which `tomli_w.dumps` alone does not do."""
    data = rules.model_dump(mode="json", exclude_none=True)
    brief = rules.model_dump(mode="json", exclude_defaults=True)
    blocks: list[str] = []
    for key in dict.fromkeys(("format", "game", *type(rules).model_fields)):
        remark = "".join(f"# {line}\n" for line in comments.get(key, "").splitlines())
        if key in ("pool", "tiers", "theme"):
            text = _section(f"[{key}]", data[key]) if data.get(key) else ""
        elif key == "prizes":
            text = "\n".join(_prizes(tier, kinds) for tier, kinds in data[key].items())
        elif key in ("hands", "parts"):
            text = "\n".join(_section(f"[[{key}]]", keys) for keys in brief[key])
        else:
            text = f"{key} = {_inline(data[key])}\n" if key in data else ""
        apart = blocks and (remark or text.startswith("["))
        blocks.append(("\n" if apart else "") + remark + text)
    return "".join(blocks)


def _prizes(tier: str, kinds: dict[str, Any] | list[dict[str, Any]]) -> str:
    if isinstance(kinds, dict):
        return _section(f"[prizes.{tier}]", kinds)
    return "\n".join(_section(f"[[prizes.{tier}]]", kind) for kind in kinds)


def _section(heading: str, keys: dict[str, Any]) -> str:
    return f"{heading}\n" + "".join(f"{key} = {_inline(value)}\n" for key, value in keys.items())


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_inline(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(_inline, value)) + "]"
    return tomli_w.dumps({"v": value}).removeprefix("v = ").rstrip("\n")
