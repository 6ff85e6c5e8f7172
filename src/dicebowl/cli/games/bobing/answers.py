"""What only Bobing asks for: the pool, and a hand by its name."""

from functools import partial

from dicebowl.cli.layout import print_prizes
from dicebowl.cli.output import console
from dicebowl.cli.questions import ask_with_default
from dicebowl.errors import Refusal
from dicebowl.games import BobingRules, Rules
from dicebowl.games.bobing.tiers import MAX_PRIZES, TIERS
from dicebowl.games.common import LANGUAGES
from dicebowl.games.throws import Throw, symbols
from dicebowl.rulesets import revise
from dicebowl.spelling import fold, quoted, read_number
from dicebowl.text import _, explain, reading
from dicebowl.text.bobing import prizes_text, verdict_name
from dicebowl.text.names import tier_name

_ALL = ("a", "all", "usual", "全部")


def ask_pool(rules: BobingRules, players: int) -> Rules:
    """Tier by tier. Enter and y answer one tier, as scripts expect, and `a` answers the rest."""
    paid = {tier for verdict in rules.verdicts.values() for tier in verdict.pays}
    most = {t: players if t == "zhuangyuan" else MAX_PRIZES for t in TIERS if t in paid}
    usual = {tier: min(rules.pool[tier], most[tier]) for tier in most}
    console().print("\n" + _("How many prizes of each tier?"), style="bold")
    print_prizes([prizes_text({tier: count}, rules) for tier, count in usual.items()])
    console().print(_("Type a to take all of these, or answer tier by tier."), style="dim")
    while True:
        pool = dict(usual)
        for tier in most:
            count = ask_with_default(
                tier_name(tier, rules), usual[tier], partial(_count, most[tier])
            )
            if count is None:
                break
            pool[tier] = count
        try:
            return revise(rules, pool=pool)
        except Refusal as refusal:
            console().print(explain(refusal), style="yellow")


def _count(most: int, answer: str) -> int | None:
    return None if fold(answer) in _ALL else read_number(answer, 0, most)


def read_result(rules: BobingRules, answer: str) -> Throw | None:
    """A hand by its name in any language, for a scorekeeper who has not kept the faces."""
    typed = symbols(answer)
    if typed == "0":
        return Throw(result="none")
    if typed.isdecimal() or typed == "x":
        return None
    for verdict in {each.result: each for each in rules.verdicts.values()}.values():
        names = [verdict.result]
        for language in LANGUAGES:
            with reading(language):
                name = verdict_name(verdict)
            names += [name, name.encode("ascii", "ignore").decode()]
        if typed and typed in map(symbols, names):
            if verdict.strength:
                raise Refusal(
                    "“{text}” cannot be recorded by name: enter the six faces.", text=quoted(answer)
                )
            return Throw(result=verdict.result)
    return None
