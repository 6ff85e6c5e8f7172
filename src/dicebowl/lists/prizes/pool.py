"""From a list's counts to one table's pool."""

from collections import Counter
from typing import Any

from dicebowl.errors import Refusal
from dicebowl.games import BobingRules
from dicebowl.games.bobing.tiers import TIERS
from dicebowl.lists.grid import Note
from dicebowl.lists.prizes.rows import ListedPrize, Mistake
from dicebowl.rulesets import revise
from dicebowl.text import _
from dicebowl.text.names import listing, tier_name


def tables_suggested(prizes: list[ListedPrize]) -> int:
    """A table usually has one 状元, so a list with 13, and 13 times the rest, may be for 13."""
    top = sum(each.number or 0 for each in prizes if each.tier == "zhuangyuan")
    tiers = Counter[str]()
    for each in prizes:
        tiers[each.tier] += each.number or 0
    return top if top and tiers.total() > top and not any(n % top for n in tiers.values()) else 1


def for_one_table(
    prizes: list[ListedPrize], sets: int, rules: BobingRules
) -> tuple[list[ListedPrize], list[Note]]:
    """Share the counts among so many `sets`. A tier's only prize needs no count."""
    kept, notes = [], list[Note]()
    kinds = Counter(each.tier for each in prizes)
    for each in prizes:
        if each.number is None and kinds[each.tier] == 1:
            kept.append(each._replace(number=rules.pool[each.tier] or 1))
            text = _("There is no count, so the usual {count} was taken.", count=kept[-1].number)
            notes.append(Note(text, each.row, sheet=each.sheet))
        elif each.number is None:
            text = _("This tier has several kinds of prize, so each needs a count.")
            notes.append(Mistake(text, each.row, sheet=each.sheet))
        elif each.number % sets:
            text = _(
                "{count} cannot be shared evenly among {tables} tables.",
                count=each.number,
                tables=sets,
            )
            notes.append(Mistake(text, each.row, sheet=each.sheet))
        else:
            kept.append(each._replace(number=each.number // sets))
    if prizes and (missing := [tier_name(tier, rules) for tier in TIERS if tier not in kinds]):
        notes.append(Note(_("The list has no prize for: {tiers}.", tiers=listing(missing))))
    return sorted(kept, key=lambda each: TIERS.index(each.tier)), notes


def stocked(rules: BobingRules, prizes: list[ListedPrize], currency: str | None) -> BobingRules:
    """The rules with these prizes, and no others."""
    if not prizes:
        raise Refusal(
            "No prizes were found. Give each a row, with its tier (such as 状元 or 1st prize), "
            "name, count and price."
        )
    kinds: dict[str, list[dict[str, Any]]] = {}
    for each in prizes:
        kind = {"name": each.name, "count": each.number, "value": each.price}
        kinds.setdefault(each.tier, []).append({k: v for k, v in kind.items() if v is not None})
    pool = {tier: sum(kind["count"] for kind in kinds.get(tier, ())) for tier in TIERS}
    changes = {"pool": pool, "prizes": kinds, "currency": currency or rules.currency}
    revised = revise(revise(rules, prizes=None), **changes)
    assert isinstance(revised, BobingRules)
    return revised
