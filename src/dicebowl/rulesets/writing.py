"""Rules as a file that people will edit."""

from typing import Any

import tomli_w

from dicebowl.games import Rules


def write(rules: Rules) -> str:
    """Laid out as the manual shows it, which `tomli_w.dumps` alone does not do."""
    data = rules.model_dump(mode="json", exclude_none=True, exclude={"hands", "parts"})
    lists = rules.model_dump(mode="json", exclude_defaults=True, include={"hands", "parts"})
    pool, prizes = data.pop("pool", None), data.pop("prizes", {})
    sections = [("", {"format": data.pop("format"), "game": data.pop("game")} | data)]
    sections += [("[pool]\n", pool)] if pool else []
    sections += [(f"[prizes.{tier}]\n", prize) for tier, prize in prizes.items()]
    sections += [(f"[[{key}]]\n", item) for key, items in lists.items() for item in items]
    return "\n".join(
        heading + "".join(f"{key} = {_inline(value)}\n" for key, value in keys.items())
        for heading, keys in sections
    )


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_inline(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(_inline, value)) + "]"
    return tomli_w.dumps({"v": value}).removeprefix("v = ").rstrip("\n")
