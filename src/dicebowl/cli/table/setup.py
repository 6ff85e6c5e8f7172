"""The questions before a game. Enter takes each default."""

from functools import partial

from dicebowl.cli.options import read_names
from dicebowl.cli.output import console
from dicebowl.cli.table.asking import ask_with_default, offer
from dicebowl.errors import Refusal
from dicebowl.games import BobingRules, Rules, begin
from dicebowl.games.bobing.tiers import MAX_PRIZES, TIERS
from dicebowl.rulesets import SHIPPED, load_rules, revise
from dicebowl.spelling import fold, read_number
from dicebowl.text import _, explain
from dicebowl.text.games import rules_title
from dicebowl.text.names import tier_name


def ask_rules(game: str = "") -> str:
    """A shipped set's name, or a rule file's path. `game` narrows the sets on offer."""
    names = [name for name in SHIPPED if name.startswith(game)]
    offer(_("Which rules?"), [(rules_title(load_rules(name)), name) for name in names])

    def read(answer: str) -> str:
        if fold(answer).isdecimal():
            return names[read_number(answer, 1, len(names)) - 1]
        # A file dragged into the window comes in quotation marks, or with its spaces escaped.
        source = answer.strip("\"'").replace("\\ ", " ")
        load_rules(source)
        return source

    return ask_with_default(_("Number, or a rule file"), 1, read)


def ask_table(rules: Rules, *, with_pool: bool) -> tuple[Rules, list[str]]:
    """The players' names, and the rules with the pool that they have chosen."""
    with_pool = with_pool and rules.game == "bobing"

    def read(answer: str) -> list[str]:
        names = read_names(answer, rules)
        if not with_pool:
            begin(rules, range(len(names)))
        return names

    console().print("\n" + _("Who is playing?"), style="bold")
    console().print(_("Type how many, or their names with commas between."), style="dim")
    names = ask_with_default(_("Players"), rules.usual_players, read)
    if with_pool and isinstance(rules, BobingRules):
        return _ask_pool(rules, len(names)), names
    return rules, names


def _ask_pool(rules: BobingRules, players: int) -> Rules:
    paid = {tier for verdict in rules.verdicts.values() for tier in verdict.pays}
    console().print("\n" + _("How many prizes of each tier?"), style="bold")
    while True:
        pool = {}
        for tier in filter(paid.__contains__, TIERS):
            most = players if tier == "zhuangyuan" else MAX_PRIZES
            read = partial(read_number, least=0, most=most)
            pool[tier] = ask_with_default(tier_name(tier), min(rules.pool[tier], most), read)
        try:
            return revise(rules, pool=pool)
        except Refusal as refusal:
            console().print(explain(refusal), style="yellow")
