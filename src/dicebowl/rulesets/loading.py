"""From a name, a file or a form to checked rules, and back to a file."""

import os
import re
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from dicebowl.errors import Refusal
from dicebowl.files import check_size, decode, read_bytes
from dicebowl.games import RULES, Rules
from dicebowl.games.common import FORMAT, BadRule, unknown, unknown_key
from dicebowl.rulesets.merging import merge
from dicebowl.rulesets.places import TOP_LEVEL_KEYS, located
from dicebowl.spelling import fold, plain, quoted

MAX_FILE = 256 * 1024
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SHIPPED_FOLDER = Path(__file__).parent / "shipped"
_FIRST = (
    "bobing",
    "bobing-xiamen",
    "bobing-tournament",
    "bobing-filipino",
    "beetle",
    "beetle-drive",
    "beetle-tail-passes",
)
SHIPPED = tuple(dict.fromkeys((*_FIRST, *sorted(p.stem for p in _SHIPPED_FOLDER.glob("*.toml")))))


def load_rules(source: str | Path) -> Rules:
    """A shipped set by its name, or a rule file by its path.

    >>> load_rules("bobing").pool["yixiu"]
    32
    """
    if isinstance(source, str):
        bare = not re.search(r"[./\\]", source)
        if fold(source) in SHIPPED:
            source = _SHIPPED_FOLDER / f"{fold(source)}.toml"  # afresh: the caller may change it
        elif bare and not os.path.exists(source):
            return shipped_rules(source)
    return parse_rules(read_bytes(Path(source), MAX_FILE), str(source))


def shipped_rules(name: str) -> Rules:
    """A shipped set, and never a file. Every caller gets the same object."""
    if fold(name) not in SHIPPED:
        cause = Refusal("Unknown rule set “{text}”.", text=quoted(name))
        raise unknown(cause, name, SHIPPED).at("based_on")
    return _shipped(fold(name))


def parse_rules(content: bytes, name: str) -> Rules:
    """The rules in a file's content. `name` is what messages call the file."""
    check_size(len(content), MAX_FILE, name)
    if content.startswith(_WORKBOOK_SIGNATURES):
        raise Refusal(
            "{file} is a workbook or a document, not a rule file. To make a rule file from a list "
            "of prizes, use the command “prizes” with --out.",
            file=plain(name),
        )
    text = decode(content, name).text
    try:
        return _resolve(_parse(text))
    except Refusal as cause:
        raise Refusal("{place}: {cause}", place=plain(name), cause=cause) from None


def revise(rules: Rules, /, **changes: Any) -> Rules:
    """Change some keys, as a file based on these rules would. `None` takes a key out.

    >>> revise(load_rules("bobing"), pool={"一秀": 40}).pool["yixiu"]
    40
    """
    for key in changes.keys() & {"format", "game", "based_on"}:
        raise Refusal("“{key}” cannot be changed: start from other rules instead.", key=key)
    return _resolve(changes, rules)


def to_data(rules: Rules) -> dict[str, Any]:
    return rules.model_dump(mode="json", exclude_defaults=True)


def to_toml(rules: Rules, comments: Mapping[str, str] | None = None) -> str:
    """A whole rule file, which needs no shipped set. Each comment goes above its top-level key."""
    from dicebowl.rulesets.writing import write

    return write(rules, comments or {})


@cache
def _shipped(name: str) -> Rules:
    return load_rules(name)


def _parse(text: str) -> dict[str, Any]:
    text = re.sub(r"[\xa0\u3000]", " ", text)  # As pasted from a page, or typed in Chinese.
    lines = text.rstrip("\n").split("\n")
    number = next((n for n, line in enumerate(lines, 1) if _is_outsized(line)), None)
    if number is None:
        try:
            data = tomllib.loads(text)
            repr(data)  # Fails if it is too deep, or a number too long, to quote in a message.
            return data
        except (ValueError, RecursionError) as error:
            where = re.search(r"at line (\d+), column (\d+)", str(error))
            number = min(int(where[1]), len(lines)) if where else len(lines)
    details = {"line": number, "text": quoted(lines[number - 1])}
    if re.search(r"[“”‘’＝，［］｛｝＃０-９]", lines[number - 1]):
        raise Refusal(
            "Line {line} is not valid TOML: {text} "
            '(use plain " = , [ ] digits and spaces, not curly or full-width ones)',
            **details,
        )
    raise Refusal(
        "Line {line} is not valid TOML: {text} "
        '(write key = value, each key once, with texts in "quotes")',
        **details,
    )


def _is_outsized(line: str) -> bool:
    """`tomllib` takes quadratic time and memory over a key with very many dots."""
    return line.count(".") > 200 and not line.lstrip().startswith("#")


def _resolve(data: dict[str, Any], base: Rules | None = None) -> Rules:
    try:
        base = base or _base(data)
        if base:
            own = {key: value for key, value in data.items() if key != "based_on"}
            data = merge(to_data(base), own)
        return RULES[base.game if base else data["game"]].model_validate(data)
    except (BadRule, ValidationError) as error:
        raise located(error, data) from None


def _base(data: dict[str, Any]) -> Rules | None:
    """Check the keys that say what kind of file this is."""
    version = data.get("format")
    if type(version) is int and version > FORMAT:
        raise BadRule(
            "This file has format {format}, which needs a newer dicebowl.", format=quoted(version)
        ).at("format")
    if "game" in data and "based_on" in data:
        raise BadRule("Give either game or based_on, not both.").at("based_on")
    for key in data:
        if key not in TOP_LEVEL_KEYS:
            raise unknown_key(key, TOP_LEVEL_KEYS)
    if type(version) is not int or version != FORMAT:
        raise BadRule("The file must start with format = {format}.", format=FORMAT).at("format")
    if "based_on" in data:
        return shipped_rules(str(data["based_on"]))
    if "game" not in data:
        raise BadRule('Give either game or based_on, such as based_on = "bobing".').at("game")
    if (game := fold(str(data["game"]))) not in RULES:
        cause = Refusal("Unknown game “{text}”.", text=quoted(data["game"]))
        raise unknown(cause, game, RULES).at("game")
    data["game"] = game
    return None
