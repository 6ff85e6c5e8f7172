"""The shipped rule sets, and reading and writing any rule file."""

from dicebowl.rulesets.loading import (
    MAX_FILE,
    SHIPPED,
    load_rules,
    parse_rules,
    revise,
    shipped_rules,
    to_data,
    to_toml,
)

__all__ = [
    "MAX_FILE",
    "SHIPPED",
    "load_rules",
    "parse_rules",
    "revise",
    "shipped_rules",
    "to_data",
    "to_toml",
]
