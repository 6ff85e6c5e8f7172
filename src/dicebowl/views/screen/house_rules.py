"""The house rules that change whose turn it is or who wins, in a few words each."""

from dicebowl.games import Rules
from dicebowl.text import _
from dicebowl.text.names import N_

_SAID = {
    ("start", "highest_throw"): N_("The highest throw starts"),
    ("void_costs_turn", True): N_("A void throw costs your next turn"),
    ("ties", "later"): N_("Of equal hands, the later wins"),
    ("counts", "last"): N_("Your last Zhuangyuan 状元 hand counts"),
    ("ending", "round_then_lap"): N_("The last round is finished, then one more is played"),
    ("partners", True): N_("Partners share a drawing"),
}


def house_rules(rules: Rules) -> tuple[str, ...]:
    return tuple(
        _(said) for (key, value), said in _SAID.items() if getattr(rules, key, None) == value
    )
